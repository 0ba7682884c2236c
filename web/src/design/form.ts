// The form as data. Its fields come from the library's descriptions, and each has a path such as `goal.region` or
// `pieces.p.zones.0.region`. A rule's path is its name, whether the draft has it under `rules` or as a key of its own.

import { describeKeys, listRules, type Color, type FullDefinition, type KeyDescription } from 'piecework';

/** Descriptions by key. */
export type Keys = Readonly<Record<string, KeyDescription>>;

/** A field that a draft's form has. */
export interface FormField {
  readonly path: string;
  readonly key: KeyDescription;
  /** Says which it is, away from its place in the form. */
  readonly name: string;
}

type Holder = Readonly<Record<string, unknown>>;

const RULES: Keys = Object.fromEntries(
  listRules().map(({ name, title, summary, group, options }) => [
    name,
    { type: 'object', title, help: summary, group, keys: options },
  ]),
);

/** Every key of a definition but its names, its size and its start, which have fields of their own. */
export const KEYS: Keys = { ...describeKeys(), ...RULES };

/** Whether a key is a rule that is switched on and off. */
export function isSwitch({ type, group }: KeyDescription): boolean {
  return type === 'object' && group !== undefined;
}

/** Whether a value has named fields. */
export function isHolder(value: unknown): value is Holder {
  return typeof value === 'object' && value !== null;
}

/** Whether a path is another, or lies under it. */
export function isWithin(path: string, outer: string): boolean {
  return path === outer || path.startsWith(`${outer}.`);
}

/** A description's words, without their markup. */
export function plainWords(text = ''): string {
  return text.replaceAll('`', '');
}

/** What stands beside a key's control. */
export function labelOf({ help }: KeyDescription, path: string): string {
  return plainWords(help ?? path).replace(/\.$/, '');
}

/** What a draft has at a path. A rule that is on gives its options, however they are spelt. */
export function valueAt(draft: FullDefinition, path: string): unknown {
  const [root, ...steps] = path.split('.');
  let value = draft.rules?.[root] ?? draft[root as keyof FullDefinition];
  if (root in RULES) value = typeof value === 'number' ? { count: value } : value === true ? {} : value || undefined;
  return steps.reduce<unknown>((holder, step) => (isHolder(holder) ? holder[step] : undefined), value) ?? undefined;
}

/** A draft with another value at a path, or with `undefined` none. */
export function withValue(draft: FullDefinition, path: string, value: unknown): FullDefinition {
  const [root, ...steps] = path.split('.');
  const whole = replaced(valueAt(draft, root), KEYS[root], steps, value);
  const staysOwn = !(root in RULES) || isHolder(draft[root as keyof FullDefinition]);
  return staysOwn ? withSpelling(draft, root, { own: whole }) : withSpelling(draft, root, { listed: whole });
}

/** How a draft writes a key: as its own, or listed under `rules`. */
export interface Spelling {
  readonly own?: unknown;
  readonly listed?: unknown;
}

/** A draft that writes a key in that way, and in no other. */
export function withSpelling(draft: FullDefinition, root: string, { own, listed }: Spelling): FullDefinition {
  const next = root in draft || own !== undefined ? { ...draft, [root]: own } : draft;
  if (listed === undefined && draft.rules?.[root] === undefined) return next;
  const rules = { ...draft.rules, [root]: listed } as FullDefinition['rules'];
  return { ...next, rules: isEmpty(rules) ? undefined : rules };
}

function replaced(old: unknown, key: KeyDescription | undefined, [step, ...steps]: string[], value: unknown): unknown {
  if (step === undefined) return value;
  const holder = isHolder(old) ? old : {};
  // Each item of these has the listed keys, and stays even when it is empty.
  const isMany = key?.type === 'army' || key?.type === 'list';
  const inner = replaced(holder[step], isMany ? { ...key, type: 'piece' } : key?.keys?.[step], steps, value);
  if (Array.isArray(holder)) return holder.with(Number(step), inner);
  const next = { ...holder, [step]: inner };
  return key?.type === 'object' && !isSwitch(key) && isEmpty(next) ? undefined : next;
}

function isEmpty(holder: object | null | undefined): boolean {
  return Object.values(holder ?? {}).every((value) => value === undefined);
}

/** The described fields that a draft's form has, each before those within it. */
export function fieldsOf(draft: FullDefinition): FormField[] {
  const within = (path: string, name: string, keys: Keys = {}): FormField[] =>
    Object.entries(keys).flatMap(([step, key]) =>
      from({ path: `${path}.${step}`, key, name: `${name} › ${labelOf(key, step)}` }),
    );
  const from = (field: FormField): FormField[] => {
    const { path, key, name } = field;
    const value = valueAt(draft, path);
    if (key.type === 'army' || key.type === 'list') {
      const nameOf = (step: string): string => (key.type === 'army' ? `Piece ${step.toUpperCase()}` : name);
      const steps = Object.keys(isHolder(value) ? value : {});
      return [field, ...steps.flatMap((step) => within(`${path}.${step}`, nameOf(step), key.keys))];
    }
    const isOpen = isHolder(value) || (key.type === 'object' && !isSwitch(key));
    return [field, ...(isOpen ? within(path, name, key.keys) : [])];
  };
  return Object.entries(KEYS).flatMap(([path, key]) => from({ path, key, name: key.title ?? path }));
}

/** A value that may differ by side, with its one text or both changed. */
export function mapSides(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === 'string') return change(value);
  if (!isHolder(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([side, text]) => [side, mapSides(text, change)]));
}

/** The letters that some text runs together, with `+p` for a promoted form. */
export function lettersIn(text: unknown): string[] {
  return typeof text === 'string' ? (text.toLowerCase().match(/\+?[a-z]/g) ?? []) : [];
}

/** What a draft calls a piece, or a promoted form such as `+p`. */
export function nameOf(draft: FullDefinition, letter: string): string {
  const { name, promoted } = draft.pieces[letter.slice(-1)] ?? {};
  const plain = name ?? `${letter.slice(-1).toUpperCase()}-piece`;
  return letter.length === 1 ? plain : (typeof promoted === 'object' && promoted?.name) || `promoted ${plain}`;
}

/** What a draft calls a side. */
export function sideOf({ look }: FullDefinition, color: Color): string {
  return look?.sides?.[color] ?? color;
}
