import { parseSquare, type Coord, type Movement, type Size } from 'piecework';
import type { Naming } from '../board/model';

/** The other pieces, by square name. */
export type Others = Readonly<Record<string, 'friend' | 'enemy'>>;

/** The board on which a piece is tried. Squares are counted from its lower left, whatever the piece's own frame. */
export interface Scene {
  readonly size: Size;
  readonly at: Coord;
  readonly others: Others;
  readonly hasMoved: boolean;
  readonly health: number;
  /** Where the board's lower left lies on a plane that has no edge. */
  readonly corner?: Coord;
}

/** The scene that some calls have left, and the program that made them. */
export interface Trial extends Scene {
  /** JavaScript, a line at a time, with each result in a comment. */
  readonly code: readonly string[];
  /** Where it can move or capture now. */
  readonly targets: readonly Coord[];
  /** Where it can go as well, since its class does not mind what is in the way. */
  readonly beyond?: readonly Coord[];
  /** How its family writes squares, if not as in chess. */
  readonly naming?: Naming;
}

/** A kind of piece that can be tried. */
export interface Subject {
  readonly name: string;
  readonly movement: Movement;
  readonly picture: string;
  /** Makes the piece, and then asks it to go by each offset in turn, whether it can or not. */
  readonly play: (scene: Scene, offsets: readonly Coord[]) => Trial;
  /** What there is to know about its family's board. */
  readonly note?: string;
  /** Its board's size, if that is not the user's to choose. */
  readonly sizeFor?: (wanted: Size) => Size;
  /** Whether its class knows of no other pieces, so that it is never blocked and never captures. */
  readonly isAlone?: boolean;
  /** What its `move` calls west, north, south and east, if it takes a direction. */
  readonly directions?: readonly [string, string, string, string];
  /** Whether its `move` takes a number of spaces too. */
  readonly takesSpaces?: boolean;
}

/** A boolean, a text without quotes in it, or a list of numbers, as it is written in code. */
export function literal(value: boolean | string | readonly (number | null)[]): string {
  return typeof value === 'object' ? `[${value.join(', ')}]` : typeof value === 'string' ? `'${value}'` : `${value}`;
}

/** A line of a trial's code: an expression, and what it gave. */
export function gave(expression: string, value: Parameters<typeof literal>[0]): string {
  return `${expression}; // → ${literal(value)}`;
}

/** Whether a board has a square. */
export function isOn([width, height]: Size, [x, y]: Coord): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

/** Those of the others whose squares pass a test. */
export function othersWhere(others: Others, test: (square: string) => boolean): Others {
  return Object.fromEntries(Object.entries(others).filter(([square]) => test(square)));
}

/** Says who stands on a square. A piece of many paths asks millions of times, which is too often to name the square. */
export function occupantOf(
  others: Others,
  [width, height]: Size,
): (x: number, y: number) => Others[string] | undefined {
  const grid = new Array<Others[string] | undefined>(width * height).fill(undefined);
  for (const [square, side] of Object.entries(others)) {
    const [x, y] = parseSquare(square);
    grid[y * width + x] = side;
  }
  return (x, y) => grid[y * width + x];
}
