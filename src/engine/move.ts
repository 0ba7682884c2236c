// A move is one small integer: to | from << 11 | type << 22 | flag << 29.
// The type is what the piece becomes, or 0. Castling is stored as the king taking its own rook, and a drop as
// a move from a square to itself.

/** Set on a capture en passant. */
export const EN_PASSANT = 1 << 29;
/** Set on castling. No piece has this type. */
export const CASTLING = 127 << 22;
/** The move that only hands the turn over. No other move goes from a square to itself without a type. */
export const PASS = 0;

/** Packs a move. */
export function packMove(from: number, to: number, type = 0): number {
  return to | (from << 11) | (type << 22);
}

/** The square that a move leaves. */
export function fromOf(move: number): number {
  return (move >> 11) & 2047;
}

/** The square that a move goes to. */
export function toOf(move: number): number {
  return move & 2047;
}

/** The type that a move turns its piece into or drops, or 0. */
export function newTypeOf(move: number): number {
  return isCastling(move) ? 0 : (move >> 22) & 127;
}

/** Whether a move castles. */
export function isCastling(move: number): boolean {
  return (move & CASTLING) === CASTLING;
}

/** Whether a move drops a piece. */
export function isDrop(move: number): boolean {
  return fromOf(move) === toOf(move);
}

/** Whether a move captures en passant. */
export function isEnPassant(move: number): boolean {
  return move >= EN_PASSANT;
}
