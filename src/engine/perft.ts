import { generateMoves } from './generate.js';
import { makeMove } from './make.js';
import type { State } from './state.js';

/** Counts the move sequences of a length of 1 or more, using `state.moves` from `start`. */
export function countLeaves(state: State, depth: number, start: number): number {
  const end = generateMoves(state, start);
  if (depth === 1) return end - start;
  let leaves = 0;
  for (let at = start; at < end; at++) {
    makeMove(state, state.moves[at]);
    leaves += countLeaves(state, depth - 1, end);
    state.undo();
  }
  return leaves;
}
