import { chess, listVariants, parseVariantJson, PieceworkError, toVariantJson } from 'piecework';
import type { FullDefinition, Problem, Size, Variant } from 'piecework';
import type { PlaytestGame } from 'piecework/opponent';
import * as v from 'valibot';
import { whyUndrawable } from '../play/playable';
import { Desk } from '../state/desk';
import type { OwnVariant } from '../state/library';
import { MAX_SIDE } from '../ui/fields';
import { COLORS, count } from '../ui/words';
import { resizeDraft } from './resize';

/** The variant being designed. */
export interface DesignState {
  /** What the forms edit. It always has the right shape, but its rules may not fit together yet. */
  readonly draft: FullDefinition;
  /** The JSON as it was typed, if that is where the last edit was made. */
  readonly text: string | null;
  /** The latest playtest, which is part of the look. */
  readonly playtest: Playtest | null;
}

/** A playtest: the variant's file, how many games were asked for, and those that are finished. */
export interface Playtest {
  readonly file: string;
  readonly planned: number;
  readonly games: readonly PlaytestGame[];
}

/** A variant file, judged. */
export interface Verdict {
  readonly variant?: Variant;
  readonly problems: readonly Problem[];
}

const SIDE = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_SIDE));
const SHAPE = v.looseObject({
  name: v.string(),
  size: v.tuple([SIDE, SIDE]),
  start: v.string(),
  pieces: v.record(v.pipe(v.string(), v.regex(/^[a-z]$/)), v.looseObject({})),
});
// Parsing with the shape itself would reorder the keys, and so the user's JSON.
const DRAFT = v.custom<FullDefinition>((draft) => v.is(SHAPE, draft));
const GAME = v.object({
  firstMover: v.picklist(COLORS),
  moves: v.array(v.string()),
  winner: v.nullable(v.picklist(COLORS)),
  reason: v.custom<PlaytestGame['reason']>((reason) => typeof reason === 'string'),
});
const PLAYTEST = v.object({ file: v.string(), planned: v.number(), games: v.array(GAME) });

const verdicts = new Map<string, Verdict>();

/** The user's designs. */
export const design = new Desk<DesignState, Omit<DesignState, 'playtest'>, Pick<DesignState, 'playtest'>>({
  name: 'design',
  blank: () => stateFor(chess),
  schema: v.object({ draft: DRAFT, text: v.nullable(v.string()) }),
  save: ({ draft, text }) => ({ draft, text }),
  lookSchema: v.object({ playtest: v.optional(v.nullable(PLAYTEST), null) }),
  saveLook: ({ playtest }) => ({ playtest }),
  load: (data, look) => ({ ...data, ...look }),
  title: ({ draft }) => draft.title ?? draft.name,
  detail: (state) => {
    const { problems } = judge(textOf(state));
    return problems.length > 0 ? count(problems.length, 'problem') : state.draft.size.join('×');
  },
  rename: (title, state) => ({
    draft: { ...state.draft, ...namesFor(title) },
    // Faulty JSON is in no draft, and would be lost.
    text: judge(textOf(state)).variant ? null : state.text,
  }),
  offer: (state): OwnVariant | undefined => {
    const { variant } = judge(textOf(state));
    return variant && { name: variant.name, title: variant.title, file: toVariantJson(variant) };
  },
  file: { extension: 'json', write: textOf, read: (text) => [stateOfFile(text)] },
});

function stateFor(variant: Variant): DesignState {
  const { name, title, definition } = variant;
  const draft = listVariants().includes(variant)
    ? { ...definition, name: `my-${name}`, title: `My ${title}`, description: undefined }
    : definition;
  return { draft, text: null, playtest: null };
}

function stateOfFile(text: string): DesignState {
  const draft = judge(text).variant?.definition ?? { ...stateFor(chess).draft, ...namesFor('Unfinished import') };
  return { draft, text, playtest: null };
}

/** A title, and the name that suits it. */
export function namesFor(title: string): Pick<FullDefinition, 'name' | 'title'> {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  return { name: words?.join('-') ?? 'my-variant', title: title || undefined };
}

/** Begins another design from a variant. */
export function startFrom(variant: Variant): void {
  design.start(stateFor(variant));
}

/** Opens a variant, or a file that may be faulty, as another design. */
export function importDesign(source: Variant | string): void {
  design.add(typeof source === 'string' ? stateOfFile(source) : stateFor(source));
}

/** Changes keys of the draft. `undefined` removes one. Changes of one `group` in a row are undone together. */
export function edit(keys: Partial<FullDefinition>, group?: string): void {
  design.change({ draft: { ...design.get().draft, ...keys }, text: null }, { group });
}

/** Changes the board's size. Several changes in a row start from the same board, so passing a small size loses nothing. */
export function resize(size: Size): void {
  edit(resizeDraft(design.before('size').draft, size), 'size');
}

/** Changes the JSON. The forms follow once it is a sound variant. */
export function editText(text: string): void {
  design.change({ text, draft: judge(text).variant?.definition ?? design.get().draft }, { group: 'text' });
}

/** The design as a variant file. */
export function textOf({ draft, text }: DesignState): string {
  return (
    text ??
    `${JSON.stringify({ format: 1, ...draft }, undefined, 2).replace(/\[\n\s*(\d+),\n\s*(\d+)\n\s*\]/, '[$1, $2]')}\n`
  );
}

/** The variant that a file holds, or else its problems. */
export function judge(text: string): Verdict {
  const verdict = verdicts.get(text) ?? verdictOn(text);
  verdicts.set(text, verdict);
  // The text on show, and the one that is about to be.
  if (verdicts.size > 2) verdicts.delete([...verdicts.keys()][0]);
  return verdict;
}

function verdictOn(text: string): Verdict {
  try {
    const variant = parseVariantJson(text);
    const message = whyUndrawable(variant);
    return message ? { problems: [{ path: 'shape', message }] } : { variant, problems: [] };
  } catch (error) {
    if (!(error instanceof PieceworkError)) throw error;
    return { problems: error.problems.length > 0 ? error.problems : [{ path: '', message: error.message }] };
  }
}
