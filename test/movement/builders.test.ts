import fc from 'fast-check';
import { betza, describeMovement, leap, ride, slide, step, union } from 'piecework';
import { describe, expect, test } from 'vitest';
import { errorOf } from '../support/errors.js';
import { anyMovement } from '../support/movements.js';

describe('builders', () => {
  test.for([
    ['K', step('any')],
    ['fW', step('forward')],
    ['vW', step('vertical')],
    ['WfF', step(['orthogonal', 'diagonal-forward'])],
    ['blF', step('backward-left')],
    ['fceF', step('diagonal-forward', { only: 'capture', enPassant: true })],
    ['B', slide('diagonal')],
    ['sR3', slide('sideways', { upTo: 3 })],
    ['gQ', slide('any', { hop: 'grasshopper' })],
    ['N', leap(1, 2)],
    ['N', leap(-2, 1)],
    ['nN', leap(1, 2, { lame: true })],
    ['fhN', leap(1, 2, { toward: 'forward' })],
    ['rfN', leap(1, 2, { toward: 'exact' })],
    ['ifmnD', leap(0, 2, { toward: 'forward', lame: true, only: 'move', firstMove: true })],
    ['NN', ride(1, 2)],
    ['C2', ride(3, 1, { upTo: 2 })],
    ['mRcpR', union(slide('orthogonal', { only: 'move' }), slide('orthogonal', { only: 'capture', hop: 'cannon' }))],
  ])('make %s', ([text, movement]) => {
    expect(movement).toEqual(betza(text));
  });

  test.for([
    ['directions', () => step('up')],
    ['directions', () => slide([])],
    ['options', () => step('any', { upTo: 2 })],
    ['options', () => slide('any', null)],
    ['only', () => step('any', { only: 'both' })],
    ['upTo', () => slide('any', { upTo: 0 })],
    ['upTo', () => slide('any', { upTo: 1, hop: 'cannon' })],
    ['firstMove', () => step('any', { firstMove: 1 })],
    ['dx', () => leap(1.5, 2)],
    ['dy', () => leap(0, 0)],
    ['toward', () => leap(1, 2, { toward: 'diagonal' })],
    ['hop', () => ride(1, 2, { lame: true, hop: 'cannon' })],
    ['movements[1]', () => union(step('any'), 'N')],
    ['movements[0].leaps[0].range', () => union({ leaps: [{ ...step('left').leaps[0], range: null }] })],
  ])('name a bad %s', ([path, build]) => {
    expect(errorOf(build)).toMatchObject({ code: 'invalid-argument', problems: [{ path }] });
  });
});

describe('a Movement', () => {
  test('is frozen throughout', () => {
    const movement = slide('any');
    expect([movement, movement.leaps, ...movement.leaps].every(Object.isFrozen)).toBe(true);
  });

  test('survives JSON', () => {
    fc.assert(
      fc.property(anyMovement(20), (movement) => {
        const copy = JSON.parse(JSON.stringify(movement));
        expect(copy).toEqual(movement);
        expect(union(copy)).toEqual(movement);
      }),
    );
  });

  test('is the same in whatever order it is put together', () => {
    fc.assert(fc.property(anyMovement(), anyMovement(), (a, b) => void expect(union(a, b, a)).toEqual(union(b, a))));
  });
});

describe('describeMovement', () => {
  test.for([
    ['K', 'Moves or captures 1 square in any direction.'],
    ['fmWfcF', 'Moves 1 square forward; captures 1 square diagonally forward.'],
    ['BN', 'Moves or captures any distance diagonally, or by one 2×1 leap in any direction.'],
    ['WfF', 'Moves or captures 1 square along a row or column, or diagonally forward.'],
    ['fN', 'Moves or captures by one 2×1 leap going 2 forward and 1 to either side.'],
    ['mN3', 'Moves by up to 3 identical 2×1 leaps in any direction.'],
    ['scpR', 'Captures any distance sideways after hopping exactly one piece.'],
    ['ifmnD', 'On its first move, moves exactly 2 squares forward if nothing is in the way.'],
  ])('says %s', ([text, sentence]) => {
    expect(describeMovement(betza(text))).toBe(sentence);
  });

  test('says that a piece with no leaps never moves', () => {
    expect(describeMovement(union())).toBe('Never moves.');
  });

  test.for(['K', 'N'])('tells apart every set of the directions of %s', (atom) => {
    const { leaps } = betza(atom);
    const sentences = Array.from({ length: 256 }, (_, set) =>
      describeMovement({ leaps: leaps.filter((_, index) => set & (1 << index)) }),
    );
    expect(new Set(sentences).size).toBe(256);
  });
});
