import { step } from '../../movement/builders.js';
import type { Movement } from '../../movement/movement.js';
import { Piece } from './piece.js';

const MOVEMENT = step('sideways');

/** Goes exactly one space left or right, which is what the inherited `move` does. */
export class SlowPiece extends Piece {
  override get movement(): Movement {
    return MOVEMENT;
  }

  override toString(): string {
    return this.describeAs('slow piece');
  }
}
