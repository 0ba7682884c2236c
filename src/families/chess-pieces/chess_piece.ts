import { badArgument, checkOneOf, checkText } from '../../grid/check.js';
import { checkCoord, checkSize, checkSquare, contains, FACINGS, sameSquare } from '../../grid/coord.js';
import type { Coord, Facing, Size } from '../../grid/coord.js';
import { quote } from '../../grid/text.js';
import { destinations, type DestinationOptions } from '../../movement/destinations.js';
import type { Movement } from '../../movement/movement.js';
import { checkSubclass } from '../abstract.js';
import { hasRoom } from './membership.js';

/** A square, with `[0, 0]` at the lower left, or `[null, null]` for a piece off the board. */
export type ChessPosition = Coord | readonly [null, null];

/** A piece on a board of any size. A subclass supplies its `movement`, and everything else follows from that. */
export abstract class ChessPiece {
  readonly #id: string;
  readonly #color: string;
  readonly #direction: Facing;
  readonly #boardSize: Size;
  #square: Coord | undefined;
  #hasMoved = false;

  constructor(id: string, position: ChessPosition, color: string, direction: Facing, boardSize: Size = [8, 8]) {
    checkSubclass('ChessPiece', ChessPiece, new.target);
    this.#id = checkText('id', id);
    this.#color = checkText('color', color);
    this.#direction = checkOneOf('direction', direction, FACINGS);
    this.#boardSize = checkSize('boardSize', boardSize);
    this.#square = isOffBoard(position) ? undefined : checkSquare('position', position, this.#boardSize);
  }

  /** How it moves and captures, with forward being its `direction`. */
  abstract get movement(): Movement;

  /** Its letter on a printed board and in a game, from `a` to `z`. A subclass may go without. */
  get letter(): string | undefined {
    return undefined;
  }

  /** What tells it from the other pieces of a board. */
  get id(): string {
    return this.#id;
  }

  /** A copy of its square, or `[null, null]` off the board. */
  get position(): ChessPosition {
    return this.#square ? [...this.#square] : [null, null];
  }

  /** Its side. Pieces of one colour never take each other. */
  get color(): string {
    return this.#color;
  }

  /** The way that it faces. */
  get direction(): Facing {
    return this.#direction;
  }

  /** A copy of its board's `[width, height]`. */
  get boardSize(): Size {
    return [...this.#boardSize];
  }

  /** Whether it has moved since it came onto the board, which ends any first-move-only leaps. */
  get hasMoved(): boolean {
    return this.#hasMoved;
  }

  /** Whether it stands on the board. */
  isOnBoard(): boolean {
    return this.#square !== undefined;
  }

  /** The squares that it can move to on an empty board, each once; none when it is off the board. */
  getValidMoves(): Coord[] {
    return destinationsOf(this);
  }

  /** Another name for `getValidMoves`. */
  get_valid_moves(): Coord[] {
    return this.getValidMoves();
  }

  /** Puts it on any square of the board, only when it is off the board. */
  place(square: Coord): boolean {
    const to = checkCoord('square', square);
    if (this.isOnBoard() || !contains(this.#boardSize, ...to) || !hasRoom(this, to)) return false;
    this.#square = to;
    return true;
  }

  /** Goes to the square if that is a valid move. */
  move(square: Coord): boolean {
    const to = checkCoord('square', square);
    if (!includes(this.getValidMoves(), to) || !hasRoom(this, to)) return false;
    this.#arriveAt(to);
    return true;
  }

  /** Takes it off the board, from where it can be placed again. Returns `false` if it was off already. */
  remove(): boolean {
    if (!this.isOnBoard()) return false;
    this.#square = undefined;
    this.#hasMoved = false;
    return true;
  }

  /** Removes a piece of another colour and moves to its square, if this piece can capture there. */
  take(other: ChessPiece): boolean {
    const to = checkPiece('other', other).#square;
    if (!to || other.color === this.color || !fitsBoard(other, this.#boardSize)) return false;
    const reached = destinationsOf(this, (x, y) => (sameSquare([x, y], to) ? 'enemy' : undefined));
    if (!includes(reached, to) || !hasRoom(this, to, other)) return false;
    other.remove();
    if (other.isOnBoard()) return false; // A subclass may refuse to be removed.
    this.#arriveAt(to);
    return true;
  }

  #arriveAt(square: Coord): void {
    this.#square = square;
    this.#hasMoved = true;
  }
}

/** Returns the value if it is a ChessPiece, and otherwise throws. */
export function checkPiece(name: string, value: unknown): ChessPiece {
  if (value instanceof ChessPiece) return value;
  throw badArgument(name, 'a ChessPiece', value);
}

/** Whether the piece was made for a board of that size. */
export function fitsBoard(piece: ChessPiece, [width, height]: Size): boolean {
  return piece.boardSize[0] === width && piece.boardSize[1] === height;
}

/** A piece's letter in lower case, if it has one. */
export function letterOf({ id, letter }: ChessPiece): string | undefined {
  if (letter === undefined) return undefined;
  if (typeof letter === 'string' && /^[a-z]$/i.test(letter)) return letter.toLowerCase();
  throw badArgument(`letter of ${quote(id)}`, 'one letter from a to z', letter);
}

/** Where a piece can go among the given occupants. */
export function destinationsOf(piece: ChessPiece, occupant?: DestinationOptions['occupant']): Coord[] {
  const { position: from, boardSize: size, direction: facing, hasMoved } = piece;
  return isOffBoard(from) ? [] : destinations(piece.movement, { from, size, facing, firstMove: !hasMoved, occupant });
}

function isOffBoard(position: unknown): position is readonly [null, null] {
  return Array.isArray(position) && position.length === 2 && position[0] === null && position[1] === null;
}

function includes(squares: readonly Coord[], wanted: Coord): boolean {
  return squares.some((square) => sameSquare(square, wanted));
}
