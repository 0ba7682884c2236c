import { chess, listVariants, toVariantJson, type FullDefinition, type Variant } from 'piecework';
import type { PlaytestGame } from 'piecework/opponent';
import * as v from 'valibot';
import { Desk } from '../state/desk';
import type { OwnVariant } from '../state/library';
import { notify } from '../state/messages';
import { COLORS, count } from '../ui/words';
import { ASIDE, DRAFT, fileOf, judge, NOTHING_ASIDE, type Work } from './work';

/** The variant being designed. */
export interface DesignState extends Work {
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

const GAME = v.object({
  firstMover: v.picklist(COLORS),
  moves: v.array(v.string()),
  winner: v.nullable(v.picklist(COLORS)),
  reason: v.custom<PlaytestGame['reason']>((reason) => typeof reason === 'string'),
});
const PLAYTEST = v.object({ file: v.string(), planned: v.number(), games: v.array(GAME) });

/** The user's designs. */
export const design = new Desk<DesignState, Omit<DesignState, 'playtest'>, Pick<DesignState, 'playtest'>>({
  name: 'design',
  blank: () => stateFor(chess),
  schema: v.object({ draft: DRAFT, text: v.nullable(v.string()), aside: v.optional(ASIDE, NOTHING_ASIDE) }),
  save: ({ draft, text, aside }) => ({ draft, text, aside }),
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
  return { draft, aside: NOTHING_ASIDE, text: null, playtest: null };
}

function stateOfFile(text: string): DesignState {
  const blank = stateFor(chess);
  return {
    ...blank,
    draft: judge(text).variant?.definition ?? { ...blank.draft, ...namesFor('Unfinished import') },
    text,
  };
}

/** A title, and the name that suits it. */
export function namesFor(title: string): Pick<FullDefinition, 'name' | 'title'> {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  return { name: words?.join('-') ?? 'my-variant', title: title || undefined };
}

/** Begins another design from a variant, and offers the way back to the one that was open. */
export function startFrom(variant: Variant): void {
  const left = design.current;
  design.start(stateFor(variant));
  const id = left.stored?.id;
  if (id === undefined) return;
  notify(`“${design.kind.title(left.state)}” is kept in Your work.`, {
    label: 'Go back to it',
    run: () => design.open(id),
  });
}

/** Opens a variant, or a file that may be faulty, as another design. */
export function importDesign(source: Variant | string): void {
  design.add(typeof source === 'string' ? stateOfFile(source) : stateFor(source));
}

/** Makes an edit in the forms. Those of one `group` in a row are undone together. */
export function edit(change: (work: Work) => Work, group?: string): void {
  const { draft, aside } = change(design.get());
  design.change({ draft, aside, text: null }, { group });
}

/** Changes the JSON. The forms follow once it is a sound variant. */
export function editText(text: string): void {
  const { draft, aside } = design.get();
  const typed = judge(text).variant?.definition;
  // What is typed is the whole design, and nothing of the old start may come back into it.
  const next = typed ? { draft: typed, aside: { ...NOTHING_ASIDE, rules: aside.rules } } : { draft, aside };
  design.change({ ...next, text }, { group: 'text' });
}

/** The design as a variant file. */
export function textOf({ draft, text }: DesignState): string {
  return text ?? fileOf(draft);
}
