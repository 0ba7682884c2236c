export { ChessBoard } from './chess_board.js';
export { ChessPiece, ChessPiece as Chess_Piece, type ChessPosition } from './chess_piece.js';
export { Bishop, King, Knight, Pawn, Queen, Rook } from './pieces.js';
