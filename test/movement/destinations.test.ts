import fc from 'fast-check';
import { betza, destinations, leap, slide } from 'piecework';
import { expect, test } from 'vitest';
import { errorOf } from '../support/errors.js';
import { anyMovement, reached } from '../support/movements.js';

/** The squares between a lame leap's ends: straight until the rest is diagonal, then diagonal. */
function between([x, y], [toX, toY]) {
  const [wide, tall] = [Math.abs(toX - x), Math.abs(toY - y)];
  if (Math.max(wide, tall) === 1) return [];
  const next = [x + (wide >= tall ? Math.sign(toX - x) : 0), y + (tall >= wide ? Math.sign(toY - y) : 0)];
  return [next, ...between(next, [toX, toY])];
}

/** Asks of one square whether one leap gets there, straight from the definitions. */
function gets(each, to, { from, facing, firstMove, occupant }) {
  const sign = facing === 'UP' ? 1 : -1;
  const line = Array.from({ length: 10 }, (_, n) => [from[0] + n * sign * each.dx, from[1] + n * sign * each.dy]);
  const count = line.findIndex((square) => String(square) === String(to));
  if (count < 1 || (each.range !== 'unlimited' && count > each.range) || (each.firstMove && !firstMove)) return false;
  const target = occupant(...to);
  if (target === 'friend' || each.mode === (target ? 'move' : 'capture')) return false;
  const taken = (square) => occupant(...square) !== undefined;
  const inTheWay = line.slice(1, count).filter(taken).length;
  if (each.passage === 'plain') return inTheWay === 0;
  if (each.passage === 'cannon') return inTheWay === 1;
  if (each.passage === 'grasshopper') return inTheWay === 1 && taken(line[count - 1]);
  return inTheWay === 0 && !line.slice(0, count).some((square, n) => between(square, line[n + 1]).some(taken));
}

test('agrees with asking about every square in turn', () => {
  const side = fc.integer({ min: 1, max: 9 });
  const occupants = fc.constantFrom(undefined, undefined, undefined, undefined, 'friend', 'enemy');
  const scene = fc.record({
    movement: fc.oneof(anyMovement(1, 30), anyMovement(2, 30), anyMovement(4, 30)),
    size: fc.tuple(side, side),
    place: fc.nat(80),
    cells: fc.array(occupants, { minLength: 81, maxLength: 81 }),
    facing: fc.constantFrom('UP', 'DOWN'),
    firstMove: fc.boolean(),
  });
  fc.assert(
    fc.property(scene, ({ movement, size, place, cells, facing, firstMove }) => {
      const squares = Array.from({ length: size[0] * size[1] }, (_, n) => [n % size[0], Math.floor(n / size[0])]);
      const occupant = (x, y) => {
        if (x < 0 || y < 0 || x >= size[0] || y >= size[1]) throw new Error('Asked about a square off the board');
        return cells[y * 9 + x];
      };
      const options = { from: squares[place % squares.length], size, facing, firstMove, occupant };
      const expected = squares.filter((to) => movement.leaps.some((each) => gets(each, to, options)));
      expect(destinations(movement, options).map(String).sort()).toEqual(expected.map(String).sort());
    }),
    { numRuns: 1000 },
  );
});

test('facing down is a half turn, not a mirror', () => {
  expect(reached('frF', 'd4', { facing: 'DOWN' })).toBe('c3');
});

test('first moves count only when asked for', () => {
  expect(reached('fWifD', 'd2')).toBe('d3');
  expect(reached('fWifD', 'd2', { firstMove: true })).toBe('d3 d4');
});

test('the plane has negative squares', () => {
  expect(destinations(slide('left', { upTo: 2 }), { from: [1, 0] })).toEqual([
    [0, 0],
    [-1, 0],
  ]);
});

test('on the plane, what would never end is refused', () => {
  expect(errorOf(() => destinations(betza('R'), { from: [0, 0] })).code).toBe('needs-size');
  expect(errorOf(() => destinations(betza('R999999999'), { from: [0, 0] })).code).toBe('limit-exceeded');
  expect(errorOf(() => destinations(leap(1e9, 0, { lame: true }), { from: [0, 0] })).code).toBe('limit-exceeded');
});

test('the largest board is 4096×4096', () => {
  expect(destinations(betza('Q'), { from: [0, 0], size: [4096, 4096] })).toHaveLength(3 * 4095);
  expect(errorOf(() => destinations(betza('Q'), { from: [0, 0], size: [4097, 1] })).code).toBe('limit-exceeded');
});

test.for([
  ['options', undefined],
  ['options', { from: [0, 0], board: [8, 8] }],
  ['from', { from: 'a1' }],
  ['from', { from: [8, 0], size: [8, 8] }],
  ['size', { from: [0, 0], size: [0, 8] }],
  ['facing', { from: [0, 0], facing: 'up' }],
  ['firstMove', { from: [0, 0], firstMove: 'yes' }],
  ['occupant', { from: [0, 0], occupant: {} }],
  ['occupant(0, 1)', { from: [0, 0], occupant: () => true }],
])('names a bad %s', ([path, options]) => {
  expect(errorOf(() => destinations(betza('fW'), options)).problems).toMatchObject([{ path }]);
});
