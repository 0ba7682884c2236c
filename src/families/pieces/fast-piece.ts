import { checkOneOf } from '../../grid/check.js';
import { SIDEWAYS, type Sideways } from './frame.js';
import { Piece } from './piece.js';

/** Goes any number of spaces left or right, which is what the inherited `movement` allows. */
export class FastPiece extends Piece {
  /** Goes that many spaces. A move that would leave the board changes nothing and returns `false`. */
  override move(direction: Sideways, spaces = 1): boolean {
    checkOneOf('direction', direction, SIDEWAYS);
    return direction === 'LEFT' ? this.moveLeft(spaces) : this.moveRight(spaces);
  }

  override toString(): string {
    return this.describeAs('fast piece');
  }
}
