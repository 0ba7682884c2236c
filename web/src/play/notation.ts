import { Game, squareName, type Move, type MoveInput, type Size, type Variant } from 'piecework';
import { formatIccs, formatSan, formatUsi, formatWxf } from 'piecework/notation';
import { parseIccs, parseSan, parseUsi, parseWxf } from 'piecework/notation';
import type { Naming } from '../board/model';

/** A way to show and type moves. */
export interface Notation {
  readonly title: string;
  readonly format: (game: Game, move: MoveInput) => string;
  readonly parse: (game: Game, text: string) => Move;
  /** Its own labels for the board, so that a move can be read off it. */
  readonly naming?: (size: Size, flipped: boolean) => Naming;
}

const fileOf = (x: number): string => squareName([x, 0]).slice(0, -1);

/** The notations, by name. */
export const NOTATIONS = {
  san: { title: 'Standard', format: (game, move) => game.san(move), parse: parseSan },
  figurine: {
    title: 'Figurines',
    format: (game, move) => formatSan(game, move, { letters: 'figurine' }),
    parse: parseSan,
  },
  usi: {
    title: 'USI',
    format: formatUsi,
    parse: parseUsi,
    naming([width, height]) {
      const [column, row] = [(x: number) => String(width - x), (y: number) => fileOf(height - 1 - y)];
      return { column, row, square: ([x, y]) => column(x) + row(y) };
    },
  },
  wxf: {
    title: 'WXF',
    format: formatWxf,
    parse: parseWxf,
    // Each side counts the files from its own right, and the labels are for the one at the bottom.
    naming: ([width], flipped) => ({
      column: (x) => String(flipped ? x + 1 : width - x),
      row: () => '',
      square: squareName,
    }),
  },
  iccs: {
    title: 'ICCS',
    format: formatIccs,
    parse: parseIccs,
    naming: () => ({ column: fileOf, row: String, square: ([x, y]) => fileOf(x) + y }),
  },
} satisfies Record<string, Notation>;

/** The name of a notation. */
export type NotationName = keyof typeof NOTATIONS;

/** Every notation's name. */
export const NOTATION_NAMES = Object.keys(NOTATIONS) as NotationName[];

const fitting = new WeakMap<Variant, NotationName[]>();

/** The notations in which the library can write a variant's moves. */
export function notationsFor(variant: Variant): NotationName[] {
  if (!fitting.has(variant)) {
    const game = new Game(variant);
    const move = game.moves().find(({ from, to }) => from !== to);
    const fits = (name: NotationName): boolean => name === 'san' || (!!move && !!tryFormat(name, game, move));
    fitting.set(variant, NOTATION_NAMES.filter(fits));
  }
  return fitting.get(variant) as NotationName[];
}

/** A legal move as a notation writes it, or in the standard one if that has no way to, as with janggi's pass. */
export function writeMove(name: NotationName, game: Game, move: MoveInput): string {
  return tryFormat(name, game, move) ?? game.san(move);
}

/** A legal move as a notation writes it, if it can. */
export function tryFormat(name: NotationName, game: Game, move: MoveInput): string | undefined {
  try {
    return NOTATIONS[name].format(game, move);
  } catch {
    return undefined;
  }
}
