import { destinations, leap, slide, step } from 'piecework';
import { BigDarnHero, createRandom, Gait, Horse, Position } from 'piecework/adventure';
import { RandomCursedMoveStrategy, RunMoveStrategy, WalkMoveStrategy } from 'piecework/adventure';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { errorOf } from '../support/errors.js';
import { at, expectMalformed, expectReadOnly, scripted, sorted } from './support.js';

const STEPS = { N: [0, 1], S: [0, -1], E: [1, 0], W: [-1, 0] };

afterEach(() => vi.restoreAllMocks());

describe.each([
  { Kind: WalkMoveStrategy, distance: 1, from: [7, 1], direction: 'N', says: 'Walking from (7, 1) to (7, 2).' },
  {
    Kind: RunMoveStrategy,
    distance: 5,
    from: [9, 3],
    direction: 'W',
    says: 'Running from (9, 3) to (4, 3). Boy my mighty thews are tired.',
  },
  {
    Kind: Horse,
    distance: 10,
    from: [5, 0],
    direction: 'W',
    says: 'Mr. Ed gallops like the wind from (5, 0) to (-5, 0).',
  },
])('$Kind.name', ({ Kind, distance, from, direction, says }) => {
  it(`goes ${distance} each way, as its movement says`, () => {
    const strategy = new Kind(scripted().options);
    const reached = Object.entries(STEPS).map(([way, [dx, dy]]) => {
      const p = new Position(2, -3);
      expect(strategy.move(p, way)).toBeUndefined();
      expect(at(p)).toEqual([2 + dx * distance, -3 + dy * distance]);
      return at(p);
    });
    expect(sorted(destinations(strategy.movement, { from: [2, -3] }))).toEqual(sorted(reached));
  });

  it('says its line', () => {
    const { options, lines } = scripted();
    new Kind(options).move(new Position(...from), direction);
    expect(lines).toEqual([says]);
  });
});

describe.each([
  { Kind: WalkMoveStrategy, chance: 1 / 20 },
  { Kind: RunMoveStrategy, chance: 1 / 10 },
  { Kind: RandomCursedMoveStrategy, chance: 1 / 2 },
  { Kind: Horse, chance: 1 / 30 },
])('$Kind.name as a MoveStrategy', ({ Kind, chance }) => {
  it('falls exactly when random() is under its chance', () => {
    const strategy = new Kind(scripted(0, chance - 1e-9, chance).options);
    expect([0, 1, 2, 3].map(() => strategy.chanceToFall())).toEqual([true, true, false, false]);
    expect(strategy.fallChance).toBe(chance);
    expectReadOnly(strategy, ['fallChance', 'movement']);
  });

  it('works with no arguments, printing to the console', () => {
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});
    new Kind().move(new Position(1, 1), 'N');
    expect(log.mock.calls).toEqual([[expect.stringContaining('from (1, 1) to')]]);
  });

  it('obeys the movement and fallChance of a subclass', () => {
    class Changed extends Kind {
      movement = leap(3, 0);
      fallChance = 1;
    }
    const hero = new BigDarnHero(scripted().options);
    hero.moveStrat = new Changed(scripted().options);
    hero.move('W');
    expect([at(hero.pos), hero.health]).toEqual([[-3, 0], 95]);
  });

  it('throws for malformed arguments, and changes nothing', () => {
    const { options, lines } = scripted();
    const p = new Position(1, 1);
    expectMalformed(() => new Kind(options).move({ x: 1, y: 1 }, 'N'), 'p', 'a Position');
    expectMalformed(() => new Kind(options).move(p, 'NE'), 'direction', '"N", "S", "E" or "W"');
    expectMalformed(() => new Kind(options).move(p), 'direction', '"N", "S", "E" or "W"');
    expectMalformed(() => new Kind({ narate() {} }), 'options', 'Did you mean "narrate"');
    for (const value of [1, -0.1, NaN, undefined]) {
      expectMalformed(() => new Kind({ random: () => value }).chanceToFall(), 'random()', '[0, 1)');
    }
    expect([at(p), lines]).toEqual([[1, 1], []]);
  });
});

describe('RandomCursedMoveStrategy', () => {
  function curse(draws, asked = 'E') {
    const { options, lines } = scripted(...draws);
    const p = new Position(2, 3);
    new RandomCursedMoveStrategy(options).move(p, asked);
    return { offset: [p.x - 2, p.y - 3], lines };
  }

  it('says its line', () => {
    expect(curse([0, 0.9575]).lines).toEqual([
      'I moved from (2, 3) to (2, 961), truly, I am accursed and shall never get to class on time.',
    ]);
  });

  it('gives each direction a quarter of the luck, whichever was asked', () => {
    for (const asked of Object.keys(STEPS)) {
      const offsets = [0, 0.249, 0.25, 0.499, 0.5, 0.749, 0.75, 0.999].map((draw) => curse([draw, 0], asked).offset);
      expect(offsets).toEqual(Object.values(STEPS).flatMap((offset) => [offset, offset]));
    }
  });

  it('goes from 1 to 1,000', () => {
    const distances = [0, 0.0009, 0.0011, 0.5005, 1 - Number.EPSILON].map((draw) => curse([0, draw]).offset[1]);
    expect(distances).toEqual([1, 1, 2, 501, 1000]);
  });
});

describe('Horse', () => {
  it('is its own strategy', () => {
    for (const horse of [new Horse(), new Horse(4, 1, 'Ash')]) expect(horse.moveStrat).toBe(horse);
  });

  it('moves itself 10, not 20, and is hurt by its own fall', () => {
    const { options, lines } = scripted(0);
    const horse = new Horse(4, 1, 'Mr. Ed', options);
    expect([horse.move('E'), at(horse.pos)]).toEqual([true, [14, 1]]);
    expect(lines).toEqual([
      'Mr. Ed gallops like the wind from (4, 1) to (14, 1).',
      'Mr. Ed falls and loses 5 health (95 left).',
    ]);
  });

  it("ends on its rider's square with a Position of its own, and a fall hurts only the rider", () => {
    const rider = new BigDarnHero(2, 6, 'Ash', scripted().options);
    const horse = new Horse(50, 50, 'Mr. Ed', scripted(0).options);
    rider.moveStrat = horse;
    rider.move('W');
    expect([at(rider.pos), at(horse.pos), rider.health, horse.health]).toEqual([[-8, 6], [-8, 6], 95, 100]);
    horse.move('N');
    expect([at(rider.pos), at(horse.pos)]).toEqual([
      [-8, 6],
      [-8, 16],
    ]);
  });
});

describe('a new Gait', () => {
  function gait(movement, fallChance = 0) {
    const { options, lines } = scripted();
    class Custom extends Gait {
      movement = movement;
      fallChance = fallChance;
      describe(from, to) {
        return `${from} > ${to}`;
      }
    }
    return { strategy: new Custom(options), lines };
  }

  it('goes as far as its movement reaches, in a straight line', () => {
    const { strategy, lines } = gait(slide('any', { upTo: 3 }));
    strategy.move(new Position(0, 0), 'S');
    expect(lines).toEqual(['(0, 0) > (0, -3)']);
  });

  it('is told what is wrong with its data', () => {
    const p = new Position(0, 0);
    expect(errorOf(() => gait(step('sideways')).strategy.move(p, 'N')).message).toContain('toward "N"');
    expect(errorOf(() => gait(slide('any')).strategy.move(p, 'N')).code).toBe('needs-size');
    expectMalformed(() => gait(step('any'), 20).strategy.chanceToFall(), 'fallChance', '0 to 1');
    expectMalformed(() => new (class extends Gait {})().move(p, 'N'), 'describe', 'a method');
    expect(at(p)).toEqual([0, 0]);
  });
});

it('createRandom repeats a story, from a seed or from a restored state', () => {
  function story(random) {
    const { options, lines } = scripted();
    const hero = new BigDarnHero(options);
    hero.moveStrat = new RandomCursedMoveStrategy({ ...options, random });
    for (const direction of 'NSEW') hero.move(direction);
    return lines;
  }
  const random = createRandom(7);
  const first = story(random);
  const state = random.getState();
  const second = story(random);
  random.setState(state);
  expect(story(createRandom(7))).toEqual(first);
  expect(story(random)).toEqual(second);
  expect(second).not.toEqual(first);
});
