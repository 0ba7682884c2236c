import type { Leap } from '../movement/movement.js';

/** When a piece may do something on a square. */
export type When = 'never' | 'first' | 'always';

/** What a piece may do on a square, and how a diagram says so. */
export interface Ability {
  readonly move: When;
  readonly capture: When;
  readonly symbol: string;
  readonly meaning: string;
}

/** What stands on a square in a diagram. */
export interface Figure {
  readonly symbol: string;
  readonly meaning: string;
}

/** Anything that a diagram shows on a square. */
export type Mark = Ability | Figure;

/** The piece whose diagram it is. */
export const PIECE: Figure = { symbol: '@', meaning: 'the piece, facing up' };
/** A piece put there for a hopper to hop. */
export const HURDLE: Figure = { symbol: 'H', meaning: 'another piece, as an example hurdle' };
/** A square that a lame leap passes. */
export const PASSED: Figure = { symbol: '#', meaning: 'a piece here would block the way' };

const ABILITIES: readonly Ability[] = [
  { move: 'always', capture: 'always', symbol: '*', meaning: 'moves or captures' },
  { move: 'always', capture: 'never', symbol: 'o', meaning: 'moves only' },
  { move: 'never', capture: 'always', symbol: 'x', meaning: 'captures only' },
  { move: 'first', capture: 'first', symbol: 'I', meaning: 'first move: moves or captures' },
  { move: 'first', capture: 'never', symbol: 'i', meaning: 'first move: moves only' },
  { move: 'never', capture: 'first', symbol: '!', meaning: 'first move: captures only' },
  { move: 'always', capture: 'first', symbol: 'O', meaning: 'moves; on its first move also captures' },
  { move: 'first', capture: 'always', symbol: 'X', meaning: 'captures; on its first move also moves' },
];

/** Every mark, in the order of a legend. */
export const MARKS: readonly Mark[] = [PIECE, ...ABILITIES, HURDLE, PASSED];

/** What a piece may do on a square once one more leap is found to land there. */
export function withLeap(known: Ability | undefined, leap: Leap): Ability {
  const [move, capture] = (['move', 'capture'] as const).map((action): When => {
    const before = known?.[action] ?? 'never';
    if (before === 'always' || (leap.mode !== action && leap.mode !== 'both')) return before;
    return leap.firstMove ? 'first' : 'always';
  });
  return ABILITIES.find((ability) => ability.move === move && ability.capture === capture) as Ability;
}
