import { describe, expect, it } from 'vitest';
import { parseScenario, scenarios } from 'piecework/adventure';

const QUIET = { seed: 1, narrate: () => {} };
const TEXT = 'piecework scenario 1\nhero: Thog at 0 0\nhealth: 15\nhorse: Ed at 0 1\ngoal: 2 1\nmap:\n.#.\n.,=\n';

describe('parseScenario', () => {
  it('builds the world that is drawn', () => {
    const { world, hero, goal } = parseScenario(TEXT, QUIET);
    expect(world.units.map(String)).toEqual(['Thog the Hero (0, 0)', 'Ed the Horse (0, 1)']);
    expect([hero.health, goal, world.size]).toEqual([15, [2, 1], [3, 2]]);
    expect([world.terrainAt([1, 1]).name, world.terrainAt([1, 0]).name]).toEqual(['wall', 'mud']);
  });

  it('reads a file as people save it', () => {
    const untidy =
      '\ufeff\r\nPiecework Scenario 1 \r\n// mine\r\nMAP:\r\n  . # . \r\n\r\n  . , =\t\r\n' +
      'Hero : Thog AT (0, 0)\r\nHEALTH:15\r\nHorse: Ed at 0,1\r\nGoal: 2 1';
    expect(parseScenario(untidy, QUIET).world.save()).toBe(parseScenario(TEXT, QUIET).world.save());
  });

  it.each([
    ['.,=', ' .?=', 'invalid-map', 8, 3],
    ['Thog at 0 0', 'Thog at 1 1', 'invalid-scenario', 2, 15],
    ['Ed at 0 1', 'Ed at 0 2', 'invalid-scenario', 4, 14],
    ['Ed at', 'Thog at', 'invalid-scenario', 4, 8],
    ['goal: 2 1', 'goal: 1 1', 'invalid-scenario', 5, 7],
    ['goal: 2 1', 'horse: Al at 0 1', 'invalid-scenario', 5, 14],
    ['goal: 2 1', 'health: 5', 'invalid-scenario', 5, 1],
    ['health: 15', 'helth: 15', 'invalid-scenario', 3, 1],
    ['health: 15', 'health: 0', 'invalid-scenario', 3, 9],
    ['scenario 1', 'scenario 2', 'unsupported-version', 1, 1],
  ])('refuses %j changed to %j, with its place', (before, after, code, line, column) => {
    expect(() => parseScenario(TEXT.replace(before, after))).toThrow(
      expect.objectContaining({ code, problems: [expect.objectContaining({ line, column })] }),
    );
  });

  it('names a missing part and an unknown option', () => {
    expect(() => parseScenario(TEXT.replace('goal: 2 1', ''))).toThrow('has no goal');
    expect(() => parseScenario(TEXT, { sead: 1 })).toThrow('Did you mean "seed"');
  });
});

describe.each(Object.keys(scenarios))('%s', (name) => {
  it('has a fastest way and a safer, longer one', () => {
    const { world, hero, goal } = parseScenario(scenarios[name], QUIET);
    const [fastest, safest] = ['moves', 'harm'].map((by) => world.plan(hero, goal, { by }));
    expect(fastest.moves).toBeLessThan(safest.moves);
    expect(safest.harm).toBeLessThan(fastest.harm / 2);
  });

  it('is won more often by the safest way', () => {
    const wins = (by) =>
      Array.from({ length: 40 }, (_, seed) => parseScenario(scenarios[name], { ...QUIET, seed })).filter(
        ({ world, hero, goal }) => world.follow(hero, world.plan(hero, goal, { by }).steps) && hero.health > 0,
      ).length;
    expect(wins('harm')).toBeGreaterThan(Math.max(20, wins('moves')));
  });
});
