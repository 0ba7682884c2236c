import { checkOneOf } from '../../../grid/check.js';
import { COMPASS, type CompassDirection } from '../compass.js';
import type { GameElt } from '../game-elt.js';
import { falls, pick } from '../luck.js';
import { Position } from '../position.js';
import type { WorldRefusal } from './events.js';
import { gaitName, paceOf, type Stride } from './pace.js';
import { hindrance, obstacleAt, type Scene } from './scene.js';

/** How a move that is allowed turns out. */
export interface Attempt {
  readonly to: Position;
  readonly fell: boolean;
  /** Left out for a two-method strategy, which speaks for itself. */
  readonly line?: string;
}

/** Judges a move and, only if it is allowed, rolls for it. It moves nobody. */
export function attemptMove(scene: Scene, unit: GameElt, direction: CompassDirection): Attempt | WorldRefusal {
  const hindered = hindrance(scene, unit);
  if (hindered) return hindered;
  const pace = paceOf(unit.moveStrat);
  if (!pace) return attemptBlindly(scene, unit, direction);

  const cursed = pace.name === 'cursed';
  const { dx, dy, distance } = cursed
    ? randomStride(pace.strides, scene.random)
    : pace.strides[COMPASS.indexOf(direction)];
  let { x, y } = unit.pos;
  let risk: number | undefined;
  for (let gone = 0; gone < distance; gone++) {
    const obstacle = obstacleAt(scene, unit, pace.name, x + dx, y + dy);
    if (obstacle && !cursed) return obstacle;
    if (obstacle) break;
    [x, y] = [x + dx, y + dy];
    risk = Math.max(risk ?? 0, scene.land.at(x, y)?.risk ?? 1);
  }
  const to = new Position(x, y);
  const line = pace.describe(new Position(unit.pos.x, unit.pos.y), to);
  return { to, line, fell: falls(Math.min(pace.fallChance * (risk ?? 1), 1), scene.random) };
}

function randomStride(strides: readonly Stride[], random: () => number): Stride {
  const stride = pick(strides, random);
  return { ...stride, distance: 1 + Math.floor(random() * stride.distance) };
}

/** A two-method strategy shows only where it lands. It is given a copy, so that a refusal leaves nothing to undo. */
function attemptBlindly(scene: Scene, unit: GameElt, direction: CompassDirection): Attempt | WorldRefusal {
  const strategy = unit.moveStrat;
  const to = new Position(unit.pos.x, unit.pos.y);
  strategy.move(to, direction);
  const obstacle = obstacleAt(scene, unit, gaitName(strategy), to.x, to.y);
  return obstacle ?? { to, fell: checkOneOf('chanceToFall()', strategy.chanceToFall(), [true, false]) };
}
