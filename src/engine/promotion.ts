import { typeOf } from '../rules/codes.js';
import { toOf } from './move.js';
import type { State } from './state.js';

/** Replaces each of one piece's moves, from `start` to `end`, by the forms that it may take. Returns the new end. */
export function expandPromotions(state: State, from: number, start: number, end: number): number {
  const { moves, counts } = state;
  const { byChoice, limits, deadEnds } = state.rules.promotions;
  const code = state.board[from];
  const choice = byChoice[code];
  const dead = deadEnds[code];
  // The new list is built behind the old one, then moved down over it.
  let count = end;
  for (let at = start; at < end; at++) {
    const move = moves[at];
    const to = toOf(move);
    let mayStay = dead === undefined || dead[to] === 0;
    if (choice !== undefined && choice.region[to] === 1) {
      for (const option of choice.choices) {
        if (counts[option] < limits[option]) moves[count++] = move | (typeOf(option) << 22);
      }
      if (choice.forced) mayStay = false;
    }
    if (mayStay) moves[count++] = move;
  }
  for (let at = end; at < count; at++) moves[start++] = moves[at];
  return start;
}
