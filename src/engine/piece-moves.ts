import { EMPTY } from '../rules/codes.js';
import { GATED, GRASSHOPPER, HAS_OTHERS, MAY_PROMOTE, NEEDS_SIFTING, OPEN } from '../rules/move-table.js';
import { toOf } from './move.js';
import { expandPromotions } from './promotion.js';
import { keepSafe } from './safety.js';
import type { State } from './state.js';

/**
 * Appends the ordinary moves of the side to move at `count`, and returns the new end. After a survey, pass its
 * findings, and only safe moves are kept. move-table.ts describes the entries.
 *
 * Each move is written before it is known to be possible, and `count` advances only if it is: that spares the
 * processor a branch that it could not predict.
 */
export function addPieceMoves(state: State, findings: number, count: number): number {
  const { board, squares, marks, moves, side } = state;
  const { index, entries } = state.rules.moveTable;
  const { area } = state.rules.geometry;
  for (let slot = side * area, lastSlot = state.ends[side]; slot < lastSlot; slot++) {
    const from = squares[slot];
    const origin = from << 11;
    const start = count;
    let at = index[(Math.imul(board[from], area) + from) | 0];
    const header = entries[at++];

    for (const end = at + (header & 16383); at < end; at++) {
      const leap = entries[at];
      if (leap >= GATED && board[(leap >> 11) & 2047] !== EMPTY) continue;
      const to = leap & 2047;
      moves[count] = origin | to;
      count = (count + ((leap >> (22 + (board[to] & 3))) & 1)) | 0;
    }

    for (const end = at + ((header >> 14) & 8191); at < end; at++) {
      const slide = entries[at];
      const last = slide & 2047;
      const step = slide >> 16;
      const quiet = (slide >> 11) & 1;
      let to = (from + step) | 0;
      let occupant = board[to];
      while (occupant === EMPTY && to !== last) {
        moves[count] = origin | to;
        count = (count + quiet) | 0;
        to = (to + step) | 0;
        occupant = board[to];
      }
      moves[count] = origin | to;
      count = (count + ((slide >> (11 + (occupant & 3))) & 1)) | 0;
    }

    if (header >= HAS_OTHERS) count = finishUnusual(state, from, header, at, start, count);
    if ((findings | marks[from]) !== 0) count = keepSafe(state, from, findings, start, count);
  }
  return count;
}

function finishUnusual(state: State, from: number, header: number, at: number, start: number, count: number): number {
  if ((header & HAS_OTHERS) !== 0) count = addOtherPaths(state, from, at, count);
  if ((header & NEEDS_SIFTING) !== 0) count = sift(state, from, start, count);
  return (header & MAY_PROMOTE) !== 0 ? expandPromotions(state, from, start, count) : count;
}

/** Walks the paths that are neither single leaps nor straight slides. */
function addOtherPaths(state: State, from: number, at: number, count: number): number {
  const { board, moves } = state;
  const { entries, stops } = state.rules.moveTable;
  for (let left = entries[at++]; left > 0; left--) {
    let next = entries[at++];
    const path = entries[at++];
    const passage = path >> 16;
    let end = next + (path & 2047);
    if (passage !== OPEN) {
      while (next < end && board[from + (stops[next] >> 1)] === EMPTY) next++;
      next++;
      if (passage === GRASSHOPPER && next < end) end = next + 1;
    }
    for (; next < end; next++) {
      const to = from + (stops[next] >> 1);
      const occupant = board[to];
      moves[count] = (from << 11) | to;
      count += (path >> (11 + (occupant & 3))) & stops[next] & 1;
      if (occupant !== EMPTY) break;
    }
  }
  return count;
}

/** Drops one piece's repeated moves, and those that end where it may not stand. */
function sift(state: State, from: number, start: number, end: number): number {
  const { moves, seen } = state;
  const allowed = state.rules.layout.paths[state.board[from]][0].to;
  let kept = start;
  for (let at = start; at < end; at++) {
    const to = toOf(moves[at]);
    if (seen[to] === 1 || allowed?.[to] === 0) continue;
    seen[to] = 1;
    moves[kept++] = moves[at];
  }
  for (let at = start; at < kept; at++) seen[toOf(moves[at])] = 0;
  return kept;
}
