import { toVariantJson, union, type Movement, type Variant } from 'piecework';
import * as v from 'valibot';
import { createStore } from './store';

/** A stored Movement. `union` is the library's own check of one, and throws for a damaged one. */
export const MOVEMENT = v.pipe(
  v.unknown(),
  v.transform((movement) => union(movement as Movement)),
);

const SCHEMA = v.object({
  pieces: v.array(v.object({ name: v.string(), movement: MOVEMENT })),
  variants: v.array(v.object({ name: v.string(), title: v.string(), file: v.string() })),
});

type Library = v.InferOutput<typeof SCHEMA>;

/** The pieces and variants that the user has made, which every view offers. */
export const library = createStore<Library, Library>('library', {
  schema: SCHEMA,
  initial: () => ({ pieces: [], variants: [] }),
  save: (value) => value,
  load: (saved) => saved,
  shared: true,
});

/** Adds a piece, in place of any with its name. */
export function keepPiece(name: string, movement: Movement): void {
  library.update({ pieces: [...without(library.get().pieces, name), { name, movement }] });
}

/** Adds a variant, in place of any with its name. */
export function keepVariant(variant: Variant): void {
  const { name, title } = variant;
  library.update({
    variants: [...without(library.get().variants, name), { name, title, file: toVariantJson(variant) }],
  });
}

/** A list without the entry of that name. */
export function without<T extends { readonly name: string }>(list: readonly T[], name: string): T[] {
  return list.filter((entry) => entry.name !== name);
}

/** The name, with a number after it if one of the user's variants has it already. */
export function unusedVariantName(name: string): string {
  const taken = new Set(library.get().variants.map((variant) => variant.name));
  let candidate = name;
  for (let number = 2; taken.has(candidate); number++) candidate = `${name}-${number}`;
  return candidate;
}
