import { EMPTY } from '../compile/codes.js';
import { BLOCKABLE, HAS_WINDING, OPEN } from '../compile/move-table.js';
import type { State } from './state.js';

// Copies of imported constants, as in piece-moves.ts.
const VACANT = EMPTY;
const HAS_BLOCKER = BLOCKABLE;
const WINDS = HAS_WINDING;

/** The bits of an entry of `listReach` that say that the piece could capture there. */
export const CAPTURES_THERE = 6 << 11;

/**
 * Lists the squares that the piece on `from` bears on, whatever stands there, and returns how many. Each entry is a
 * square, and above it the "occupants" of move-table.ts << 11. It is for judging a position, and so it knows nothing of
 * pins or rules, and leaves out hops along winding paths.
 */
export function listReach(state: State, from: number, list: Int32Array): number {
  const { board } = state;
  const { index, entries } = state.tables.moveTable;
  let at = index[(Math.imul(board[from], board.length) + from) | 0];
  const header = entries[at++];
  let count = 0;
  for (const end = (at + (header & 8191)) | 0; at < end; at = (at + 1) | 0) {
    const leap = entries[at];
    if (leap >= HAS_BLOCKER && board[(leap >> 11) & 2047] !== VACANT) continue;
    list[count++] = (leap & 2047) | ((leap >> 11) & (7 << 11));
  }
  for (const end = (at + ((header >> 13) & 8191)) | 0; at < end; at = (at + 1) | 0) {
    const slide = entries[at];
    const step = slide >> 17;
    const occupants = slide & (7 << 11);
    let last = slide & 2047;
    let to = (from + step) | 0;
    if ((slide & (3 << 15)) !== 0) {
      while (to !== last && board[to] === VACANT) to = (to + step) | 0;
      if (to === last) continue;
      to = (to + step) | 0;
      if ((slide & (2 << 15)) !== 0) last = to;
    }
    for (; board[to] === VACANT && to !== last; to = (to + step) | 0) list[count++] = to | occupants;
    list[count++] = to | occupants;
  }
  return (header & WINDS) === 0 ? count : addWinding(state, from, at, list, count);
}

function addWinding({ board, tables }: State, from: number, at: number, list: Int32Array, count: number): number {
  const { entries, stops } = tables.moveTable;
  const { fold } = tables.geometry;
  for (let paths = entries[at++]; paths > 0; paths--, at += 2) {
    const traits = entries[at + 1];
    if (((traits >> 4) & 3) !== OPEN) continue;
    for (let stop = entries[at], end = stop + (traits >> 6); stop < end; stop++) {
      const to = fold[from + (stops[stop] >> 1)];
      if ((stops[stop] & 1) !== 0) list[count++] = to | ((traits & 7) << 11);
      if (board[to] !== VACANT) break;
    }
  }
  return count;
}
