import type { Coord } from 'piecework';
import type { Plan, WorldReached } from 'piecework/adventure';
import type { Quest } from './state';

/** What the planner can tell the hero now. */
export interface Survey {
  /** Why it can tell nothing, if that is so. */
  readonly obstacle?: string;
  readonly ways: { readonly fastest?: Plan; readonly safest?: Plan };
  readonly reached: readonly WorldReached[];
  /** Where one move of the present gait ends. */
  readonly landings: readonly Coord[];
}

/** Plans the ways to a square, and finds the hero's reach in a number of moves. */
export function survey({ world, hero }: Quest, to: Coord, moves: number): Survey {
  const gait = world.gaitOf(hero);
  const obstacle =
    hero.health === 0
      ? 'A hero with no health goes nowhere.'
      : gait === 'cursed'
        ? 'Nobody can plan for a cursed hero.'
        : undefined;
  if (obstacle) return { obstacle, ways: {}, reached: [], landings: [] };
  const within = (budget: number, gaits?: string[]): WorldReached[] =>
    world.reach(hero, { budget, gaits }).filter((reached) => reached.moves > 0);
  return {
    ways: { fastest: world.plan(hero, to, { by: 'moves' }), safest: world.plan(hero, to, { by: 'harm' }) },
    reached: within(moves),
    landings: within(1, [gait]).map(({ at }) => at),
  };
}
