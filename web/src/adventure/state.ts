import type { Coord, Size } from 'piecework';
import { parseScenario, scenarios, World, type GameElt } from 'piecework/adventure';
import * as v from 'valibot';
import { Desk } from '../state/desk';
import { announce } from '../state/messages';
import { upTo } from '../ui/words';

/** The name of a shipped scenario. */
export type ScenarioName = keyof typeof scenarios;

/** A scenario in play. Each action is made in a copy of its world, so that the old one can come back. */
export interface Quest {
  readonly title: string;
  readonly story: string;
  readonly goal: Coord;
  readonly world: World;
  readonly hero: GameElt;
  /** What the world has narrated. */
  readonly log: readonly string[];
  /** Why the world refused the latest action, if it did. It is not stored, and goes with the next change. */
  readonly refusal: string | undefined;
}

/** What the Adventure view shows: a scenario in play, or the story in front of it. */
export interface AdventureState extends Quest {
  readonly scenario: ScenarioName;
  /** The title that the user has given it. */
  readonly name: string | null;
  readonly showsStory: boolean;
  readonly storyStep: number;
  /** How many moves' reach is shaded. */
  readonly reach: number;
  readonly showsSight: boolean;
}

/** The shipped scenarios, the easiest first. */
export const SCENARIO_NAMES = Object.keys(scenarios) as ScenarioName[];
/** The most moves whose reach can be shaded. */
export const MAX_REACH = 6;

const LOG_LINES = 60;
const STROKE = 'stroke';
const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0));
const DATA = v.object({
  scenario: v.picklist(SCENARIO_NAMES),
  name: v.optional(v.nullable(v.string()), null),
  world: v.string(),
});
const LOOK = v.object({
  log: v.optional(v.pipe(v.array(v.string()), v.readonly()), []),
  showsStory: v.optional(v.boolean(), false),
  storyStep: v.optional(COUNT, 0),
  reach: v.optional(v.pipe(COUNT, v.maxValue(MAX_REACH)), 0),
  showsSight: v.optional(v.boolean(), false),
});

// What the worlds have said since the last action began.
const said: string[] = [];
const narrate = (line: string): void => void said.push(line);

/** A scenario from its start, or from a saved world. */
export function questFor(name: ScenarioName, saved?: string): Quest {
  const scenario = { ...parseScenario(scenarios[name], { narrate }), log: [], refusal: undefined };
  if (saved === undefined) return scenario;
  const { world, hero } = worldIn(saved, scenario.hero.name);
  if (String(world.size) !== String(scenario.world.size)) throw new Error('The world is not this scenario’s.');
  return { ...scenario, world, hero };
}

function worldIn(saved: string, heroName: string): Pick<Quest, 'world' | 'hero'> {
  const world = World.load(saved, { narrate });
  const hero = world.unit(heroName);
  if (!hero) throw new Error(`The world lacks ${heroName}.`);
  return { world, hero };
}

function stateFor(scenario: ScenarioName): AdventureState {
  return { ...questFor(scenario), scenario, name: null, showsStory: false, storyStep: 0, reach: 0, showsSight: false };
}

/** The user's maps: each is a scenario as it has been played and painted. */
export const adventure = new Desk<AdventureState, v.InferOutput<typeof DATA>, v.InferOutput<typeof LOOK>>({
  name: 'map',
  blank: () => stateFor(SCENARIO_NAMES[0]),
  schema: DATA,
  save: ({ scenario, name, world }) => ({ scenario, name, world: world.save() }),
  lookSchema: LOOK,
  saveLook: ({ log, showsStory, storyStep, reach, showsSight }) => ({ log, showsStory, storyStep, reach, showsSight }),
  load: ({ scenario, name, world }, look) => ({ ...questFor(scenario, world), scenario, name, ...look }),
  title: ({ name, title }) => name ?? title,
  detail: ({ hero }) => `${hero.name} at (${squareOf(hero).join(', ')}), health ${hero.health}`,
  rename: (name) => ({ name }),
});

/** Shows a scenario as it was last left, or else from its start. */
export function openScenario(scenario: ScenarioName): void {
  const { storyStep, reach, showsSight } = adventure.get();
  adventure.look({ showsStory: false });
  if (scenario === adventure.get().scenario) return;
  adventure.current.save();
  const latest = adventure.entries().find(({ data }) => v.is(DATA, data) && data.scenario === scenario);
  if (!latest || !adventure.open(latest.id)) adventure.start(stateFor(scenario));
  adventure.look({ showsStory: false, storyStep, reach, showsSight });
}

/** Something to do in a world. */
export type Action = (world: World, hero: GameElt) => unknown;

/** Does something in the world, and shows what it says or why it refuses. Actions of one group in a row are one Undo. */
export function act(action: Action, group?: string): void {
  const quest = adventure.get();
  const saved = quest.world.save();
  const { world, hero } = worldIn(saved, quest.hero.name);
  let refusal: string | undefined;
  world.on('refused', ({ message }) => (refusal = message));
  said.length = 0;
  action(world, hero);
  const news = [...said, refusal];
  // A stroke goes on past a square that it cannot paint, and the reason must outlast it.
  if (group === STROKE) refusal ??= quest.refusal;
  if (world.save() === saved) adventure.look({ refusal });
  else change({ world, hero, refusal, log: [...quest.log, ...said].slice(-LOG_LINES) }, group);
  if (news.some(Boolean)) announce([...news, endingOf(adventure.get())].filter(Boolean).join(' '));
}

/** Makes whatever is painted next a step of its own. */
export function startStroke(): void {
  adventure.endGroup();
  adventure.look({ refusal: undefined });
}

/** Paints more squares of the stroke that is under way. */
export function paint(squares: readonly Coord[], terrain: string): void {
  act((world) => squares.forEach((at) => world.setTerrain(at, terrain)), STROKE);
}

/** Gives the map the terrain that its scenario came with. */
export function restoreMap(): void {
  const { world: original } = questFor(adventure.get().scenario);
  act((world) => paintLike(world, original));
}

/** Starts the scenario again, keeping whatever has been painted. */
export function restart(): void {
  const { world, hero, log, refusal } = questFor(adventure.get().scenario);
  paintLike(world, adventure.get().world);
  change({ world, hero, log, refusal });
}

function change(keys: Pick<Quest, 'world' | 'hero' | 'log' | 'refusal'>, group?: string): void {
  // Or else Undo would bring back the refusal that this change has ended.
  adventure.look({ refusal: undefined });
  adventure.change(keys, { group });
}

/** Whether a map differs from the one that its scenario came with. */
export function isPainted({ scenario, world }: AdventureState): boolean {
  return differences(world, questFor(scenario).world).length > 0;
}

/** Gives a world another's terrain, wherever that walls no unit in. */
function paintLike(world: World, model: World): void {
  for (const at of differences(world, model)) world.setTerrain(at, model.terrainAt(at)?.name as string);
}

function differences(world: World, other: World): Coord[] {
  const [width, height] = world.size as Size;
  const squares = upTo(height).flatMap((y) => upTo(width).map((x): Coord => [x, y]));
  return squares.filter((at) => world.terrainAt(at)?.name !== other.terrainAt(at)?.name);
}

/** Where a unit stands. */
export function squareOf({ pos }: GameElt): Coord {
  return [pos.x, pos.y];
}

/** Whether the goal is reached or the hero is down, in words. */
export function endingOf({ hero, goal }: Quest): string | undefined {
  if (hero.health === 0) return `${hero.name} is down. Undo, or start again.`;
  return String(squareOf(hero)) === String(goal)
    ? `${hero.name} has reached the goal with ${hero.health} health!`
    : undefined;
}
