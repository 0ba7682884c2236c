import { Game } from '../game/game.js';
import { tablesOf } from '../game/variant.js';
import { badArgument, checkFlag, checkOptions } from '../util/check.js';
import { sameSquare, type Coord } from '../board/coord.js';
import type { Grid } from '../board/grid.js';
import { checkNameOnGrid } from '../board/shapes.js';
import { capitalise, plural } from '../util/text.js';
import type { Color } from '../compile/definition.js';
import { Layout } from './layout.js';
import { withSideNames } from './sides.js';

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
  readonly layout: Layout;
  readonly highlights: readonly Coord[];
  readonly arrows: readonly (readonly [Coord, Coord])[];
}

/** Checks what `boardText` and `boardSvg` are given. */
export function viewOf(game: Game, options: BoardOptions): BoardView {
  if (!(game instanceof Game)) throw badArgument('game', 'a Game', game);
  checkOptions('options', options, ['flip', 'highlights', 'arrows']);
  const grid = gridOfGame(game);
  return {
    layout: new Layout(grid, { flip: checkFlag('flip', options.flip) }),
    highlights: checkList('highlights', options.highlights, (label, name) => checkNameOnGrid(label, name, grid)),
    arrows: checkList('arrows', options.arrows, (label, arrow) => {
      if (Array.isArray(arrow) && arrow.length === 2) {
        const [from, to] = [0, 1].map((end) => checkNameOnGrid(`${label}[${end}]`, arrow[end], grid));
        if (!sameSquare(from, to)) return [from, to] as const;
      }
      throw badArgument(label, 'two different squares, such as ["g1", "f3"]', arrow);
    }),
  };
}

/** The board that a game is played on. */
export function gridOfGame({ variant }: Pick<Game, 'variant'>): Grid {
  return tablesOf(variant).geometry.grid;
}

/** The numbers by which players call the squares, by name. Most games have none. */
export function numbersOf({ variant }: Pick<Game, 'variant'>): Map<string, number> {
  const { geometry, rules } = tablesOf(variant);
  const numbers = new Map<string, number>();
  for (const square of geometry.squares) {
    const number = rules.hooks.numberOf.at(0)?.(square);
    if (number !== undefined) numbers.set(geometry.names[square], number);
  }
  return numbers;
}

/** Whether the sides of a game have hands. */
export function hasHands({ variant }: Game): boolean {
  return tablesOf(variant).holdable !== undefined;
}

/** How many checks a side has yet to give, in words, where they are counted. */
export function checksText(game: Game, color: Color): string | undefined {
  const left = game.checksLeft(color);
  if (left === undefined) return undefined;
  return withSideNames(game.variant, `${capitalise(color)} has ${plural(left, 'check')} to give`);
}

function checkList<T>(name: string, list: unknown, check: (label: string, item: unknown) => T): T[] {
  if (list === undefined) return [];
  if (!Array.isArray(list)) throw badArgument(name, 'an array', list);
  return Array.from(list, (item, index) => check(`${name}[${index}]`, item));
}
