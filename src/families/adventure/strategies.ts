import { leap, slide, step } from '../../movement/builders.js';
import type { Movement } from '../../movement/movement.js';
import { COMPASS, squaresToward } from './compass.js';
import { Gait } from './gait.js';
import { pick } from './luck.js';
import { Position } from './position.js';

const WALK = step('orthogonal');
// Lame, because a runner crosses the squares between rather than jumping them.
const RUN = leap(5, 0, { lame: true });
const CURSE = slide('orthogonal', { upTo: 1000 });

/** Goes 1 square, and falls 1 time in 20. */
export class WalkMoveStrategy extends Gait {
  override get movement(): Movement {
    return WALK;
  }

  override get fallChance(): number {
    return 1 / 20;
  }

  protected override describe(from: Position, to: Position): string {
    return `Walking from ${from.toString()} to ${to.toString()}.`;
  }
}

/** Goes 5 squares, and falls 1 time in 10. */
export class RunMoveStrategy extends Gait {
  override get movement(): Movement {
    return RUN;
  }

  override get fallChance(): number {
    return 1 / 10;
  }

  protected override describe(from: Position, to: Position): string {
    return `Running from ${from.toString()} to ${to.toString()}. Boy my mighty thews are tired.`;
  }
}

/** Goes 1 to 1,000 squares in a random direction, whichever was asked, and falls 1 time in 2. */
export class RandomCursedMoveStrategy extends Gait {
  override get movement(): Movement {
    return CURSE;
  }

  override get fallChance(): number {
    return 1 / 2;
  }

  protected override destination(from: Position): Position {
    const { random } = this.options;
    const direction = pick(COMPASS, random);
    return new Position(...pick(squaresToward(this.movement, from, direction), random));
  }

  protected override describe(from: Position, to: Position): string {
    return `I moved from ${from.toString()} to ${to.toString()}, truly, I am accursed and shall never get to class on time.`;
  }
}
