import { squareName, type Size } from 'piecework';
import { upTo } from '../ui/words';

/** What FEN writes on each square that is not empty, by the square's name: `P`, `+p`, or `*` for a wall. */
export type Placement = ReadonlyMap<string, string>;

const FIRST_FIELD = /^\s*[^\s[]*/;

/** The pieces of a FEN that fit on a board. Unlike a `Game`, it takes a position that is still being set up. */
export function readPlacement(fen: string, [width, height]: Size): Map<string, string> {
  const placement = new Map<string, string>();
  const rows = (FIRST_FIELD.exec(fen)?.[0] ?? '').trim().split('/', height);
  for (const [row, text] of rows.entries()) {
    let x = 0;
    for (const token of text.match(/\d+|\+?[a-z]~?|\*/gi) ?? []) {
      if (Number.isNaN(Number(token)) && x < width) placement.set(squareName([x, height - 1 - row]), token);
      x += Number.isNaN(Number(token)) ? 1 : Number(token);
    }
  }
  return placement;
}

/** A FEN with other pieces on its board. Its hands and its other fields stay. */
export function withPlacement(fen: string, placement: Placement, [width, height]: Size): string {
  const rows = upTo(height).map((row) =>
    upTo(width)
      .map((x) => placement.get(squareName([x, height - 1 - row])) ?? ' ')
      .join(''),
  );
  return rows.join('/').replace(/ +/g, (gap) => String(gap.length)) + fen.replace(FIRST_FIELD, '');
}

/** A FEN for a board of another size. Files come and go on the right, and ranks in the middle, between the armies. */
export function resized(fen: string, from: Size, to: Size): string {
  const old = readPlacement(fen, from);
  const lower = Math.ceil(Math.min(from[1], to[1]) / 2);
  const upper = Math.min(from[1], to[1]) - lower;
  const placement = new Map<string, string>();
  for (const y of upTo(to[1]).filter((rank) => rank < lower || rank >= to[1] - upper)) {
    for (const x of upTo(to[0])) {
      const symbol = old.get(squareName([x, y < lower ? y : y + from[1] - to[1]]));
      if (symbol) placement.set(squareName([x, y]), symbol);
    }
  }
  return withPlacement(fen, placement, to);
}

/** A placement in which black's pieces mirror white's, wherever white's leave room. */
export function mirrored(placement: Placement, height: number): Placement {
  const kept = [...placement].filter(([, symbol]) => !/[a-z]/.test(symbol));
  const images = kept.map(
    ([square, symbol]) => [square[0] + (height + 1 - Number(square.slice(1))), symbol.toLowerCase()] as const,
  );
  return new Map([...images, ...kept]);
}
