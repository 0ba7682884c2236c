import type { Coord } from 'piecework';
import type { Plan, WorldReached } from 'piecework/adventure';
import { squareOf, type AdventureState } from './state';

/** What the world says of the hero's prospects. */
export interface Survey {
  /** Why nothing can be planned, if that is so. */
  readonly obstacle?: string;
  readonly ways: { readonly fastest?: Plan; readonly safest?: Plan };
  readonly reached: readonly WorldReached[];
  /** Where one move of the present gait ends. */
  readonly range: readonly Coord[];
  /** The squares that the hero sees, if they are to be shown. */
  readonly sight: readonly Coord[] | undefined;
}

/** Asks the world for the ways to a square, and for the hero's range, reach and sight. */
export function surveyOf(
  { world, hero, reach, showsSight }: Pick<AdventureState, 'world' | 'hero' | 'reach' | 'showsSight'>,
  to: Coord,
): Survey {
  const sight = showsSight ? world.sight(hero, { radius: Infinity }) : undefined;
  const nowhere = { ways: {}, reached: [], range: [], sight };
  if (hero.health === 0) return { ...nowhere, obstacle: 'A hero with no health goes nowhere.' };
  if (world.gaitOf(hero) === 'cursed') return { ...nowhere, obstacle: 'Nobody can plan for a cursed hero.' };
  const isElsewhere = ({ at }: { at: Coord }): boolean => String(at) !== String(squareOf(hero));
  return {
    ways: { fastest: world.plan(hero, to, { by: 'moves' }), safest: world.plan(hero, to, { by: 'harm' }) },
    reached: world.reach(hero, { budget: reach }).filter(isElsewhere),
    range: world
      .range(hero)
      .filter(isElsewhere)
      .map(({ at }) => at),
    sight,
  };
}
