import type { Coord } from '../../grid/coord.js';

/** All that a piece needs to know of a board. */
interface Board {
  pieceAt(square: Coord): object | undefined;
}

// Kept apart from both classes, so that neither needs a public member for it.
const boardsOf = new WeakMap<object, readonly Board[]>();

/** Records that the piece has been added to the board. */
export function join(piece: object, board: Board): void {
  boardsOf.set(piece, [...(boardsOf.get(piece) ?? []), board]);
}

/** Whether the square is free, or about to be left by `leaving`, on every board that the piece has been added to. */
export function hasRoom(piece: object, square: Coord, leaving?: object): boolean {
  return (boardsOf.get(piece) ?? []).every((board) => [undefined, leaving].includes(board.pieceAt(square)));
}
