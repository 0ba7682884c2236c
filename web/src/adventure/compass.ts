import type { Coord } from 'piecework';
import type { CompassDirection } from 'piecework/adventure';

/** The direction that comes nearest to pointing from one square to another. */
export function directionToward([x, y]: Coord, [toX, toY]: Coord): CompassDirection {
  const [dx, dy] = [toX - x, toY - y];
  return Math.abs(dx) >= Math.abs(dy) ? (dx > 0 ? 'E' : 'W') : dy > 0 ? 'N' : 'S';
}
