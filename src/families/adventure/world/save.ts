import { badArgument, checkOneOf, checkOptions, checkText, checkWhole } from '../../../grid/check.js';
import { checkCoord, checkSquare, type Coord } from '../../../grid/coord.js';
import { errorFrom, PieceworkError } from '../../../grid/error.js';
import { printable } from '../../../grid/text.js';
import { BigDarnHero } from '../big-darn-hero.js';
import { DefinedGait, type GaitDefinition } from '../define-gait.js';
import type { GameElt } from '../game-elt.js';
import { Horse } from '../horse.js';
import type { MoveStrategy } from '../move-strategy.js';
import type { AdventureOptions } from '../options.js';
import { gaitName, unsupportedStrategy } from './pace.js';
import { checkNewcomer, horseOf, squareOf, type Scene } from './scene.js';
import { setUp } from './setup.js';
import { checkList, type Terrain } from './terrain.js';

const FORMAT = 'piecework-world';
const VERSION = 1;
const KINDS = { hero: BigDarnHero, horse: Horse };

interface SavedUnit {
  readonly kind: keyof typeof KINDS;
  readonly name: string;
  readonly at: Coord;
  readonly health: number;
  /** A name, or the whole definition of a gait that is not the world's. */
  readonly gait: string | GaitDefinition;
  /** The horse under it. */
  readonly riding?: string;
}

interface SavedWorld {
  readonly format: string;
  readonly version: number;
  readonly terrains: readonly Terrain[];
  readonly gaits: readonly GaitDefinition[];
  /** `null` for the unbounded plane, which has `patches` instead. */
  readonly map: readonly string[] | null;
  readonly patches: readonly { at: Coord; terrain: string }[];
  readonly units: readonly SavedUnit[];
  readonly random: readonly number[];
}

const KEYS = ['format', 'version', 'terrains', 'gaits', 'map', 'patches', 'units', 'random'] as const;

/** A scene as JSON text. Throws rather than write what could not be read back. */
export function writeSave(scene: Scene): string {
  const { land, gaits, units, random } = scene;
  // A position can be set by hand, to a wall even.
  units.forEach((unit, index) => checkNewcomer({ ...scene, units: units.slice(0, index) }, `units[${index}]`, unit));
  const saved: SavedWorld = {
    format: FORMAT,
    version: VERSION,
    terrains: land.kinds,
    gaits: [...gaits.values()].filter((gait) => gait instanceof DefinedGait).map((gait) => gait.definition),
    map: land.rows() ?? null,
    patches: land.patches(),
    units: units.map((unit) => writeUnit(scene, unit)),
    random: random.getState(),
  };
  return `${JSON.stringify(saved, undefined, 2)}\n`;
}

function writeUnit(scene: Scene, unit: GameElt): SavedUnit {
  const { name, health, moveStrat } = unit;
  const kind = unit instanceof Horse ? 'horse' : 'hero';
  if (Object.getPrototypeOf(unit) !== KINDS[kind].prototype) {
    const message = `${printable(name)} is a ${printable(unit.constructor.name)}; a world saves only BigDarnHero and Horse.`;
    throw new PieceworkError('unsupported-strategy', message);
  }
  const [gait, horse] = [gaitName(moveStrat), horseOf(unit)];
  if (gait === 'custom' || (horse && !scene.units.includes(horse))) throw unsupportedStrategy(unit, 'save');
  return {
    kind,
    name,
    at: squareOf(unit),
    health,
    gait: moveStrat instanceof DefinedGait && scene.gaits.get(gait) !== moveStrat ? moveStrat.definition : gait,
    riding: horse?.name,
  };
}

/** The scene that a saved text holds. */
export function readSave(text: string, narrate: (line: string) => void): Scene {
  if (typeof text !== 'string') throw badArgument('text', 'the text that save() gave', text);
  try {
    return readScene(JSON.parse(text.replace(/^\ufeff/, '')) as SavedWorld, narrate);
  } catch (error) {
    const heading = 'The saved world is damaged';
    if (error instanceof SyntaxError) {
      throw errorFrom('invalid-save', heading, [{ path: '', message: `it is not JSON (${printable(error.message)})` }]);
    }
    if (!(error instanceof PieceworkError) || error.code !== 'invalid-argument') throw error;
    throw errorFrom('invalid-save', heading, error.problems);
  }
}

function readScene(saved: SavedWorld, narrate: (line: string) => void): Scene {
  checkOneOf('format', (saved as SavedWorld | null)?.format, [FORMAT]);
  if (checkWhole('version', saved.version, 1) > VERSION) {
    const message = `The saved world is in format version ${saved.version}; this release reads up to ${VERSION}.`;
    throw new PieceworkError('unsupported-version', message);
  }
  checkOptions('the save', saved, KEYS);
  for (const key of KEYS) if (saved[key] === undefined) throw badArgument(key, 'present', undefined);
  const { scene } = setUp({ terrains: saved.terrains, gaits: saved.gaits, map: saved.map ?? undefined, narrate });
  const { land, random } = scene;
  try {
    random.setState(saved.random);
  } catch {
    throw badArgument('random', 'the four whole numbers of a random state', saved.random);
  }
  checkList('patches', saved.patches).forEach((patch, index) => {
    const path = `patches[${index}]`;
    checkOptions(path, patch, ['at', 'terrain']);
    land.set(...checkSquare(`${path}.at`, patch.at, land.size), land.named(`${path}.terrain`, patch.terrain));
  });
  const options = { random, narrate };
  checkList('units', saved.units).forEach((entry, index) => {
    const unit = readUnit(`units[${index}]`, entry, options);
    checkNewcomer(scene, `units[${index}]`, unit);
    scene.units = [...scene.units, unit];
  });
  // Afterwards, since a rider may be listed before the horse.
  scene.units.forEach((unit, index) => {
    unit.moveStrat = readStrategy(`units[${index}]`, saved.units[index], unit, scene, options);
  });
  return scene;
}

function readUnit(path: string, saved: SavedUnit, options: AdventureOptions): GameElt {
  checkOptions(path, saved, ['kind', 'name', 'at', 'health', 'gait', 'riding']);
  const Kind = KINDS[checkOneOf(`${path}.kind`, saved.kind, ['hero', 'horse'] as const)];
  const unit = new Kind(...checkCoord(`${path}.at`, saved.at), checkText(`${path}.name`, saved.name), options);
  unit.health = checkWhole(`${path}.health`, saved.health, 0, 100);
  return unit;
}

function readStrategy(
  path: string,
  saved: SavedUnit,
  unit: GameElt,
  scene: Scene,
  options: AdventureOptions,
): MoveStrategy {
  const { gait, riding } = saved;
  if (riding !== undefined) {
    checkOneOf(`${path}.gait`, gait, ['gallop']);
    const horse = scene.units.find(({ name }) => name === riding);
    if (horse instanceof Horse) return horse;
    throw badArgument(`${path}.riding`, 'the name of a horse in the save', riding);
  }
  if (typeof gait === 'object') return new DefinedGait(`${path}.gait`, gait, options);
  if (gait === 'gallop' && unit instanceof Horse) return unit;
  return scene.gaits.get(checkOneOf(`${path}.gait`, gait, [...scene.gaits.keys()])) as MoveStrategy;
}
