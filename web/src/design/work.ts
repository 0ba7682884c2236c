import { parseVariantJson, PieceworkError, type FullDefinition, type Problem, type Variant } from 'piecework';
import * as v from 'valibot';
import { MAX_SIDE } from '../ui/fields';
import type { Outline } from './placement';

/** A draft, and what its edits have set aside. Each edit is a function from one of these to the next. */
export interface Work {
  /** It always has the right shape, but its rules may not fit together yet. */
  readonly draft: FullDefinition;
  readonly aside: Aside;
}

/** What an edit took out of a draft, so that the opposite edit can bring it back. */
export type Aside = v.InferOutput<typeof ASIDE>;

/** A variant file, judged. */
export interface Verdict {
  readonly variant?: Variant;
  readonly problems: readonly Problem[];
}

const SIDE = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_SIDE));
const SIZE = v.tuple([SIDE, SIDE]);
const OUTLINE = v.custom<Outline>((board) => v.is(v.looseObject({ size: SIZE }), board));
const ANY = v.optional(v.unknown());
const SHAPE = v.looseObject({
  name: v.string(),
  size: SIZE,
  start: v.string(),
  pieces: v.record(v.pipe(v.string(), v.regex(/^[a-z]$/)), v.looseObject({})),
});

/** A stored draft. Parsing with its shape would reorder the keys, and so the user's JSON. */
export const DRAFT = v.custom<FullDefinition>((draft) => v.is(SHAPE, draft));

/** A stored `Aside`. */
export const ASIDE = v.object({
  /** By name, each rule that was switched off, and the board that it was written for. */
  rules: v.record(v.string(), v.object({ own: ANY, listed: ANY, board: OUTLINE })),
  /** By path, each value that follows the board: as it was written, on which board, and what that has become. */
  origins: v.record(v.string(), v.object({ value: ANY, board: OUTLINE, result: ANY })),
  /** The start's pieces in hand and its rules' fields, while no rule reads them. An echo only repeats its rule. */
  hands: v.string(),
  extras: v.array(v.object({ text: v.string(), isEcho: v.boolean() })),
});

/** What a new design has set aside. */
export const NOTHING_ASIDE: Aside = { rules: {}, origins: {}, hands: '', extras: [] };

// One edit may try several drafts, and the last of those is then shown.
const MAX_VERDICTS = 8;
const verdicts = new Map<string, Verdict>();

/** A draft as a variant file. */
export function fileOf(draft: FullDefinition): string {
  return `${JSON.stringify({ format: 1, ...draft }, undefined, 2).replace(/\[\n\s*(\d+),\n\s*(\d+)\n\s*\]/, '[$1, $2]')}\n`;
}

/** The variant that a file holds, or else its problems. */
export function judge(text: string): Verdict {
  const verdict = verdicts.get(text) ?? verdictOn(text);
  verdicts.delete(text);
  verdicts.set(text, verdict);
  if (verdicts.size > MAX_VERDICTS) verdicts.delete([...verdicts.keys()][0]);
  return verdict;
}

/** A draft's variant, if it is sound. */
export function variantOf(draft: FullDefinition): Variant | undefined {
  return judge(fileOf(draft)).variant;
}

function verdictOn(text: string): Verdict {
  try {
    return { variant: parseVariantJson(text), problems: [] };
  } catch (error) {
    if (!(error instanceof PieceworkError)) throw error;
    return { problems: error.problems.length > 0 ? error.problems : [{ path: '', message: error.message }] };
  }
}

/** What the library answers, or `undefined` if it refuses, as it may with any part of a draft. */
export function unlessRefused<T>(ask: () => T): T | undefined {
  try {
    return ask();
  } catch (error) {
    if (error instanceof PieceworkError) return undefined;
    throw error;
  }
}

/** Whether two values are the same as JSON. */
export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
