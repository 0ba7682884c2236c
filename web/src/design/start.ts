// The parts of the start's FEN that belong to rules: the hands, and fields such as `3+3`.

import { Game, rulesOf, type FullDefinition } from 'piecework';
import { variantOf, type Work } from './work';

const HANDS = /\[(.*?)\]/;
// A rule's fields follow the board, the side to move, the rights and the en passant square.
const FIRST_EXTRA = 4;

const fieldsIn = (fen: string): string[] => fen.trim().split(/\s+/);

/** The pieces that a FEN has in hand. */
export function handsIn(fen: string): string {
  return HANDS.exec(fen)?.[1] ?? '';
}

/** A FEN with other pieces in hand. */
export function withHands(fen: string, hands: string): string {
  if (hands === handsIn(fen)) return fen;
  const [pieces, ...rest] = fieldsIn(fen);
  return [pieces.replace(HANDS, '') + (hands && `[${hands}]`), ...rest].join(' ');
}

/** A FEN that grants every castling right, unless it already grants some. */
export function withRights(fen: string): string {
  const [pieces, turn = 'w', rights = '-', ...rest] = fieldsIn(fen);
  return rights === '-' ? [pieces, turn, 'KQkq', ...rest].join(' ') : fen;
}

/** The fields that rules keep in a FEN. */
export function extrasIn(fen: string): string[] {
  return fieldsIn(fen).filter((field, index) => index > 1 && /\w[+=:]/.test(field));
}

function withExtras(fen: string, extras: readonly string[]): string {
  const old = extrasIn(fen);
  if (String(old) === String(extras)) return fen;
  const others = fieldsIn(fen).filter((field) => !old.includes(field));
  return others.toSpliced(FIRST_EXTRA, 0, ...extras).join(' ');
}

/** The position in which a draft starts with only those fields, if that is sound. */
function positionWith(draft: FullDefinition, extras: readonly string[]): string | undefined {
  const variant = variantOf({ ...draft, start: withExtras(draft.start, extras) });
  return variant && new Game(variant).fen();
}

/** Whether a field says only what the game would start with anyway. */
export function isEcho(draft: FullDefinition, extra: string): boolean {
  const position = positionWith(draft, [extra]);
  return position !== undefined && position === positionWith(draft, []);
}

/**
 * Fits the start to the rules after an edit of them. What no rule reads any more is set aside, as is an echo that
 * would now overrule its rule, and each comes back as soon as it fits again.
 */
export function settled(before: FullDefinition, work: Work): Work {
  return withFittingExtras(before, withFittingHands(work));
}

function withFittingHands(work: Work): Work {
  const { draft, aside } = work;
  const hands = handsIn(draft.start) || aside.hands;
  if (hands === '') return work;
  const [full, bare] = [hands, ''].map((held) => withHands(draft.start, held));
  const variantWith = (start: string): ReturnType<typeof variantOf> =>
    variantOf({ ...draft, start: withExtras(start, []) });
  const variant = variantWith(full) ?? variantWith(bare);
  if (!variant) return work;
  const hasHands = rulesOf(variant).some((rule) => rule.hands);
  return { draft: { ...draft, start: hasHands ? full : bare }, aside: { ...aside, hands: hasHands ? '' : hands } };
}

function withFittingExtras(before: FullDefinition, work: Work): Work {
  const { draft, aside } = work;
  const shown = extrasIn(draft.start).map((text) => ({ text, isEcho: isEcho(before, text) }));
  const all = [...shown, ...aside.extras.filter(({ text }) => !shown.some((extra) => extra.text === text))];
  if (all.length === 0) return work;
  const isSound = positionWith(draft, []) !== undefined;
  const kept: string[] = [];
  for (const extra of all) {
    const isRead = isSound ? positionWith(draft, [...kept, extra.text]) !== undefined : shown.includes(extra);
    if (isRead && (!extra.isEcho || isEcho(draft, extra.text))) kept.push(extra.text);
  }
  return {
    draft: { ...draft, start: withExtras(draft.start, kept) },
    aside: { ...aside, extras: all.filter(({ text }) => !kept.includes(text)) },
  };
}
