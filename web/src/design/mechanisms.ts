import { squareName, type FullDefinition } from 'piecework';

/** A value of a mechanism that the form edits. The rest are edited in the JSON. */
export interface Setting {
  /** Its key within the mechanism. Without one, the mechanism is itself the value. */
  readonly key?: string;
  readonly label: string;
  readonly type: 'text' | 'number' | 'result' | 'flag';
  /** What holds when it is left out, or an example where it is required. */
  readonly usual?: string | boolean;
}

/** A key of a definition that can be switched on and off. */
export interface Mechanism {
  readonly key: keyof FullDefinition;
  readonly label: string;
  readonly help: string;
  /** Its value when it is switched on. By default, `true`. */
  readonly start?: (draft: FullDefinition) => unknown;
  readonly settings?: readonly Setting[];
}

function middleOf({ size: [width, height] }: FullDefinition): string {
  const corners = [squareName([(width - 1) >> 1, (height - 1) >> 1]), squareName([width >> 1, height >> 1])];
  return [...new Set(corners)].join('-');
}

function officersOf({ pieces, royal }: FullDefinition): string {
  return Object.keys(pieces)
    .filter((letter) => letter !== royal && !pieces[letter].pawn)
    .join('');
}

/** Every mechanism that the form offers, in its order. */
export const MECHANISMS: readonly Mechanism[] = [
  {
    key: 'promotion',
    label: 'Promotion',
    help: 'Pawns become other pieces.',
    start: (draft) => ({ choices: officersOf(draft) }),
    settings: [
      { key: 'choices', label: 'Letters to promote to', type: 'text' },
      { key: 'region', label: 'Promotion squares', type: 'text', usual: 'The far rank' },
    ],
  },
  { key: 'castling', label: 'Castling', help: 'The start FEN gives the rights.', start: () => ({}) },
  {
    key: 'drops',
    label: 'Drops',
    help: 'Pieces in hand can be put on the board.',
    start: () => ({}),
    settings: [{ key: 'fromCaptures', label: 'Captured pieces join the hand', type: 'flag', usual: true }],
  },
  {
    key: 'goal',
    label: 'Goal',
    help: 'Reaching a region wins.',
    start: (draft) => ({ region: middleOf(draft), pieces: draft.royal ?? undefined }),
    settings: [
      { key: 'region', label: 'Goal squares', type: 'text', usual: 'd4-e5, or *8' },
      { key: 'pieces', label: 'Letters that count', type: 'text', usual: 'All' },
    ],
  },
  {
    key: 'checkLimit',
    label: 'Counting checks',
    help: 'Enough checks win.',
    start: () => 3,
    settings: [{ label: 'Checks to win', type: 'number' }],
  },
  {
    key: 'extinction',
    label: 'Extinction',
    help: 'Running out of pieces ends the game.',
    start: (draft) => ({ pieces: draft.royal ? officersOf(draft).slice(-1) : undefined }),
    settings: [
      { key: 'pieces', label: 'Letters to run out of', type: 'text', usual: 'All together' },
      { key: 'result', label: 'Running out is a', type: 'result', usual: 'loss' },
    ],
  },
  {
    key: 'blast',
    label: 'Blasts',
    help: 'A capture destroys its neighbours.',
    start: () => ({}),
    settings: [{ key: 'spares', label: 'Letters that survive', type: 'text', usual: 'The pawns' }],
  },
  {
    key: 'line',
    label: 'Pieces in a row',
    help: 'Making a line ends the game.',
    start: (draft) => ({ length: Math.min(5, Math.max(...draft.size)), pieces: officersOf(draft) || undefined }),
    settings: [
      { key: 'length', label: 'Length of the line', type: 'number' },
      { key: 'pieces', label: 'Letters that make a line', type: 'text', usual: 'All' },
    ],
  },
  {
    key: 'zonePromotion',
    label: 'Zone promotion',
    help: 'Pieces with a promoted form, set in the JSON, may take it.',
    start: ({ size: [, height] }) => ({ region: `*${Math.max(1, height - 2)}-*${height}` }),
    settings: [{ key: 'region', label: 'Zone squares', type: 'text' }],
  },
  { key: 'forcedCapture', label: 'Forced capture', help: 'A side that can capture must.' },
  { key: 'bareKing', label: 'Bare king', help: 'A side with one piece left loses.' },
  { key: 'noChecks', label: 'No checks', help: 'No move may give check.' },
  { key: 'noFacing', label: 'No facing', help: 'The royal pieces may not see each other.' },
  { key: 'noDeadEnds', label: 'No dead ends', help: 'No piece may go where it could never move again.' },
  { key: 'perpetualCheckLoses', label: 'Perpetual check loses', help: 'Repeating by checks is forbidden.' },
];

// What each mechanism was when it was switched off, by the design's name and the mechanism's key.
const shelved = new Map<string, unknown>();

/** The keys that switch a mechanism off, or on as it last was, with the start FEN's fields brought into line. */
export function switched(
  draft: FullDefinition,
  { key, start = () => true }: Pick<Mechanism, 'key' | 'start'>,
  isOn: boolean,
): Partial<FullDefinition> {
  const shelf = `${draft.name} ${key}`;
  if (!isOn) shelved.set(shelf, draft[key]);
  const keys = { [key]: isOn ? (shelved.get(shelf) ?? start(draft)) : undefined };
  if (key === 'drops' && !isOn) return { ...keys, start: draft.start.replace(/\[.*?\]/, '') };
  if (key === 'checkLimit') return { ...keys, start: draft.start.replace(/\s\d+\+\d+/, '') };
  if (key !== 'castling') return keys;
  const [placement, turn = 'w', , ...rest] = draft.start.trim().split(/\s+/);
  return { ...keys, start: [placement, turn, isOn ? 'KQkq' : '-', ...rest].join(' ') };
}
