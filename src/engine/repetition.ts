import { IN_CHECK } from './endings/checks.js';
import { Frame, type State } from './state.js';

/** The latest ply before `before`, and not before `earliest`, at which the present position stood; or -1. */
export function previousOccurrence(state: State, before: number, earliest: number): number {
  const { frames, hashLow } = state;
  for (let ply = before - 2; ply >= earliest; ply -= 2) {
    const at = ply * Frame.Size;
    if (
      frames[at + Frame.HashLow] === hashLow &&
      frames[at + Frame.HashHigh] === state.hashHigh &&
      frames[at + Frame.Castling] === state.castling &&
      frames[at + Frame.Passant] === state.passant &&
      ((frames[at + Frame.Checks] ^ state.checks) & ~IN_CHECK) === 0
    ) {
      return ply;
    }
  }
  return -1;
}

/** How many times the present position has stood, this time included. */
export function countOccurrences(state: State): number {
  let count = 0;
  for (let ply = state.ply; ply >= 0; ply = previousOccurrence(state, ply, 0)) count++;
  return count;
}
