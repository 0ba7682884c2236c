import fc from 'fast-check';
import { betza, createRandom, destinations, leap, reach, route, slide } from 'piecework';
import { describe, expect, it } from 'vitest';
import { errorOf } from '../support/errors.js';

const [king, wazir, knight, rook] = ['K', 'W', 'N', 'R'].map(betza);

/** Options for a drawn map, top row first: `#` is a wall, and a digit a cost. */
function drawn(...rows) {
  const cost = (x, y) => ({ '#': Infinity, '.': 1 })[rows.at(-1 - y)[x]] ?? Number(rows.at(-1 - y)[x]);
  return { size: [rows[0].length, rows.length], cost };
}

describe('route', () => {
  it('gives the same answer twice', () => {
    const query = { from: [0, 0], to: [3, 2], ...drawn('.#..', '.#.#', '....') };
    expect(route(wazir, query).cost).toBe(5);
    expect(route(wazir, query)).toEqual(route(wazir, query));
  });

  it('goes nowhere at no cost', () => {
    expect(route(king, { from: [2, 2], to: [2, 2] })).toEqual({ path: [[2, 2]], cost: 0 });
  });

  it('leaves a square that is marked blocked', () => {
    expect(route(wazir, { from: [0, 0], to: [2, 0], ...drawn('#..') }).cost).toBe(2);
  });

  it.each([1, 2])('takes a king along the straight row at cost %d a square', (price) => {
    const { path } = route(king, { from: [0, 1], to: [4, 1], size: [5, 3], cost: () => price });
    expect(path).toEqual([0, 1, 2, 3, 4].map((x) => [x, 1]));
  });

  it('takes a knight from corner to corner in six moves', () => {
    expect(route(knight, { from: [0, 0], to: [7, 7], size: [8, 8] }).cost).toBe(6);
  });

  it('stops slides and lame leaps at a wall, and lets true leaps and hoppers over', () => {
    const costOf = (text) => route(betza(text), { from: [0, 0], to: [2, 0], ...drawn('.#.') })?.cost;
    expect(['R', 'nD', 'D', 'gR', 'pR', 'cD'].map(costOf)).toEqual([undefined, undefined, 1, 1, 1, undefined]);
  });

  it('crosses the unbounded plane without filling it', () => {
    expect(route(wazir, { from: [0, 0], to: [-3000, 2000], limit: 20_000 }).cost).toBe(5000);
  });

  it('tells running out of squares from there being no route', () => {
    expect(errorOf(() => route(leap(1, 1), { from: [0, 0], to: [0, 1], limit: 500 })).code).toBe('search-limit');
    expect(route(leap(1, 1), { from: [0, 0], to: [0, 1], size: [8, 8] })).toBeUndefined();
    expect(errorOf(() => route(rook, { from: [0, 0], to: [0, 1] })).code).toBe('needs-size');
  });

  it('looks at each square only a few times when a slider cannot arrive', () => {
    let looks = 0;
    route(slide('diagonal'), { from: [0, 0], to: [0, 1], size: [300, 300], cost: () => (looks++, 1) });
    expect(looks).toBeLessThan(10 * 300 * 300);
  });

  it('stops in range of a goal', () => {
    const map = { from: [0, 0], to: [4, 2], ...drawn('..#..', '.....', '.....') };
    expect(route(wazir, { ...map, within: 2 }).cost).toBe(4);
    expect(route(wazir, { ...map, within: rook }).path.at(-1)).toEqual([4, 0]);
  });

  it('goes as near as it can', () => {
    const found = route(wazir, { from: [0, 0], to: [4, 0], closest: true, ...drawn('...#.') });
    expect(found).toEqual({
      path: [
        [0, 0],
        [1, 0],
        [2, 0],
      ],
      cost: 2,
      partial: true,
    });
  });

  it.each([0.5, NaN, -1, undefined, '2'])('refuses a cost of %s', (price) => {
    expect(errorOf(() => route(king, { from: [0, 0], to: [1, 1], cost: () => price })).message).toContain('cost(');
  });

  it.each([{ to: [] }, { to: [9, 0] }, { within: -1 }, { within: null }, { goal: [1, 1] }, { limit: 0 }])(
    'refuses %j',
    (bad) => {
      expect(errorOf(() => route(king, { from: [0, 0], to: [1, 1], size: [8, 8], ...bad })).code).toBe(
        'invalid-argument',
      );
    },
  );
});

describe('reach', () => {
  it('lists the start and then the cheapest squares', () => {
    expect(reach(wazir, { from: [0, 0], budget: 3, ...drawn('.2.1') })).toEqual([
      { at: [0, 0], cost: 0 },
      { at: [1, 0], cost: 2 },
      { at: [2, 0], cost: 3 },
    ]);
  });

  it('looks at the same squares on a huge map as on a small one', () => {
    const looksOn = (side) => {
      let looks = 0;
      reach(king, { from: [30, 30], budget: 4, size: [side, side], cost: () => (looks++, 1) });
      return looks;
    };
    expect(looksOn(4096)).toBe(looksOn(64));
  });

  it.each([-1, NaN, undefined])('refuses a budget of %s', (budget) => {
    expect(errorOf(() => reach(king, { from: [0, 0], budget })).message).toContain('budget');
  });
});

describe('against brute force', () => {
  const PIECES = 'W K N R B Q nN nNN NN fsW gQ pRF mRcpR WcR R2nD fWifnD CF lWfR pB3W'.split(' ');

  function scene(seed) {
    const random = createRandom(seed);
    const pick = (count) => Math.floor(random() * count);
    const size = [1 + pick(12), 1 + pick(12)];
    const square = () => [pick(size[0]), pick(size[1])];
    const prices = Array.from({ length: 144 }, () => [1, 1, 1, 1.5, 2, 5, Infinity, Infinity][pick(8)]);
    const options = { from: square(), size, facing: pick(2) ? 'UP' : 'DOWN', firstMove: pick(2) === 1 };
    const goals = Array.from({ length: [1, 1, 2, 12][pick(4)] }, square);
    return {
      movement: betza(PIECES[pick(PIECES.length)]),
      options: { ...options, cost: (x, y) => prices[y * 12 + x] },
      goals,
      pick,
    };
  }

  function movesFrom(movement, { from, size, facing, firstMove, cost }, at) {
    const occupant = (x, y) => (cost(x, y) === Infinity && String([x, y]) !== String(from) ? 'friend' : undefined);
    return destinations(movement, {
      from: at,
      size,
      facing,
      occupant,
      firstMove: firstMove && String(at) === String(from),
    });
  }

  /** Relaxes every move until nothing improves. */
  function cheapest(movement, options) {
    const best = new Map([[String(options.from), { at: options.from, cost: 0 }]]);
    for (let changed = true; changed;) {
      changed = false;
      for (const { at, cost } of best.values()) {
        for (const next of movesFrom(movement, options, at)) {
          const total = cost + options.cost(...next);
          if (total >= (best.get(String(next))?.cost ?? Infinity)) continue;
          best.set(String(next), { at: next, cost: total });
          changed = true;
        }
      }
    }
    return [...best.values()];
  }

  it('route is the cheapest, and its path can be walked', () => {
    const property = fc.property(fc.nat(), (seed) => {
      const { movement, options, goals, pick } = scene(seed);
      const within = [undefined, undefined, 1, 3, betza('Q2')][pick(5)];
      const ends = ([x, y]) =>
        goals.some((goal) => {
          if (typeof within !== 'object') return Math.abs(goal[0] - x) + Math.abs(goal[1] - y) <= (within ?? 0);
          const wall = (at) => options.cost(...at) === Infinity && String(at) !== String(options.from);
          const occupant = (...at) => (String(at) === String(goal) ? 'enemy' : wall(at) ? 'friend' : undefined);
          return destinations(within, { from: [x, y], size: options.size, occupant })
            .map(String)
            .includes(String(goal));
        });
      const all = cheapest(movement, options);
      const least = Math.min(...all.filter(({ at }) => ends(at)).map(({ cost }) => cost));
      expect(route(movement, { ...options, to: goals, within })?.cost ?? Infinity).toBe(least);

      const { path, cost, partial } = route(movement, { ...options, to: goals, within, closest: true });
      path.slice(1).forEach((at, index) => expect(movesFrom(movement, options, path[index])).toContainEqual(at));
      expect([path[0], cost]).toEqual([options.from, path.slice(1).reduce((sum, at) => sum + options.cost(...at), 0)]);
      const gap = ([x, y]) => Math.min(...goals.map((goal) => (goal[0] - x) ** 2 + (goal[1] - y) ** 2));
      if (least < Infinity) expect([ends(path.at(-1)), partial]).toEqual([true, undefined]);
      else expect([gap(path.at(-1)), partial]).toEqual([Math.min(...all.map(({ at }) => gap(at))), true]);
    });
    fc.assert(property, { numRuns: 400 });
  });

  it('reach is every square within the budget', () => {
    const property = fc.property(fc.nat(), (seed) => {
      const { movement, options, pick } = scene(seed);
      const budget = [0, 1, 2.5, 6, Infinity][pick(5)];
      const listed = (squares) => squares.map(({ at, cost }) => `${at} ${cost}`).sort();
      const expected = cheapest(movement, options).filter(({ cost }) => cost <= budget);
      expect(listed(reach(movement, { ...options, budget }))).toEqual(listed(expected));
    });
    fc.assert(property, { numRuns: 300 });
  });
});
