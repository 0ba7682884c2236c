import { createRandom, type Coord } from 'piecework';
import { BigDarnHero, Horse, RandomCursedMoveStrategy, type CompassDirection, type GameElt } from 'piecework/adventure';

/** One step of the story: a line of code, what it said, and where everybody has been so far in this part. */
export interface StoryStep {
  readonly part: number;
  readonly code: string;
  readonly lines: readonly string[];
  readonly trail: readonly Coord[];
  readonly figure: 'hero' | 'horse' | 'rider';
  readonly health: number;
}

/** The headings of the story's five parts. */
export const PARTS = [
  'A hero sets out on foot',
  'He speeds up, and slows down again',
  'A second hero is cursed',
  'A horse is its own strategy',
  'A horse can be a hero’s strategy too',
];

const SEED = 4;

/** Acts the story out with the real classes, and records each step. The luck is the same every time. */
export function tellStory(): StoryStep[] {
  const steps: StoryStep[] = [];
  const said: string[] = [];
  const options = { random: createRandom(SEED), narrate: (line: string) => void said.push(line) };
  let part = -1;
  const begin = (
    name: string,
    unit: GameElt,
  ): { note: (code: string, ...lines: string[]) => void; go: (...ways: CompassDirection[]) => void } => {
    const trail: Coord[] = [];
    part++;
    const note = (code: string, ...lines: string[]): void => {
      trail.push([unit.pos.x, unit.pos.y]);
      const figure = unit instanceof Horse ? 'horse' : unit.moveStrat instanceof Horse ? 'rider' : 'hero';
      steps.push({ part, code, lines: [...said.splice(0), ...lines], trail: [...trail], figure, health: unit.health });
    };
    const go = (...ways: CompassDirection[]): void => {
      for (const [index, way] of ways.entries()) {
        unit.move(way);
        note(`${name}.move('${way}');`, ...(index === ways.length - 1 ? [unit.toString()] : []));
      }
    };
    return { note, go };
  };

  const thog = new BigDarnHero(5, 3, 'Mighty Thog', options);
  const walk = begin('thog', thog);
  walk.note("const thog = new BigDarnHero(5, 3, 'Mighty Thog');", thog.toString());
  walk.go('N', 'N', 'N', 'W');

  const run = begin('thog', thog);
  run.note('String(thog);', thog.toString());
  run.go('W', 'S');
  thog.speedUp();
  run.note('thog.speedUp();');
  run.go('E', 'N', 'E');
  thog.slowDown();
  run.note('thog.slowDown();');
  run.go('S', 'W');

  const thondar = new BigDarnHero(0, 0, 'Thondar', options);
  const curse = begin('thondar', thondar);
  curse.note("const thondar = new BigDarnHero(0, 0, 'Thondar');", thondar.toString());
  thondar.moveStrat = new RandomCursedMoveStrategy(options);
  curse.note('thondar.moveStrat = new RandomCursedMoveStrategy();');
  curse.go('N', 'N', 'N');

  const ed = new Horse(4, 1, 'Mr. Ed', options);
  const gallop = begin('ed', ed);
  gallop.note("const ed = new Horse(4, 1, 'Mr. Ed');", ed.toString());
  gallop.go('E', 'E', 'S', 'S', 'S', 'S');

  const brunna = new BigDarnHero(2, 6, 'Brunna', options);
  const thistle = new Horse(2, 6, 'Thistle', options);
  const ride = begin('brunna', brunna);
  ride.note("const brunna = new BigDarnHero(2, 6, 'Brunna');", brunna.toString());
  brunna.moveStrat = thistle;
  ride.note("brunna.moveStrat = new Horse(2, 6, 'Thistle');");
  ride.go('W', 'W', 'W');
  ride.note('String(brunna.moveStrat);', thistle.toString());
  return steps;
}
