import { Chess } from 'chess.js';
import fc from 'fast-check';
import { betza, parseSquare, squareName } from 'piecework';
import { Bishop, ChessBoard, ChessPiece, King, Knight, Pawn, Queen, Rook } from 'piecework/chess-pieces';
import { describe, expect, it } from 'vitest';
import { expectMalformed, expectReadOnly } from './support.js';

const names = (squares) => squares.map(squareName).sort();

function boardOf(size, ...pieces) {
  const board = new ChessBoard(size);
  for (const piece of pieces) expect(board.add(piece)).toBe(true);
  return board;
}

describe('ChessBoard', () => {
  it('refuses an id in use, a taken square and another board size', () => {
    const rook = new Rook('r', [0, 0], 'white', 'UP');
    const board = boardOf(undefined, rook);
    expect(board.add(rook)).toBe(false);
    expect(board.add(new King('r', [1, 1], 'white', 'UP'))).toBe(false);
    expect(board.add(new King('k', [0, 0], 'black', 'DOWN'))).toBe(false);
    expect(board.add(new King('k', [1, 1], 'black', 'DOWN', [8, 9]))).toBe(false);
    expect(board.pieces).toHaveLength(1);
    expect(board.pieceById('r')).toBe(rook);
  });

  it('finds pieces by id or square, and holds any number off the board', () => {
    const [a, b] = ['a', '__proto__'].map((id) => new Pawn(id, [null, null], 'white', 'UP'));
    const board = boardOf([8, 8], a, b);
    b.place([2, 5]);
    expect(board.pieceById('a')).toBe(a);
    expect(board.pieceById('__proto__')).toBe(b);
    expect(board.pieceAt([2, 5])).toBe(b);
    expect([board.pieceById('c'), board.pieceAt([5, 2]), board.pieceAt([9, 9])]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    expect(board.movesOf(a)).toEqual([]);
  });

  it('sets out the standard start, and prints it', () => {
    const board = ChessBoard.standard();
    expect(String(board).split('\n')).toEqual([
      '8  r n b q k b n r',
      '7  p p p p p p p p',
      '6  . . . . . . . .',
      '5  . . . . . . . .',
      '4  . . . . . . . .',
      '3  . . . . . . . .',
      '2  P P P P P P P P',
      '1  R N B Q K B N R',
      '   a b c d e f g h',
    ]);
    expect(board.pieceById('d8')).toMatchObject({ letter: 'q', color: 'black', direction: 'DOWN', position: [3, 7] });
    expect(board.pieces.filter(({ color }) => color === 'white').flatMap((piece) => board.movesOf(piece))).toHaveLength(
      20,
    );
    expect(ChessBoard.standard().pieceById('a1')).not.toBe(board.pieceById('a1'));
  });

  it('obstructs as chess.js does, in a position without checks or pins', () => {
    const chess = new Chess('r3k3/1p3p2/2n1p3/p2q3p/P3B1n1/2N2p1P/1PP2PP1/R2Q2K1 w - - 0 1');
    const kinds = { p: Pawn, n: Knight, b: Bishop, r: Rook, q: Queen, k: King };
    const pieces = chess
      .board()
      .flat()
      .filter(Boolean)
      .map(
        ({ square, type, color }) => new kinds[type](square, parseSquare(square), color, color === 'w' ? 'UP' : 'DOWN'),
      );
    const board = boardOf([8, 8], ...pieces);
    for (const square of ['a1', 'd1', 'c3', 'e4', 'a4', 'h3', 'b2', 'c2', 'f2', 'g2']) {
      const expected = chess.moves({ square, verbose: true }).map(({ to }) => to);
      expect(names(board.movesOf(board.pieceById(square))), square).toEqual(expected.sort());
    }
  });

  it('obstructs only in movesOf, but lets no piece land on a taken square', () => {
    const board = ChessBoard.standard();
    const [rook, knight] = [board.pieceById('a1'), board.pieceById('b1')];
    expect([board.movesOf(rook).length, rook.getValidMoves().length]).toEqual([0, 14]);
    expect([rook.move([0, 1]), rook.move([0, 6]), rook.position]).toEqual([false, false, [0, 0]]);
    expect(rook.take(new Pawn('outsider', [0, 1], 'black', 'DOWN'))).toBe(false);
    expect(rook.take(board.pieceById('a8'))).toBe(true);
    expect(board.pieceAt([0, 7])).toBe(rook);
    expect([knight.remove(), knight.place([0, 7]), knight.place([0, 0])]).toEqual([true, false, true]);
  });

  it('keeps both boards right when a piece is on two', () => {
    const rook = new Rook('r', [0, 0], 'white', 'UP');
    boardOf([8, 8], rook, new King('k', [0, 1], 'white', 'UP'));
    boardOf([8, 8], rook, new King('k', [0, 2], 'white', 'UP'));
    expect([1, 2, 3].map((y) => rook.move([0, y]))).toEqual([false, false, true]);
  });

  it('stays right whatever its pieces do through their own methods', () => {
    const action = fc.tuple(
      fc.constantFrom('move', 'place', 'remove', 'take'),
      fc.nat(4),
      fc.nat(4),
      fc.tuple(fc.nat(2), fc.nat(2)),
    );
    fc.assert(
      fc.property(fc.array(action, { minLength: 20, maxLength: 40 }), (actions) => {
        const pieces = [0, 1, 2, 3, 4].map(
          (n) => new Queen(`q${n}`, [n % 3, Math.floor(n / 3)], n % 2 ? 'a' : 'b', 'UP', [3, 3]),
        );
        const board = boardOf([3, 3], ...pieces);
        for (const [method, actor, other, square] of actions) {
          pieces[actor][method](method === 'take' ? pieces[other] : square);
          const standing = pieces.filter((piece) => piece.isOnBoard());
          for (const piece of standing) expect(board.pieceAt(piece.position)).toBe(piece);
          expect(String(board).match(/Q/g) ?? []).toHaveLength(standing.length);
        }
      }),
      { numRuns: 40 },
    );
  });

  it("holds users' own pieces, on any size", () => {
    class Cannon extends ChessPiece {
      movement = betza('mRcpR');
    }
    class Lettered extends Cannon {
      letter = 'C';
    }
    const size = [5, 1];
    const cannon = new Cannon('c', [0, 0], 'red', 'UP', size);
    const board = boardOf(
      size,
      cannon,
      new King('k', [2, 0], 'red', 'UP', size),
      new Lettered('l', [4, 0], 'blue', 'DOWN', size),
    );
    expect(names(board.movesOf(cannon))).toEqual(['b1', 'e1']);
    expect(String(board)).toBe('1  ? . K . c\n   a b c d e');
    cannon.movement = betza('W');
    expect(names(board.movesOf(cannon))).toEqual(['b1']);
    board.pieceById('l').letter = 'CC';
    expectMalformed(() => String(board), 'letter of "l"', 'a to z');
  });

  it('shares nothing that could change it', () => {
    const size = [5, 6];
    const board = new ChessBoard(size);
    size.fill(1);
    board.size.fill(1);
    board.pieces.push('stray');
    expect([board.size, board.pieces]).toEqual([[5, 6], []]);
    expectReadOnly(board, ['size', 'pieces']);
  });

  it('throws for malformed arguments', () => {
    const board = ChessBoard.standard();
    expectMalformed(() => new ChessBoard(8), 'size', '[width, height]');
    expectMalformed(() => board.add({ id: 'x' }), 'piece', 'a ChessPiece');
    expectMalformed(() => board.pieceById(1), 'id', 'string');
    expectMalformed(() => board.pieceAt('e2'), 'square', 'whole numbers');
    expectMalformed(() => board.movesOf('e2'), 'piece', 'a ChessPiece');
    expectMalformed(() => board.movesOf(ChessBoard.standard().pieceById('e2')), 'piece', 'added to this board');
  });
});
