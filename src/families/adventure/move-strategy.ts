import { badArgument } from '../../grid/check.js';
import type { CompassDirection } from './compass.js';
import type { Position } from './position.js';

/** A way of getting about. Any object with these two methods will do. */
export interface MoveStrategy {
  /** Changes `p` to where a move in that direction ends. */
  move(p: Position, direction: CompassDirection): void;
  /** Whether a fall happened. */
  chanceToFall(): boolean;
}

/** Returns the value if it has both methods of a MoveStrategy, and otherwise throws. */
export function checkStrategy(name: string, value: unknown): MoveStrategy {
  const strategy = value as Partial<MoveStrategy> | null | undefined;
  if (typeof strategy?.move === 'function' && typeof strategy.chanceToFall === 'function') return value as MoveStrategy;
  throw badArgument(name, 'an object with the methods move(p, direction) and chanceToFall()', value);
}
