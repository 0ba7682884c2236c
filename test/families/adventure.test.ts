import { BigDarnHero, Gait, GameElt, Horse, Position, RunMoveStrategy, WalkMoveStrategy } from 'piecework/adventure';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { errorOf } from '../support/errors.js';
import { at, expectMalformed, expectReadOnly, scripted } from './support.js';

class Crate extends GameElt {}

afterEach(() => vi.restoreAllMocks());

describe('Position', () => {
  it('is mutable, and prints', () => {
    const p = new Position(1, 2);
    p.x += 2;
    p.y = 17;
    expect([String(p), JSON.stringify(p), String(new Position())]).toEqual(['(3, 17)', '{"x":3,"y":17}', '(0, 0)']);
  });

  it('holds only whole numbers', () => {
    const p = new Position(1, 2);
    for (const value of [0.5, NaN, Infinity, '3', null, undefined]) {
      expectMalformed(() => new Position(value, 0), 'x', 'whole number');
      expectMalformed(() => new Position(0, value), 'y', 'whole number');
      expectMalformed(() => (p.x = value), 'x', 'whole number');
      expectMalformed(() => (p.y = value), 'y', 'whole number');
    }
    expect(at(p)).toEqual([1, 2]);
  });
});

describe.each([
  { Kind: Crate, name: 'Stranger', title: '' },
  { Kind: BigDarnHero, name: 'Thondar', title: ' the Hero' },
  { Kind: Horse, name: 'Mr. Ed', title: ' the Horse' },
])('$Kind.name as a GameElt', ({ Kind, name, title }) => {
  it('has both constructor forms', () => {
    expect(Object.getPrototypeOf(Kind)).toBe(GameElt);
    for (const elt of [new Kind(), new Kind(scripted().options)]) {
      expect([elt.name, at(elt.pos), elt.health, String(elt)]).toEqual([name, [0, 0], 100, `${name}${title} (0, 0)`]);
    }
    const elt = new Kind(3, 17, 'Ash');
    expect([elt.name, at(elt.pos), elt.health, String(elt)]).toEqual(['Ash', [3, 17], 100, `Ash${title} (3, 17)`]);
    expectReadOnly(elt, ['name', 'pos']);
    elt.pos.x = -4;
    expect(String(elt)).toBe(`Ash${title} (-4, 17)`);
  });

  it('clamps its health', () => {
    const elt = new Kind();
    for (const [given, kept] of [
      [40, 40],
      [101, 100],
      [-1, 0],
      [Infinity, 100],
      [-0, 0],
      [7, 7],
    ]) {
      elt.health = given;
      expect(elt.health).toBe(kept);
    }
    for (const value of [NaN, 2.5, '50', null, 5n])
      expectMalformed(() => (elt.health = value), 'health', 'whole number');
    expect(elt.health).toBe(7);
  });

  it('calls move and then chanceToFall, once each, on any object that has the two', () => {
    const { options, lines } = scripted();
    const elt = new Kind(0, 0, 'Mighty Thog', options);
    const calls = [];
    elt.moveStrat = {
      move(p, direction) {
        calls.push(['move', p === elt.pos, direction]);
        p.x += 3;
      },
      chanceToFall: () => calls.push(['chanceToFall']) > 2,
    };
    expect([elt.move('W'), elt.health, lines]).toEqual([true, 100, []]);
    expect(calls).toEqual([['move', true, 'W'], ['chanceToFall']]);
    expect([elt.move('N'), elt.health, at(elt.pos)]).toEqual([true, 95, [6, 0]]);
    expect(lines).toEqual(['Mighty Thog falls and loses 5 health (95 left).']);
  });

  it('goes on at 0 health', () => {
    const elt = new Kind(scripted(0).options);
    elt.health = 3;
    elt.move('N');
    const { y } = elt.pos;
    expect([elt.health, elt.move('N'), elt.pos.y]).toEqual([0, true, 2 * y]);
  });

  it('uses the console and Math.random by default', () => {
    const elt = new Kind();
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});
    vi.spyOn(Math, 'random').mockReturnValue(0);
    elt.move('N');
    expect(log.mock.calls).toEqual([
      [expect.stringContaining('from (0, 0)')],
      [`${name} falls and loses 5 health (95 left).`],
    ]);
  });

  it('keeps control characters in a name off the terminal', () => {
    const { options, lines } = scripted(0);
    const elt = new Kind(0, 0, 'a\u001b[2J', options);
    elt.move('N');
    expect([...lines, String(elt)].join()).not.toContain('\u001b');
  });

  it('throws for malformed arguments, and changes nothing', () => {
    expectMalformed(() => new Kind(0.5, 0, 'Ash'), 'x', 'whole number');
    expectMalformed(() => new Kind(new Position(1, 2)), 'x', 'whole number');
    expectMalformed(() => new Kind(1), 'y', 'whole number');
    expectMalformed(() => new Kind(1, 2), 'name', 'non-empty string');
    expectMalformed(() => new Kind(1, 2, ''), 'name', 'non-empty string');
    for (const options of ['Ash', null, { seed: 1 }])
      expectMalformed(() => new Kind(options), 'options', 'random and narrate');
    expectMalformed(() => new Kind(1, 2, 'Ash', { random: 0.5 }), 'random', 'a function');
    expectMalformed(() => new Kind({ narrate: null }), 'narrate', 'a function');

    const { options, lines } = scripted(0);
    const elt = new Kind(options);
    const strategy = elt.moveStrat;
    for (const direction of ['n', 'UP', 0, undefined])
      expectMalformed(() => elt.move(direction), 'direction', '"N", "S", "E" or "W"');
    for (const value of [null, { move() {} }, { chanceToFall() {} }, RunMoveStrategy]) {
      expectMalformed(() => (elt.moveStrat = value), 'moveStrat', 'chanceToFall()');
    }
    expect([at(elt.pos), elt.health, lines, elt.moveStrat === strategy]).toEqual([[0, 0], 100, [], true]);
  });

  it('throws when chanceToFall gives a chance instead of an answer', () => {
    const elt = new Kind();
    elt.moveStrat = { move() {}, chanceToFall: () => 0.05 };
    expectMalformed(() => elt.move('N'), 'chanceToFall()', 'true or false');
  });
});

it('GameElt and Gait are abstract', () => {
  expect(errorOf(() => new GameElt()).message).toContain('GameElt is abstract');
  expect(errorOf(() => new Gait()).message).toContain('Gait is abstract');
});

describe('BigDarnHero', () => {
  it('starts with a walk of its own', () => {
    const [first, second] = [new BigDarnHero(), new BigDarnHero(1, 1, 'Ash')];
    for (const hero of [first, second]) expect(hero.moveStrat).toBeInstanceOf(WalkMoveStrategy);
    expect(first.moveStrat).not.toBe(second.moveStrat);
  });

  it('speeds up and slows down, passing on random and narrate', () => {
    const { options, lines } = scripted(0, 0.07, 0.07, 0);
    const hero = new BigDarnHero(options);
    hero.move('N');
    hero.speedUp();
    expect(hero.moveStrat).toBeInstanceOf(RunMoveStrategy);
    hero.move('N');
    hero.slowDown();
    expect(hero.moveStrat).toBeInstanceOf(WalkMoveStrategy);
    hero.move('N');
    hero.move('N');
    expect([at(hero.pos), hero.health]).toEqual([[0, 8], 85]);
    expect(lines.map((line) => line.split(' ')[0]).join(' ')).toBe(
      'Walking Thondar Running Thondar Walking Walking Thondar',
    );
  });
});
