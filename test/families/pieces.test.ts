import fc from 'fast-check';
import { betza, destinations, leap, slide, step, union } from 'piecework';
import { FastFlexible, FastPiece, Flexible, Piece, SlowFlexible, SlowPiece } from 'piecework/pieces';
import { describe, expect, it } from 'vitest';
import { errorOf } from '../support/errors.js';
import { expectMalformed, expectReadOnly, sorted } from './support.js';

class Plain extends Piece {}

const STEPS = { LEFT: [-1, 0], RIGHT: [1, 0], UP: [0, -1], DOWN: [0, 1] };
const KINDS = [
  { Kind: SlowPiece, words: 'slow piece', fast: false, flexible: false, notation: 'sW' },
  { Kind: FastPiece, words: 'fast piece', fast: true, flexible: false, notation: 'sR' },
  { Kind: SlowFlexible, words: 'slow flexible piece', fast: false, flexible: true, notation: 'W' },
  { Kind: FastFlexible, words: 'fast flexible piece', fast: true, flexible: true, notation: 'R' },
];

describe('the family', () => {
  it('has its constants', () => {
    expect([Piece.LEFT, Piece.RIGHT, Flexible.UP, Flexible.DOWN]).toEqual(['LEFT', 'RIGHT', 'UP', 'DOWN']);
    const colors = [Piece.BLACK, Piece.WHITE, Piece.RED, Piece.BLUE, Piece.GREEN];
    expect(colors).toEqual(['black', 'white', 'red', 'blue', 'green']);
    expect(colors.map((color) => new SlowPiece('Dot', color, [0, 0]).color)).toEqual(colors);
    expectReadOnly(Flexible, ['UP', 'DOWN']);
  });

  it('has its line of descent', () => {
    expect(KINDS.map(({ Kind }) => Object.getPrototypeOf(Kind))).toEqual([Piece, Piece, SlowPiece, FastPiece]);
    expect(KINDS.map(({ Kind }) => Object.hasOwn(Kind.prototype, 'move'))).toEqual([false, true, true, true]);
  });

  it('has an abstract base, which says "piece" and moves one space', () => {
    expect(errorOf(() => new Piece('Dot', 'red', [3, 4])).message).toContain('Piece is abstract');
    const piece = new Plain('Dot', 'red', [3, 4]);
    expect(String(piece)).toBe('Dot the red piece (3, 4)');
    expect(piece.move('RIGHT')).toBe(true);
    expect(piece.position).toEqual([4, 4]);
  });

  it('keeps control characters in a name off the terminal', () => {
    expect(String(new SlowPiece('a\u001b[2J', 'red', [0, 0]))).toBe('a\\u001b[2J the red slow piece (0, 0)');
  });
});

describe.each(KINDS)('a $words', ({ Kind, words, fast, flexible, notation }) => {
  const make = (position = [3, 4]) => new Kind('Dot', 'red', position);
  const directions = flexible ? Object.keys(STEPS) : ['LEFT', 'RIGHT'];

  it('has its own toString', () => {
    expect(Object.hasOwn(Kind.prototype, 'toString')).toBe(true);
    expect(String(make())).toBe(`Dot the red ${words} (3, 4)`);
  });

  it('has read-only accessors', () => {
    const piece = make();
    expect([piece.name, piece.color, piece.position, piece.movement]).toEqual(['Dot', 'red', [3, 4], betza(notation)]);
    expectReadOnly(piece, ['name', 'color', 'position', 'movement']);
  });

  it('shares no coordinates', () => {
    const given = [3, 4];
    const piece = make(given);
    given[0] = 0;
    const handedOut = piece.position;
    handedOut[1] = 0;
    expect(piece.position).toEqual([3, 4]);
    piece.move('LEFT');
    expect(handedOut).toEqual([3, 0]);
  });

  it('goes one space by default', () => {
    for (const direction of directions) {
      const piece = make();
      expect(piece.move(direction)).toBe(true);
      expect(piece.position).toEqual([3 + STEPS[direction][0], 4 + STEPS[direction][1]]);
    }
  });

  it('goes exactly as asked, or not at all where that would leave the board', () => {
    const index = fc.integer({ min: 0, max: 7 });
    const moves = fc.array(fc.tuple(fc.constantFrom(...directions), fc.integer({ min: 1, max: fast ? 9 : 1 })));
    fc.assert(
      fc.property(fc.tuple(index, index), moves, (start, requests) => {
        const piece = make(start);
        for (const [direction, spaces] of requests) {
          const before = piece.position;
          const target = before.map((value, axis) => value + STEPS[direction][axis] * spaces);
          const fits = target.every((value) => value >= 0 && value <= 7);
          expect(fast ? piece.move(direction, spaces) : piece.move(direction)).toBe(fits);
          expect(piece.position).toEqual(fits ? target : before);
        }
      }),
    );
  });

  it('throws for a direction that it lacks', () => {
    const piece = make();
    const allowed = flexible ? '"LEFT", "RIGHT", "UP" or "DOWN"' : '"LEFT" or "RIGHT"';
    for (const direction of [...(flexible ? [] : ['UP', 'DOWN']), 'left', 'toString', undefined, 1]) {
      expectMalformed(() => piece.move(direction), 'direction', allowed);
    }
    expect(piece.position).toEqual([3, 4]);
  });

  it('throws for malformed spaces', () => {
    const piece = make();
    for (const direction of directions) {
      for (const spaces of [0, -1, 1.5, NaN, Infinity, '2', null, ...(fast ? [] : [2])]) {
        expectMalformed(() => piece.move(direction, spaces), 'spaces', fast ? '1 or more' : '1 or left out');
      }
    }
    expect(piece.position).toEqual([3, 4]);
  });

  it('throws for a malformed name, colour or position', () => {
    for (const name of ['', ' ', 7, undefined]) expectMalformed(() => new Kind(name, 'red', [0, 0]), 'name', 'string');
    expectMalformed(() => new Kind('Dot', 'pink', [0, 0]), 'color', '"black", "white", "red", "blue" or "green"');
    for (const position of [[0.5, 0], [NaN, 0], [0], [0, 0, 0], ['1', '1'], 'a1', null]) {
      expectMalformed(() => make(position), 'position', 'whole numbers');
    }
    expectMalformed(() => make([8, 0]), 'position', '[0, 0] to [7, 7]');
    expectMalformed(() => make([0, -1]), 'position', '[0, 0] to [7, 7]');
  });

  it('obeys the movement of a subclass', () => {
    class Ratchet extends Kind {
      get movement() {
        return step('right');
      }
    }
    const piece = new Ratchet('Dot', 'red', [3, 4]);
    expect(directions.filter((direction) => piece.move(direction))).toEqual(['RIGHT']);
    expect(piece.position).toEqual([4, 4]);
  });
});

describe('a subclass', () => {
  it('can call moveLeft and moveRight', () => {
    const piece = new Plain('Dot', 'red', [3, 4]);
    expect([piece.moveRight(4), piece.moveRight(1), piece.moveLeft(7), piece.moveLeft(1)]).toEqual([
      true,
      false,
      true,
      false,
    ]);
    expect(piece.position).toEqual([0, 4]);
    expectMalformed(() => piece.moveRight(0), 'spaces', '1 or more');
  });

  it('of the base is held to its movement', () => {
    class Hopper extends Piece {
      movement = leap(2, 0);
    }
    const piece = new Hopper('Dot', 'red', [3, 4]);
    expect([piece.move('LEFT'), piece.moveLeft(3), piece.moveLeft(2)]).toEqual([false, false, true]);
    expect(piece.position).toEqual([1, 4]);
  });

  it('has forward as up, and first moves only once', () => {
    class Starter extends FastFlexible {
      movement = union(step('forward'), slide('forward', { upTo: 3, firstMove: true }));
    }
    const piece = new Starter('Dot', 'red', [0, 7]);
    expect([piece.move('UP', 4), piece.move('UP', 3), piece.move('UP', 3), piece.move('DOWN')]).toEqual([
      false,
      true,
      false,
      false,
    ]);
    expect(piece.position).toEqual([0, 4]);
  });

  it('lends its movement to the rest of the library', () => {
    const { movement } = new SlowPiece('Dot', 'red', [0, 0]);
    expect(sorted(destinations(movement, { from: [0, 0] }))).toEqual(['-1,0', '1,0']);
  });

  it('is told when its movement is no Movement', () => {
    class Broken extends SlowPiece {
      movement = 'W';
    }
    expectMalformed(() => new Broken('Dot', 'red', [3, 4]).move('LEFT'), 'movement', 'a Movement');
  });
});
