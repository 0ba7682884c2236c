import { destinations, leap, ride, union, type Coord, type Leap, type Mode, type Movement } from 'piecework';

/** What a click on the design grid adds. */
export interface Brush {
  readonly kind: 'leap' | 'lame' | 'slide' | 'cannon' | 'grasshopper';
  readonly mode: Mode;
  readonly symmetry: 'all' | 'mirror' | 'single';
}

/** A square of the design grid that a Movement reaches. */
export interface Reached {
  readonly at: Coord;
  readonly leap: Leap;
  /** How many of that leap it takes. */
  readonly repeats: number;
}

const [MIN_RADIUS, MAX_RADIUS] = [4, 7];

/** Whether a leap has further legs, or curves. */
export function isBent({ legs, curve }: Leap): boolean {
  return (legs ?? curve) !== undefined;
}

/** How many squares each way the design grid shows: enough for every leap that has an end, within bounds. */
export function gridRadius({ leaps }: Movement): number {
  const ends = ({ range, legs = [], curve }: Leap): boolean =>
    curve?.startsWith('circle') ?? [{ range }, ...legs].every((leg) => leg.range !== 'unlimited');
  const reached = reachedWithin({ leaps: leaps.filter(ends) }, MAX_RADIUS);
  return reached.reduce((most, { at }) => Math.max(most, ...at.map(Math.abs)), MIN_RADIUS);
}

/** The squares within a radius that each leap reaches. */
export function reachedWithin({ leaps }: Movement, radius: number): Reached[] {
  return leaps.flatMap((each): Reached[] => {
    const strays = isBent(each) || (each.wraps && each.range !== 1 && each.passage === 'plain');
    if (strays) return landingsOf(each, radius).map((at) => ({ at, leap: each, repeats: 1 }));
    const fits = Math.floor(radius / Math.max(Math.abs(each.dx), Math.abs(each.dy)));
    const length = Math.min(fits, each.range === 'unlimited' ? fits : each.range);
    return Array.from({ length }, (_, index) => ({
      at: [each.dx * (index + 1), each.dy * (index + 1)] as const,
      leap: each,
      repeats: index + 1,
    }));
  });
}

function landingsOf(each: Leap, radius: number): Coord[] {
  const side = 2 * radius + 1;
  const free: Movement = { leaps: [{ ...each, mode: 'both' }] };
  const landings = destinations(free, { from: [radius, radius], size: [side, side], firstMove: true });
  return landings.map(([x, y]) => [x - radius, y - radius]);
}

/**
 * A Movement after a click on a square. A leap's click on a slide's way cuts the slide short, a click on what
 * the brush would add or on a bent move's landing takes that away, and any other click adds it.
 */
export function paint(movement: Movement, [dx, dy]: Coord, { kind, mode, symmetry }: Brush): Movement {
  const offsets = leap(dx, dy).leaps.filter(
    (each) => symmetry === 'all' || (each.dy === dy && (each.dx === dx || (symmetry === 'mirror' && each.dx === -dx))),
  );
  const only = mode === 'both' ? undefined : mode;
  const added = offsets.map((to) =>
    kind === 'leap' || kind === 'lame'
      ? // Nothing stands between neighbouring squares.
        leap(to.dx, to.dy, { toward: 'exact', only, lame: kind === 'lame' && Math.max(Math.abs(dx), Math.abs(dy)) > 1 })
      : ride(to.dx, to.dy, { toward: 'exact', only, hop: kind === 'slide' ? undefined : kind }),
  );
  const [{ passage, range }] = added[0].leaps;
  const hits = reachedWithin(movement, gridRadius(movement)).filter(({ at }) =>
    offsets.some((to) => to.dx === at[0] && to.dy === at[1]),
  );
  const clicked = hits.filter(
    ({ at, leap: hit }) => at[0] === dx && at[1] === dy && (hit.mode === mode || mode === 'both'),
  );
  const cutsShort = kind === 'leap' && clicked.some(({ repeats, leap: hit }) => repeats > 1 && hit.passage === 'plain');
  const takesAway = clicked.some(
    ({ leap: hit }) => isBent(hit) || (hit.passage === passage && (hit.range === 1) === (range === 1)),
  );
  const isAffected = ({ leap: hit }: Reached): boolean => mode === 'both' || hit.mode === mode || hit.mode === 'both';
  const rest = movement.leaps.flatMap((each): Leap[] => {
    const hit = hits.find((one) => one.leap === each && isAffected(one));
    if (!hit) return [each];
    if (hit.repeats === 1) return [];
    return [cutsShort && each.passage === 'plain' ? { ...each, range: hit.repeats - 1 } : each];
  });
  return union({ leaps: rest }, ...(cutsShort || takesAway ? [] : added));
}
