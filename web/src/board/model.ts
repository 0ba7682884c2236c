// What a view tells a board to show. Squares go by their names, which on a plain rectangle are `squareName`'s.
import type { Coord } from 'piecework';

/** A piece, or a wall, as a board shows it. */
export interface BoardPiece {
  /** The source of its image. */
  readonly picture: string;
  /** What screen readers call it. */
  readonly label: string;
  /** Whether it can be dragged. A finger that starts on any other piece scrolls the page. */
  readonly movable: boolean;
  /** Gives it a dot, where a promoted piece would look like any other. */
  readonly promoted?: boolean;
}

/** Something drawn on a square, under its piece. */
export interface Mark {
  readonly square: string;
  readonly kind: 'last' | 'selected' | 'premove' | 'check' | 'blame' | 'move' | 'capture' | 'threat' | 'heat';
  /** For `heat`: how many moves away the square is. */
  readonly moves?: number;
}

/** An arrow between two squares, or a ring if they are the same. The colours are those that PGN comments can hold. */
export interface Arrow {
  readonly from: string;
  readonly to: string;
  readonly color: 'green' | 'red' | 'blue' | 'yellow';
  /** Thin and pale, as for a line that is not the best. */
  readonly faint?: boolean;
}

/** How a board's columns, rows and squares are named. */
export interface Naming {
  readonly column: (x: number) => string;
  readonly row: (y: number) => string;
  readonly square: (at: Coord) => string;
}

/** One mark of a kind for each of some squares, which may repeat or be missing. */
export function marksOn(kind: Mark['kind'], squares: readonly (string | undefined)[]): Mark[] {
  return [...new Set(squares)].flatMap((square) => (square ? [{ kind, square }] : []));
}
