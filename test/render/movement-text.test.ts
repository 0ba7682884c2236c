import fc from 'fast-check';
import { betza, destinations, leap, union } from 'piecework';
import { movementText } from 'piecework/render';
import { expect, test } from 'vitest';
import { errorOf } from '../support/errors.js';
import { anyMovement } from '../support/movements.js';

/** The cells of a diagram without its labels, top row first. */
function cellsOf(text) {
  const rows = text.split('\n\n')[0].split('\n').slice(0, -1);
  return rows.map((row) => row.trim().split(/ +/).slice(1));
}

const pictureOf = (movement, options) => cellsOf(movementText(movement, options)).map((row) => row.join(''));

test('moves, captures and first moves are told apart, and the legend has just those', () => {
  expect(movementText(betza('fmWfcFifmnD'), { size: [3, 3], from: [1, 0] }).split('\n')).toEqual([
    '3  . i .',
    '2  x o x',
    '1  . @ .',
    '   a b c',
    '',
    '@  the piece, facing up',
    'o  moves only',
    'x  captures only',
    'i  first move: moves only',
    'A piece on b2 would block a longer leap.',
  ]);
});

test('a lame leaper shows what blocks it', () => {
  expect(pictureOf(betza('nN'), { size: [5, 5] })).toEqual(['.*.*.', '*.#.*', '.#@#.', '*.#.*', '.*.*.']);
});

test.for([
  ['mRcpR', 0, '@oHxxxx'],
  ['gR', 0, '@.H*...'],
  ['gR', 2, '*H@.H*.'],
  ['gR', 1, '.@.H*..'],
  ['pR2', 0, '@H*....'],
  ['gDD', 0, '@...H.*'],
  ['DgR', 0, '@H*....'],
])('the hopper %s on file %i gets a hurdle', ([text, x, row]) => {
  expect(pictureOf(betza(text), { size: [7, 1], from: [x, 0] })).toEqual([row]);
});

test('every symbol says what destinations says', () => {
  // Whether it moves, captures, moves as a first move, captures as a first move.
  const SYMBOLS = {
    '1111': '*',
    '1010': 'o',
    '0101': 'x',
    '0011': 'I',
    '0010': 'i',
    '0001': '!',
    '1011': 'O',
    '0111': 'X',
  };
  fc.assert(
    fc.property(anyMovement(2, 25), fc.tuple(fc.nat(6), fc.nat(6)), (movement, from) => {
      const cells = cellsOf(movementText(movement, { size: [7, 7], from })).reverse();
      for (const [y, row] of cells.entries()) {
        for (const [x, symbol] of row.entries()) {
          if ('@H'.includes(symbol)) continue;
          const can = (firstMove, target) => {
            const occupant = (i, j) => (i === x && j === y ? target : cells[j][i] === 'H' ? 'friend' : undefined);
            const squares = destinations(movement, { from, size: [7, 7], firstMove, occupant });
            return Number(squares.map(String).includes(String([x, y])));
          };
          const abilities = [can(false), can(false, 'enemy'), can(true), can(true, 'enemy')].join('');
          expect(symbol.replace('#', '.')).toBe(SYMBOLS[abilities] ?? '.');
        }
      }
    }),
    { numRuns: 40 },
  );
});

test.for([
  [leap(10, 0), 4],
  [leap(1, 20), 8],
  [betza('NN'), 16],
  [betza('R5'), 20],
  [betza('gGG'), 4],
])('the default board shows the whole piece (%#)', ([movement, count]) => {
  expect(pictureOf(movement).join('').match(/\*/g)).toHaveLength(count);
});

test('a huge board is cropped around the piece, and says so', () => {
  const text = movementText(betza('R'), { size: [4096, 4096], from: [0, 4095] });
  expect(cellsOf(text).map((row) => row.join(''))).toEqual([
    `@${'*'.repeat(14)}`,
    ...Array(14).fill(`*${'.'.repeat(14)}`),
  ]);
  expect(text).toContain('Cropped to a4082-o4096 of the 4096×4096 board.');
  expect(text).toContain(`It reaches ${2 * (4095 - 14)} squares beyond the picture.`);
});

test('a piece with nowhere to go is said to have none', () => {
  expect(movementText(betza('N'), { size: [2, 2] })).toContain('no move from a1');
  expect(movementText(union())).toContain('no move from d4');
});

test.for([
  ['movement', 'N', {}],
  ['options', betza('N'), { at: [0, 0] }],
  ['size', betza('N'), { size: '8x8' }],
  ['from', betza('N'), { from: [8, 0] }],
  ['from', betza('N'), { from: null }],
])('names a bad %s', ([path, movement, options]) => {
  expect(errorOf(() => movementText(movement, options)).problems).toMatchObject([{ path }]);
});
