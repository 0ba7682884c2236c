import type { Movement } from '../../movement/movement.js';
import { checkMethod, checkSubclass } from '../abstract.js';
import { checkDirection, farthestToward, type CompassDirection } from './compass.js';
import { falls } from './luck.js';
import type { MoveStrategy } from './move-strategy.js';
import { withDefaults, type AdventureOptions } from './options.js';
import { checkPosition, Position, relocate } from './position.js';

/** A MoveStrategy made from data. A subclass gives a Movement, a chance of falling and a line to say. */
export abstract class Gait implements MoveStrategy {
  /** The `random` and `narrate` in use. */
  protected readonly options: Required<AdventureOptions>;

  constructor(options?: AdventureOptions) {
    checkSubclass('Gait', Gait, new.target);
    this.options = withDefaults(options);
  }

  /** Where one move can end, with forward being north. */
  abstract get movement(): Movement;

  /** How likely each move is to end in a fall, from 0 to 1. */
  abstract get fallChance(): number;

  /** Changes `p` to where a move in that direction ends, and says so. */
  move(p: Position, direction: CompassDirection): void {
    checkPosition('p', p);
    checkMethod(this, 'describe');
    const to = this.destination(p, checkDirection(direction));
    const line = this.describe(new Position(p.x, p.y), to);
    relocate(p, to);
    this.options.narrate(line);
  }

  /** Whether a fall happened. */
  chanceToFall(): boolean {
    return falls(this.fallChance, this.options.random);
  }

  /** Where a move ends: by default, as far in that direction as `movement` reaches. */
  protected destination(from: Position, direction: CompassDirection): Position {
    return farthestToward(this.movement, from, direction);
  }

  /** The line to say about a move. */
  protected abstract describe(from: Position, to: Position): string;
}
