import { isInCheck } from '../engine/attacks.js';
import { isDeadPosition } from '../engine/material.js';
import { countOccurrences } from '../engine/repetition.js';
import type { State } from '../engine/state.js';
import { COLORS, type Side } from '../rules/codes.js';
import type { Color, Counter, Result } from '../rules/definition.js';

/** A draw that comes of counting: a position has stood often enough, or enough moves have changed nothing. */
export type CountedDraw = 'repetition' | 'move-limit';

/** Why a game ended. Later releases may add reasons, for variants that use new rules. */
export type Reason = 'checkmate' | 'stalemate' | 'insufficient-material' | CountedDraw;

/** How a game ended. A draw has no winner. */
export interface Outcome {
  readonly winner: Color | null;
  readonly reason: Reason;
}

/** The outcome in which `side` gets that result. */
export function outcomeFor(side: Side, result: Result, reason: Reason): Outcome {
  return { winner: result === 'draw' ? null : COLORS[result === 'win' ? side : side ^ 1], reason };
}

/** How the game has ended, if it has, given how many legal moves there are. */
export function judge(state: State, moveCount: number): Outcome | undefined {
  const { checkmate = 'loss', stalemate = 'draw' } = state.rules.definition;
  if (moveCount === 0) {
    const mated = isInCheck(state, state.side);
    return mated ? outcomeFor(state.side, checkmate, 'checkmate') : outcomeFor(state.side, stalemate, 'stalemate');
  }
  const reason = isDeadPosition(state) ? 'insufficient-material' : countedDraws(state, 'automatic')[0];
  return reason && { winner: null, reason };
}

/** The counters that have reached the count for a claim, or for an automatic draw. */
export function countedDraws(state: State, level: keyof Counter): CountedDraw[] {
  const { repetition, moveLimit } = state.rules.definition;
  const draws: CountedDraw[] = [];
  if (repetition?.[level] && countOccurrences(state) >= repetition[level]) draws.push('repetition');
  if (moveLimit?.[level] && state.clock >= 2 * moveLimit[level]) draws.push('move-limit');
  return draws;
}
