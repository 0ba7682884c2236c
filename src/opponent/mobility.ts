import { hops } from '../movement/movement.js';
import { WHITE } from '../rules/codes.js';
import type { Layout } from '../rules/layout.js';
import type { Path } from '../rules/paths.js';
import type { PieceKind } from '../rules/pieces.js';

// The share of squares that are empty in a typical middlegame.
const EMPTINESS = 0.7;
// Being able to capture on a square is worth twice being able to move there.
const MODE_WEIGHTS = { both: 1, capture: 2 / 3, move: 1 / 3 };
const FORWARD_BONUS = 0.25;

/** The chance that a path is open as far as a stop with so many before it. */
function openness({ leap }: Path, before: number): number {
  if (!hops(leap)) return EMPTINESS ** before;
  const hurdlePlaces = leap.passage === 'cannon' ? before : Math.min(before, 1);
  return hurdlePlaces * (1 - EMPTINESS) * EMPTINESS ** (before - 1);
}

/** By square, how many squares a piece can expect to reach on a partly filled board, each counted by its `worth`. */
export function expectedMobility({ geometry, paths }: Layout, piece: PieceKind, worth?: Float32Array): Float32Array {
  const mobility = new Float32Array(geometry.area);
  const forward = piece.side === WHITE ? 1 : -1;
  for (const path of paths[piece.code].filter(({ leap }) => !leap.firstMove)) {
    // The squares from which the path stays on the board form a rectangle, which shrinks with each stop.
    let [left, right, bottom, top] = [0, geometry.width, 0, geometry.height];
    for (const [before, { dx, dy, delta, lands }] of path.stops.entries()) {
      [left, right] = [Math.max(left, -dx), Math.min(right, geometry.width - dx)];
      [bottom, top] = [Math.max(bottom, -dy), Math.min(top, geometry.height - dy)];
      if (!lands) continue;
      const weight =
        openness(path, before) * MODE_WEIGHTS[path.leap.mode] * (1 + FORWARD_BONUS * Math.sign(dy * forward));
      for (let y = bottom; y < top; y++)
        addRow(mobility, path, geometry.at(left, y), geometry.at(right, y), delta, weight, worth);
    }
  }
  return mobility;
}

function addRow(
  mobility: Float32Array,
  { from, to }: Path,
  start: number,
  end: number,
  delta: number,
  weight: number,
  worth?: Float32Array,
): void {
  for (let square = start; square < end; square++) {
    if (from?.[square] !== 0 && to?.[square + delta] !== 0) mobility[square] += weight * (worth?.[square + delta] ?? 1);
  }
}

/** The mean of a table over the squares on which a piece may stand. */
export function meanFor({ geometry, paths }: Layout, { code }: PieceKind, table: Float32Array): number {
  const squares = geometry.squares.filter((square) => paths[code][0]?.to?.[square] !== 0);
  return squares.reduce((sum, square) => sum + table[square], 0) / Math.max(1, squares.length);
}

/** By square, the fewest moves that take a piece into a region across an empty board, or `Infinity`. */
export function movesToReach(
  { geometry, paths }: Layout,
  { code }: PieceKind,
  inside: (square: number) => boolean,
): Float32Array {
  const moves = new Float32Array(geometry.area).fill(Infinity);
  const walks = paths[code].filter(({ leap }) => leap.mode !== 'capture' && !leap.firstMove);
  const queue = geometry.squares.filter(inside);
  for (const square of queue) moves[square] = 0;
  for (const to of queue) {
    for (const path of walks) {
      if (path.to?.[to] === 0) continue;
      for (const { dx, dy, delta, lands } of path.stops) {
        if (!geometry.has(geometry.xOf(to) - dx, geometry.yOf(to) - dy)) break;
        if (!lands || moves[to - delta] < Infinity || path.from?.[to - delta] === 0) continue;
        moves[to - delta] = moves[to] + 1;
        queue.push(to - delta);
      }
    }
  }
  return moves;
}
