import { checkOptions } from '../../util/check.js';
import { createRandom } from '../../util/random.js';
import type { Coord } from '../../board/coord.js';
import type { CompassDirection } from './compass.js';
import { BigDarnHero, type GameElt } from './game-elt.js';
import { Horse } from './horse.js';
import { RandomCursedMoveStrategy } from './strategies.js';

/** One step of the story, and how it leaves the one whom its part is about. */
export interface StoryStep {
  /** Statements. Those of all the steps, in order, are a program that prints the story. */
  readonly code: readonly string[];
  /** What they print. */
  readonly lines: readonly string[];
  readonly figure: 'hero' | 'horse' | 'rider';
  readonly at: Coord;
  readonly health: number;
}

/** One of the story's five parts. */
export interface StoryPart {
  readonly title: string;
  readonly steps: readonly StoryStep[];
}

/** Acts out the story that `piecework demo adventure` tells, and returns it unprinted. A `seed` makes the luck repeat. */
export function tellStory(options: { readonly seed?: number } = {}): StoryPart[] {
  checkOptions('options', options, ['seed']);
  return actOut(options.seed);
}

/** Each `note` gives the code for the calls just before it. */
function actOut(seed: number | undefined): StoryPart[] {
  const said: string[] = [];
  const narrate = (line: string): void => void said.push(line);
  const options = { random: seed === undefined ? Math.random : createRandom(seed), narrate };
  const parts: { title: string; steps: StoryStep[] }[] = [];

  const begin = (title: string): void => void parts.push({ title, steps: [] });
  const note = (unit: GameElt, ...code: string[]): void => {
    const figure = unit instanceof Horse ? 'horse' : unit.moveStrat instanceof Horse ? 'rider' : 'hero';
    const at: Coord = [unit.pos.x, unit.pos.y];
    parts[parts.length - 1].steps.push({ code, lines: said.splice(0), figure, at, health: unit.health });
  };
  const print = (name: string, unit: GameElt): string => {
    narrate(unit.toString());
    return `console.log(String(${name}));`;
  };
  const journey = (name: string, unit: GameElt, directions: readonly CompassDirection[]): void => {
    for (const direction of directions) {
      unit.move(direction);
      note(unit, `${name}.move('${direction}');`);
    }
    note(unit, print(name, unit));
  };

  begin('A hero sets out on foot.');
  const thog = new BigDarnHero(5, 3, 'Mighty Thog', options);
  const luck = `const options = { random: ${seed === undefined ? 'Math.random' : `createRandom(${seed})`} };`;
  note(thog, luck, "const thog = new BigDarnHero(5, 3, 'Mighty Thog', options);", print('thog', thog));
  journey('thog', thog, ['N', 'N', 'N', 'W']);

  begin('He moves about, speeds up, and slows down again.');
  journey('thog', thog, ['E', 'S']);
  thog.speedUp();
  note(thog, 'thog.speedUp();');
  journey('thog', thog, ['E', 'N', 'W']);
  thog.slowDown();
  note(thog, 'thog.slowDown();');
  journey('thog', thog, ['S', 'W']);

  begin('A second hero is cursed, and tries to go north.');
  const thondar = new BigDarnHero(options);
  note(thondar, 'const thondar = new BigDarnHero(options);');
  thondar.moveStrat = new RandomCursedMoveStrategy(options);
  note(thondar, 'thondar.moveStrat = new RandomCursedMoveStrategy(options);', print('thondar', thondar));
  journey('thondar', thondar, ['N', 'N', 'N']);

  begin('A horse is its own strategy.');
  const ed = new Horse(4, 1, 'Mr. Ed', options);
  note(ed, "const ed = new Horse(4, 1, 'Mr. Ed', options);", print('ed', ed));
  journey('ed', ed, ['E', 'E', 'S', 'S', 'S', 'S']);

  begin("A horse can be a hero's strategy too.");
  const brunna = new BigDarnHero(2, 6, 'Brunna', options);
  note(brunna, "const brunna = new BigDarnHero(2, 6, 'Brunna', options);");
  const thistle = new Horse(2, 6, 'Thistle', options);
  note(brunna, "const thistle = new Horse(2, 6, 'Thistle', options);");
  brunna.moveStrat = thistle;
  note(brunna, 'brunna.moveStrat = thistle;', print('brunna', brunna));
  journey('brunna', brunna, ['W', 'W', 'W']);
  note(brunna, print('thistle', thistle));
  return parts;
}
