import type { Size } from '../grid/coord.js';
import { filledLines, readDrawing } from '../grid/drawing.js';

/** A board, and the price of landing on each of its squares. */
export interface CostMap {
  readonly size: Size;
  readonly cost: (x: number, y: number) => number;
}

const PRICES = new Map<string, number>([
  ['.', 1],
  ['#', Infinity],
  ...[...'123456789'].map((digit) => [digit, Number(digit)] as const),
]);

/** Reads a map drawn with `.` for open ground, `#` for a wall and a digit for a cost. */
export function parseCostMap(text: string): CostMap {
  const rows = readDrawing(filledLines(text), [...PRICES.keys()]).reverse();
  return { size: [rows[0].length, rows.length], cost: (x, y) => PRICES.get(rows[y][x]) ?? Infinity };
}
