// What the user's documents offer to other views: the pieces that were saved, and the designs that are sound.

import { union, type Movement } from 'piecework';
import { useMemo } from 'react';
import * as v from 'valibot';
import { shelf, type Entry, type KindName } from './shelf';
import { useValue } from './value';

/** A stored Movement. `union` is the library's own check of one, and throws for a damaged one. */
export const MOVEMENT = v.pipe(
  v.unknown(),
  v.transform((movement) => union(movement as Movement)),
);

/** What a piece's document offers. */
export const OWN_PIECE = v.object({ name: v.string(), movement: MOVEMENT });

/** What a design offers. `file` is for `parseVariantJson`. */
export const OWN_VARIANT = v.object({ name: v.string(), title: v.string(), file: v.string() });

/** A piece of the user's own. */
export type OwnPiece = v.InferOutput<typeof OWN_PIECE>;

/** A variant of the user's own. */
export type OwnVariant = v.InferOutput<typeof OWN_VARIANT>;

/** An offer, with the id of its document. */
export type Offered<T> = T & { readonly id: string };

function offersIn<T>(entries: readonly Entry[], kind: KindName, schema: v.GenericSchema<unknown, T>): Offered<T>[] {
  return entries.flatMap((entry) => {
    if (entry.kind !== kind || entry.offer === undefined) return [];
    try {
      return [{ ...v.parse(schema, entry.offer), id: entry.id }];
    } catch {
      // The document is still listed, and makes its offer anew when it is next changed.
      return [];
    }
  });
}

/** The user's pieces, the latest changed first. */
export function useOwnPieces(): Offered<OwnPiece>[] {
  const { entries } = useValue(shelf);
  return useMemo(() => offersIn(entries, 'piece', OWN_PIECE), [entries]);
}

/** The user's variants, the latest changed first. */
export function useOwnVariants(): Offered<OwnVariant>[] {
  const { entries } = useValue(shelf);
  return useMemo(() => offersIn(entries, 'design', OWN_VARIANT), [entries]);
}
