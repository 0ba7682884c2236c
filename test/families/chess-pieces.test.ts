import fc from 'fast-check';
import { betza } from 'piecework';
import { Bishop, Chess_Piece, ChessPiece, King, Knight, Pawn, Queen, Rook } from 'piecework/chess-pieces';
import { describe, expect, it } from 'vitest';
import * as baseFile from '../../src/families/chess-pieces/chess_piece.js';
import * as piecesFile from '../../src/families/chess-pieces/pieces.js';
import { errorOf } from '../support/errors.js';
import { expectMalformed, expectReadOnly, sorted } from './support.js';

const OFF = [null, null];
const white = (Kind, position, size?) => new Kind('w', position, 'white', 'UP', size);
const black = (Kind, position, size?) => new Kind('b', position, 'black', 'DOWN', size);

// The rules as plain geometry: `across` is how far sideways, `ahead` how far in the direction faced.
const straight = (across, ahead) => (across === 0) !== (ahead === 0);
const diagonal = (across, ahead) => across > 0 && across === Math.abs(ahead);
const RULES = [
  {
    Kind: Pawn,
    letter: 'p',
    moves: (across, ahead) => across === 0 && (ahead === 1 || ahead === 2),
    takes: (across, ahead) => across === 1 && ahead === 1,
  },
  { Kind: Knight, letter: 'n', moves: (across, ahead) => across * Math.abs(ahead) === 2 },
  { Kind: King, letter: 'k', moves: (across, ahead) => Math.max(across, Math.abs(ahead)) === 1 },
  { Kind: Bishop, letter: 'b', moves: diagonal },
  { Kind: Rook, letter: 'r', moves: straight },
  { Kind: Queen, letter: 'q', moves: (across, ahead) => straight(across, ahead) || diagonal(across, ahead) },
];

const side = fc.integer({ min: 1, max: 10 });
const settings = fc.tuple(side, side).chain((size) =>
  fc.record({
    size: fc.constant(size),
    from: fc.tuple(fc.nat(size[0] - 1), fc.nat(size[1] - 1)),
    direction: fc.constantFrom('UP', 'DOWN'),
  }),
);

describe.each(RULES)('$Kind.name', ({ Kind, letter, moves, takes = moves }) => {
  it('moves and takes by its rule, on any board, facing either way', () => {
    fc.assert(
      fc.property(settings, ({ size, from, direction }) => {
        const make = () => new Kind('w', from, 'white', direction, size);
        const expected = [];
        for (let x = 0; x < size[0]; x++) {
          for (let y = 0; y < size[1]; y++) {
            const offset = [Math.abs(x - from[0]), direction === 'UP' ? y - from[1] : from[1] - y];
            const [mover, taker, victim] = [make(), make(), black(King, [x, y], size)];
            if (moves(...offset)) expected.push([x, y]);
            expect([mover.move([x, y]), mover.position]).toEqual(moves(...offset) ? [true, [x, y]] : [false, from]);
            expect([taker.take(victim), taker.position, victim.position]).toEqual(
              takes(...offset) ? [true, [x, y], OFF] : [false, from, [x, y]],
            );
          }
        }
        expect(sorted(make().getValidMoves())).toEqual(sorted(expected));
        expect(make().get_valid_moves()).toEqual(make().getValidMoves());
      }),
      { numRuns: 30 },
    );
  });

  it('has read-only accessors, and an 8×8 board by default', () => {
    const piece = new Kind('x1', [1, 2], 'teal', 'DOWN');
    expect(piece).toMatchObject({
      id: 'x1',
      position: [1, 2],
      color: 'teal',
      direction: 'DOWN',
      boardSize: [8, 8],
      letter,
    });
    expectReadOnly(piece, ['id', 'position', 'color', 'direction', 'boardSize', 'movement', 'letter', 'hasMoved']);
  });

  it('supplies only its movement and letter', () => {
    expect(Object.getOwnPropertyNames(Kind.prototype).sort()).toEqual(['constructor', 'letter', 'movement']);
  });

  it('obeys the movement of a subclass', () => {
    class Camel extends Kind {
      get movement() {
        return betza('C');
      }
    }
    const camel = white(Camel, [0, 0]);
    expect(sorted(camel.getValidMoves())).toEqual(['1,3', '3,1']);
    expect([camel.move([0, 1]), camel.move([1, 3]), camel.take(black(Pawn, [4, 4]))]).toEqual([false, true, true]);
  });
});

describe('ChessPiece', () => {
  it('is abstract, has two names, and holds no rules', () => {
    expect(Chess_Piece).toBe(ChessPiece);
    expect(errorOf(() => white(ChessPiece, [0, 0])).message).toContain('ChessPiece is abstract');
    expectMalformed(() => white(class extends ChessPiece {}, [0, 0]).getValidMoves(), 'movement', 'a Movement');
  });

  it('is the only class of its file, and the six share theirs', () => {
    expect(Object.values(baseFile).filter((value) => String(value).startsWith('class'))).toEqual([ChessPiece]);
    expect({ ...piecesFile }).toEqual({ Pawn, Knight, King, Bishop, Rook, Queen });
  });

  it('is the parent of all but the queen, who extends Rook', () => {
    expect(RULES.map(({ Kind }) => Object.getPrototypeOf(Kind))).toEqual([...Array(5).fill(ChessPiece), Rook]);
  });

  it('does nothing off the board, until it is placed', () => {
    const rook = white(Rook, OFF);
    expect([rook.isOnBoard(), rook.position, rook.getValidMoves()]).toEqual([false, OFF, []]);
    expect([rook.move([0, 0]), rook.take(black(Pawn, [0, 1])), rook.remove()]).toEqual([false, false, false]);
    expect([rook.place([8, 0]), rook.place([0, -1]), rook.position]).toEqual([false, false, OFF]);
    expect([rook.place([7, 7]), rook.isOnBoard(), rook.position]).toEqual([true, true, [7, 7]]);
  });

  it('is placed only when off the board, and can be removed and placed again', () => {
    const rook = white(Rook, [0, 0]);
    expect([rook.place([3, 3]), rook.move([8, 0]), rook.move([-1, 0]), rook.position]).toEqual([
      false,
      false,
      false,
      [0, 0],
    ]);
    expect([rook.remove(), rook.position]).toEqual([true, OFF]);
    expect([rook.place([3, 3]), rook.position]).toEqual([true, [3, 3]]);
  });

  it('never takes itself, its colour, a piece off the board or one of another board size', () => {
    const rook = white(Rook, [0, 0]);
    const friend = new Pawn('f', [0, 3], 'white', 'DOWN');
    for (const other of [rook, friend, black(Pawn, OFF), black(Pawn, [0, 3], [8, 9]), black(Pawn, [0, 3], [9, 8])]) {
      const before = other.position;
      expect([rook.take(other), rook.position, other.position]).toEqual([false, [0, 0], before]);
    }
  });

  it('is obstructed by nothing, and leaves what stands between untouched', () => {
    const crowd = [black(Pawn, [0, 1]), black(Pawn, [0, 2]), black(Pawn, [1, 1])];
    expect(white(Rook, [0, 0]).take(black(King, [0, 7]))).toBe(true);
    expect(white(Knight, [0, 0]).move([1, 2])).toBe(true);
    expect(sorted(crowd.map(({ position }) => position))).toEqual(['0,1', '0,2', '1,1']);
  });

  it('lets a pawn go two squares again and again', () => {
    const pawn = white(Pawn, [4, 1]);
    expect([3, 5, 7].map((y) => pawn.move([4, y]))).toEqual([true, true, true]);
  });

  it('allows first moves until it has moved, and again once placed afresh', () => {
    class Orthodox extends ChessPiece {
      movement = betza('fmWifmnD');
    }
    const pawn = white(Orthodox, [0, 0]);
    expect([pawn.letter, pawn.hasMoved, pawn.move([0, 2]), pawn.hasMoved, pawn.move([0, 4])]).toEqual([
      undefined,
      false,
      true,
      true,
      false,
    ]);
    pawn.remove();
    expect([pawn.place([0, 0]), pawn.move([0, 2])]).toEqual([true, true]);
  });

  it('does not take a piece that refuses to be removed', () => {
    class Anchor extends King {
      remove() {
        return false;
      }
    }
    const rook = white(Rook, [0, 0]);
    expect([rook.take(black(Anchor, [0, 3])), rook.position]).toEqual([false, [0, 0]]);
  });

  it('shares no coordinates', () => {
    const [start, size, moved, placed] = [
      [0, 0],
      [8, 8],
      [0, 5],
      [2, 2],
    ];
    const rook = white(Rook, start, size);
    for (const pair of [start, size, rook.position, rook.boardSize, ...rook.getValidMoves()]) pair.fill(1);
    expect([rook.position, rook.boardSize]).toEqual([
      [0, 0],
      [8, 8],
    ]);
    rook.move(moved);
    moved.fill(1);
    expect(rook.position).toEqual([0, 5]);
    rook.remove();
    rook.position.fill(1);
    expect(rook.position).toEqual(OFF);
    rook.place(placed);
    placed.fill(1);
    expect(rook.position).toEqual([2, 2]);
  });

  it('throws for malformed arguments', () => {
    expectMalformed(() => new Rook('', [0, 0], 'white', 'UP'), 'id', 'non-empty string');
    expectMalformed(() => new Rook('r', [0, 0], 3, 'UP'), 'color', 'non-empty string');
    expectMalformed(() => new Rook('r', [0, 0], 'white', 'up'), 'direction', '"UP" or "DOWN"');
    expectMalformed(() => white(Rook, [5, 0], [5, 9]), 'position', '[0, 0] to [4, 8]');
    for (const size of [[0, 8], [8.5, 8], 8, null])
      expectMalformed(() => white(Rook, OFF, size), 'boardSize', '[width, height]');
    for (const square of [[null, 0], [0.5, 0], [NaN, 0], 'a1', null, undefined]) {
      expectMalformed(() => white(Rook, square), 'position', 'whole numbers');
      for (const rook of [white(Rook, OFF), white(Rook, [0, 0])]) {
        expectMalformed(() => rook.place(square), 'square', 'whole numbers');
        expectMalformed(() => rook.move(square), 'square', 'whole numbers');
      }
    }
    expectMalformed(() => white(Rook, [0, 0]).take({ position: [0, 1] }), 'other', 'a ChessPiece');
  });

  it('takes boards up to the limit', () => {
    expect(white(Rook, [0, 0], [4096, 4096]).getValidMoves()).toHaveLength(2 * 4095);
    expect(errorOf(() => white(Rook, [0, 0], [4097, 8])).code).toBe('limit-exceeded');
  });
});
