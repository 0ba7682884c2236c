import { leap, slide, step, union } from '../../movement/builders.js';
import type { Movement } from '../../movement/movement.js';
import { ChessPiece } from './chess_piece.js';

const PAWN = union(slide('forward', { upTo: 2, only: 'move' }), step('diagonal-forward', { only: 'capture' }));
const KNIGHT = leap(1, 2);
const KING = step('any');
const BISHOP = slide('diagonal');
const ROOK = slide('orthogonal');

/** Goes one or two squares forward, from any rank, and takes one square diagonally forward. */
export class Pawn extends ChessPiece {
  override get movement(): Movement {
    return PAWN;
  }

  override get letter(): string {
    return 'p';
  }
}

/** Makes the eight L-shaped leaps, over whatever stands between. */
export class Knight extends ChessPiece {
  override get movement(): Movement {
    return KNIGHT;
  }

  override get letter(): string {
    return 'n';
  }
}

/** Goes one square in any of the eight directions. */
export class King extends ChessPiece {
  override get movement(): Movement {
    return KING;
  }

  override get letter(): string {
    return 'k';
  }
}

/** Goes any distance diagonally. */
export class Bishop extends ChessPiece {
  override get movement(): Movement {
    return BISHOP;
  }

  override get letter(): string {
    return 'b';
  }
}

/** Goes any distance along a row or column. */
export class Rook extends ChessPiece {
  override get movement(): Movement {
    return ROOK;
  }

  override get letter(): string {
    return 'r';
  }
}

/** A rook that also goes along the diagonals. */
export class Queen extends Rook {
  override get movement(): Movement {
    return union(super.movement, BISHOP);
  }

  override get letter(): string {
    return 'q';
  }
}
