import { step } from '../../movement/builders.js';
import type { Movement } from '../../movement/movement.js';
import type { Flexible } from './flexible.js';
import type { FlexibleDirection } from './frame.js';
import { checkOneSpace } from './piece.js';
import { SlowPiece } from './slow-piece.js';

const MOVEMENT = step('orthogonal');

/** Goes one space left, right, up or down. */
export class SlowFlexible extends SlowPiece implements Flexible {
  override get movement(): Movement {
    return MOVEMENT;
  }

  /** Goes one space. A move that would leave the board changes nothing and returns `false`. */
  override move(direction: FlexibleDirection): boolean;
  override move(direction: FlexibleDirection, spaces?: unknown): boolean {
    checkOneSpace(spaces);
    return direction === 'LEFT' || direction === 'RIGHT' ? super.move(direction) : this.travel(direction, 1);
  }

  override toString(): string {
    return this.describeAs('slow flexible piece');
  }
}
