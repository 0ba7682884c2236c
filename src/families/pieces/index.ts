export { FastFlexible } from './fast-flexible.js';
export { FastPiece } from './fast-piece.js';
export { Flexible } from './flexible.js';
export type { FlexibleDirection, PiecePosition, Sideways } from './frame.js';
export { Piece, type PieceColor } from './piece.js';
export { SlowFlexible } from './slow-flexible.js';
export { SlowPiece } from './slow-piece.js';
