import { slide } from '../../movement/builders.js';
import type { Movement } from '../../movement/movement.js';
import { FastPiece } from './fast-piece.js';
import type { Flexible } from './flexible.js';
import type { FlexibleDirection } from './frame.js';

const MOVEMENT = slide('orthogonal');

/** Goes any number of spaces left, right, up or down. */
export class FastFlexible extends FastPiece implements Flexible {
  override get movement(): Movement {
    return MOVEMENT;
  }

  /** Goes that many spaces. A move that would leave the board changes nothing and returns `false`. */
  override move(direction: FlexibleDirection, spaces = 1): boolean {
    if (direction === 'LEFT' || direction === 'RIGHT') return super.move(direction, spaces);
    return this.travel(direction, spaces);
  }

  override toString(): string {
    return this.describeAs('fast flexible piece');
  }
}
