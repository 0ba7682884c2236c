// The start position's pieces. A `Setup` needs a sound variant, and a draft's board must be edited without one.

import type { Coord, FullDefinition } from 'piecework';
import { boardLayout, type Cell } from 'piecework/render';
import { upTo } from '../ui/words';
import { unlessRefused } from './work';

/** What makes a board. */
export type Outline = Pick<FullDefinition, 'size' | 'shape'>;

/** What FEN writes on each square that is not empty, by the square's name: `P`, `+p`, or `*` for a wall. */
export type Placement = ReadonlyMap<string, string>;

const FIRST_FIELD = /^\s*[^\s[]*/;
const MAX_LAYOUTS = 8;
const layouts = new Map<string, readonly Cell[] | undefined>();

/** A board's cells, unless its shape is faulty or leaves none. */
export function cellsOf({ size, shape }: Outline): readonly Cell[] | undefined {
  const key = JSON.stringify([size, shape]);
  if (layouts.size > MAX_LAYOUTS) layouts.clear();
  if (!layouts.has(key)) {
    const cells = unlessRefused(() => boardLayout({ size, shape: shape ?? undefined }).cells);
    layouts.set(key, cells?.length ? cells : undefined);
  }
  return layouts.get(key);
}

/** The part of a FEN that says what is on the board. */
export function firstFieldOf(fen: string): string {
  return (FIRST_FIELD.exec(fen)?.[0] ?? '').trim();
}

/** A FEN with another first field. Its hands and its other fields stay. */
export function withFirstField(fen: string, field: string): string {
  return field + fen.replace(FIRST_FIELD, '');
}

/** A board's ranks, in FEN's order. */
function ranksOf(board: Outline): Cell[][] {
  const cells = cellsOf(board) ?? [];
  return upTo(board.size[1])
    .map((y) => cells.filter(({ at }) => at[1] === y))
    .reverse();
}

/** Each row of a FEN, as its length and its symbols by their places. */
function rowsOf(fen: string): { length: number; symbols: Map<number, string> }[] {
  return firstFieldOf(fen)
    .split('/')
    .map((text) => {
      const row = { length: 0, symbols: new Map<number, string>() };
      for (const token of text.match(/\d+|\+?[a-z]~?|\*/gi) ?? []) {
        if (/\d/.test(token)) row.length += Number(token);
        else row.symbols.set(row.length++, token);
      }
      return row;
    });
}

/** Whether a FEN has a board's ranks, each at its own length or at the full width. */
export function fits(fen: string, board: Outline): boolean {
  const [rows, ranks] = [rowsOf(fen), ranksOf(board)];
  return (
    rows.length === ranks.length && rows.every(({ length }, y) => [board.size[0], ranks[y].length].includes(length))
  );
}

/** The pieces of a FEN that fit on a board. */
export function readPlacement(fen: string, board: Outline): Placement {
  const rows = rowsOf(fen);
  const placed = ranksOf(board).flatMap((cells, index) =>
    cells.flatMap(({ name, at: [x] }, place) => {
      const row = rows.at(index);
      const symbol = row?.symbols.get(row.length === board.size[0] ? x : place);
      return symbol ? [[name, symbol] as const] : [];
    }),
  );
  return new Map(placed);
}

/** Some pieces as FEN's first field. */
export function writePlacement(placement: Placement, board: Outline): string {
  const rows = ranksOf(board).map((cells) => cells.map(({ name }) => placement.get(name) ?? ' ').join(''));
  return rows.join('/').replace(/ +/g, (gap) => String(gap.length));
}

/** Some pieces on other squares, or on another board. Those that are sent to no square are left out. */
export function shifted(
  placement: Placement,
  from: Outline,
  to: Outline,
  send: (at: Coord) => Coord | undefined,
): Placement {
  const names = new Map(cellsOf(to)?.map(({ at, name }) => [String(at), name]));
  const placed = cellsOf(from)?.flatMap(({ at, name }) => {
    const [symbol, square] = [placement.get(name), names.get(String(send(at)))];
    return symbol && square ? [[square, symbol] as const] : [];
  });
  return new Map(placed);
}
