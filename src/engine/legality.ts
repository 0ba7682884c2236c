import { applyMove } from './apply.js';
import { isInCheck } from './attacks.js';
import type { State } from './state.js';

/** Whether a move leaves its own side out of check. This is the definition; safety.ts only spares asking it. */
export function isSafe(state: State, move: number): boolean {
  const { side } = state;
  applyMove(state, move);
  const safe = !isInCheck(state, side);
  state.undo();
  return safe;
}

/** Keeps the moves from `start` to `end` that pass a test, in order, and returns the new end. */
export function keepMoves(
  state: State,
  start: number,
  end: number,
  test: (state: State, move: number) => boolean,
): number {
  let kept = start;
  for (let at = start; at < end; at++) {
    const move = state.moves[at];
    if (test(state, move)) state.moves[kept++] = move;
  }
  return kept;
}
