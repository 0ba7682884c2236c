import fc from 'fast-check';
import { betza, destinations, leap, squareName, toBetza, union } from 'piecework';
import { expect, it } from 'vitest';
import { gridRadius, paint } from '../../web/src/pieces/brush.js';
import { CATALOGUE, plainSubject } from '../../web/src/pieces/catalogue.js';
import { FAMILIES } from '../../web/src/pieces/families.js';
import { expectLogToHold } from '../support/trial-code.js';

const FAIRIES = CATALOGUE['Fairy pieces'].filter((_, index) => index % 10 === 0);
const SUBJECTS = [
  ...Object.values(FAMILIES).flat(),
  ...FAIRIES,
  plainSubject('pawn', betza('fmWfcFifmnD')),
  plainSubject('giraffe', leap(1, 4)),
  plainSubject('royal giraffe', union(leap(1, 4), betza('K'))),
];
const squares = fc.tuple(fc.nat(7), fc.nat(7));
const offsets = fc
  .oneof(...[1, 2, 7].map((far) => fc.tuple(fc.integer({ min: -far, max: far }), fc.integer({ min: -far, max: far }))))
  .filter(([dx, dy]) => dx !== 0 || dy !== 0);

const scenesFor = ({ sizeFor = (size) => size }) =>
  fc
    .record({
      size: fc.constantFrom([8, 8], [9, 12]).map(sizeFor),
      at: squares,
      others: fc.dictionary(squares.map(squareName), fc.constantFrom('friend', 'enemy'), { maxKeys: 20, size: 'max' }),
      hasMoved: fc.boolean(),
      health: fc.constantFrom(100, 35),
    })
    .filter(({ at, others }) => !others[squareName(at)]);

it.each(SUBJECTS)('writes a log for $name that runs and gives what it says', (subject) => {
  fc.assert(
    fc.property(scenesFor(subject), fc.array(offsets), (scene, calls) =>
      expectLogToHold(subject.play(scene, calls).code),
    ),
    { numRuns: 20 },
  );
});

it.each(SUBJECTS.filter(({ name }) => name !== 'Cursed hero'))(
  'marks just the squares that $name goes to',
  (subject) => {
    const everySquare = ([width, height]) =>
      Array.from({ length: width * height }, (_, index) => [index % width, Math.floor(index / width)]);
    fc.assert(
      fc.property(scenesFor(subject), (scene) => {
        const { targets, beyond = [], naming } = subject.play(scene, []);
        const nameOf = (at, own = naming) => (own?.square ?? squareName)(at);
        const arrives = ([x, y]) => {
          const after = subject.play(scene, [[x - scene.at[0], y - scene.at[1]]]);
          return nameOf(after.at, after.naming) === nameOf([x, y]);
        };
        const reached = everySquare(scene.size).filter((at) => String(at) !== String(scene.at) && arrives(at));
        expect([...targets, ...beyond].map(String).sort()).toEqual(reached.map(String).sort());
      }),
      { numRuns: 4 },
    );
  },
);

it('makes the design grid large enough for every leap that has an end', () => {
  expect(['N', 'Q', 'FyafsF', 'R6', 'qN', 'R20'].map((text) => gridRadius(betza(text)))).toEqual([4, 4, 4, 6, 6, 7]);
});

it('takes away the bent paths to a clicked square, and adds nothing in their place', () => {
  const brush = { kind: 'leap', mode: 'both', symmetry: 'all' };
  expect(toBetza(paint(betza('FyafsF'), [1, 3], brush))).toBe('F');
  // Two knight's leaps get to this square only by way of a farther one.
  const reached = (movement) => destinations(movement, { from: [0, 0] }).map(String);
  expect(reached(betza('aN'))).toContain('1,1');
  expect(reached(paint(betza('aN'), [1, 1], brush))).not.toContain('1,1');
});

it('builds a piece that Betza cannot say with the library’s functions', () => {
  const scene = { size: [8, 8], at: [0, 0], others: {}, hasMoved: false, health: 100 };
  expect(plainSubject('giraffe', leap(1, 4)).play(scene, []).code).toContain('const movement = leap(1, 4);');
});
