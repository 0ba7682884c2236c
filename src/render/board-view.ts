import { Game, type PlacedPiece } from '../game/game.js';
import { badArgument, checkFlag, checkOptions } from '../grid/check.js';
import { sameSquare, type Coord } from '../grid/coord.js';
import { checkSquareName, fileName } from '../grid/square-name.js';
import type { GridLabels } from './text-grid.js';

/** An arrow between two squares, given by name. */
export type Arrow = readonly [from: string, to: string];

/** How to draw a game's board. */
export interface BoardOptions {
  /** Shows the board from black's side. */
  readonly flip?: boolean;
  /** Squares to mark, such as `['e4', 'd5']`. */
  readonly highlights?: readonly string[];
  /** Arrows to draw, such as `[['g1', 'f3']]`. */
  readonly arrows?: readonly Arrow[];
}

/** Checked options, and where squares fall in the picture. It is the same for text and for SVG. */
export interface BoardView {
  readonly labels: Required<GridLabels>;
  readonly highlights: readonly Coord[];
  readonly arrows: readonly (readonly [Coord, Coord])[];
  /** Turns a square of the board into one of the picture, and back. */
  readonly orient: (square: Coord) => Coord;
}

/** Checks what `boardText` and `boardSvg` are given. */
export function viewOf(game: Game, options: BoardOptions): BoardView {
  if (!(game instanceof Game)) throw badArgument('game', 'a Game', game);
  checkOptions('options', options, ['flip', 'highlights', 'arrows']);
  const { size } = game;
  const flip = checkFlag('flip', options.flip);
  const orient = ([x, y]: Coord): Coord => (flip ? [size[0] - 1 - x, size[1] - 1 - y] : [x, y]);
  return {
    orient,
    labels: { column: (x) => fileName(orient([x, 0])[0]), row: (y) => String(orient([0, y])[1] + 1) },
    highlights: checkList('highlights', options.highlights, (label, name) => checkSquareName(label, name, size)),
    arrows: checkList('arrows', options.arrows, (label, arrow) => {
      if (Array.isArray(arrow) && arrow.length === 2) {
        const [from, to] = [0, 1].map((end) => checkSquareName(`${label}[${end}]`, arrow[end], size));
        if (!sameSquare(from, to)) return [from, to] as const;
      }
      throw badArgument(label, 'two different squares, such as ["g1", "f3"]', arrow);
    }),
  };
}

/** A piece as FEN writes it: white's in upper case. */
export function symbolOf({ color, letter }: PlacedPiece): string {
  return color === 'white' ? letter.toUpperCase() : letter;
}

function checkList<T>(name: string, list: unknown, check: (label: string, item: unknown) => T): T[] {
  if (list === undefined) return [];
  if (!Array.isArray(list)) throw badArgument(name, 'an array', list);
  return Array.from(list, (item, index) => check(`${name}[${index}]`, item));
}
