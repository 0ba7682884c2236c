import { badArgument, checkOptions, checkText } from '../../../grid/check.js';

/** A kind of ground. */
export interface Terrain {
  readonly name: string;
  /** The one character that draws it on a map. */
  readonly symbol: string;
  /** The price of each square of it that a move enters: 1 or more. */
  readonly cost: number;
  /** What the chance of a fall is multiplied by. A move takes the worst of the squares that it enters. */
  readonly risk: number;
  /** Who cannot enter: `'all'`, or the names of gaits, such as `'gallop'` for horses. */
  readonly closedTo: 'all' | readonly string[];
}

/** A Terrain as it is given. `cost` and `risk` are 1 by default, and it is closed to nobody. */
export type TerrainDefinition = Pick<Terrain, 'name' | 'symbol'> & Partial<Terrain>;

// So that a square fits in a byte.
const MOST_KINDS = 256;

/** The kinds of terrain that a world has unless it is given others. */
export const TERRAINS: readonly Terrain[] = /* @__PURE__ */ checkTerrains([
  { name: 'open', symbol: '.' },
  { name: 'wall', symbol: '#', closedTo: 'all' },
  { name: 'road', symbol: '=', risk: 0.5 },
  { name: 'mud', symbol: ',', cost: 3, risk: 3 },
  { name: 'water', symbol: '~', cost: 4, risk: 2, closedTo: ['run', 'gallop'] },
  { name: 'stairs', symbol: '>', cost: 2, risk: 2, closedTo: ['gallop'] },
  { name: 'forest', symbol: '^', cost: 2, closedTo: ['gallop'] },
  { name: 'ice', symbol: '_', risk: 5 },
]);

/** Whether a gait may not enter a terrain. */
export function isClosed({ closedTo }: Terrain, gait: string): boolean {
  return closedTo === 'all' || closedTo.includes(gait);
}

/** Returns the value if it is an array, and otherwise throws. */
export function checkList<T>(name: string, value: readonly T[]): readonly T[] {
  if (Array.isArray(value)) return Array.from(value as readonly T[]);
  throw badArgument(name, 'an array', value);
}

/** Returns the value if it is a finite number of `least` or more, and otherwise throws. */
function checkAmount(name: string, value: unknown, least: number): number {
  if (typeof value === 'number' && Number.isFinite(value) && value >= least) return value;
  throw badArgument(name, `a number of ${least} or more`, value);
}

/** Checks kinds of terrain, and returns frozen copies with nothing left out. */
export function checkTerrains(given: readonly TerrainDefinition[]): readonly Terrain[] {
  const kinds = checkList('terrains', given).map((kind, index) => checkTerrain(`terrains[${index}]`, kind));
  if (kinds.length < 1 || kinds.length > MOST_KINDS) {
    throw badArgument('terrains.length', `from 1 to ${MOST_KINDS}`, kinds.length);
  }
  kinds.forEach((kind, index) => {
    for (const key of ['name', 'symbol'] as const) {
      if (kinds.findIndex((other) => other[key] === kind[key]) === index) continue;
      throw badArgument(`terrains[${index}].${key}`, 'one that no other terrain has', kind[key]);
    }
  });
  return Object.freeze(kinds);
}

function checkTerrain(path: string, given: TerrainDefinition): Terrain {
  checkOptions(path, given, ['name', 'symbol', 'cost', 'risk', 'closedTo']);
  const { name, symbol, cost = 1, risk = 1, closedTo = [] } = given;
  if (typeof symbol !== 'string' || !/^\P{C}$/u.test(symbol))
    throw badArgument(`${path}.symbol`, 'one character', symbol);
  const checkGaits = (gaits: readonly string[]): readonly string[] =>
    Object.freeze(checkList(`${path}.closedTo`, gaits).map((gait, at) => checkText(`${path}.closedTo[${at}]`, gait)));
  return Object.freeze({
    name: checkText(`${path}.name`, name),
    symbol,
    cost: checkAmount(`${path}.cost`, cost, 1),
    risk: checkAmount(`${path}.risk`, risk, 0),
    closedTo: closedTo === 'all' ? closedTo : checkGaits(closedTo),
  });
}
