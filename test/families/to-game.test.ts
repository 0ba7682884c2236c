import fc from 'fast-check';
import { chess, leap, perft, squareName, step, union } from 'piecework';
import { Bishop, ChessBoard, ChessPiece, King, Knight, Pawn, Queen, Rook } from 'piecework/chess-pieces';
import { describe, expect, test } from 'vitest';
import { errorOf } from '../support/errors.js';

const moving = (Base, movement) =>
  class extends Base {
    get movement() {
      return movement;
    }
  };
class Camel extends moving(Knight, leap(1, 3)) {}
class WarMachine extends moving(ChessPiece, leap(0, 2)) {}
class Rider extends moving(King, leap(1, 2)) {}
class Sidestepper extends Pawn {
  get movement() {
    return union(super.movement, step('sideways'));
  }
}
const CLASSES = { p: Pawn, n: Knight, b: Bishop, r: Rook, q: Queen, k: King };
Object.assign(CLASSES, { c: Camel, w: WarMachine, y: Rider, s: Sidestepper });

/** A board from rows such as `k../.../..K`. Capitals are red and face up. */
function boardOf(picture) {
  const rows = picture.split('/').reverse();
  const board = new ChessBoard([rows[0].length, rows.length]);
  rows.forEach((row, y) =>
    [...row].forEach((symbol, x) => {
      const Class = CLASSES[symbol.toLowerCase()];
      const side = symbol < 'a' ? ['red', 'UP'] : ['blue', 'DOWN'];
      if (Class) board.add(new Class(squareName([x, y]), [x, y], ...side, board.size));
    }),
  );
  return board;
}
const eightBy = (top, bottom) => boardOf(`${top}/${'......../'.repeat(6)}${bottom}`);
const targets = (game, from) =>
  game
    .moves(from)
    .map(({ to }) => to)
    .sort();

describe('orthodox pieces', () => {
  test('the standard board is chess', () => {
    const game = ChessBoard.standard().toGame();
    expect(game.variant).toBe(chess);
    expect(game.fen()).toBe('rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1');
    expect(perft(game, 3)).toBe(8902);
  });

  test('the game is a copy, without the removed pieces', () => {
    const board = ChessBoard.standard();
    board.pieceById('h1').remove();
    const game = board.toGame();
    expect(game.fen()).toContain('/RNBQKBN1 w Qkq ');
    game.play('e4');
    expect(board.pieceById('e2').position).toEqual([4, 1]);
  });

  test('a queen in the corner does not castle, though it extends Rook', () => {
    expect(eightBy('r...k..q', 'N...K..R').toGame().fen()).toContain(' w Kq ');
  });

  test('pawns are orthodox on any board', () => {
    const game = boardOf('k..../...../...../.p.../...P./P..../....K').toGame();
    expect(targets(game, 'a2')).toEqual(['a3', 'a4']);
    expect(targets(game, 'd3')).toEqual(['d4']);
    game.play('a4');
    expect(game.play('bxa3').enPassant).toBe(true);
    const promotions = boardOf('k.../...P/..../K...').toGame().moves('d3');
    expect(promotions.map(({ promotion }) => promotion).sort()).toEqual(['b', 'n', 'q', 'r']);
  });

  test.for([
    ['a pawn on an edge rank', 'k.......', 'P......K'],
    ['one king', 'k.......', '.R......'],
    ['no kings', 'r.......', '.R......'],
  ])('%s makes a game, though not chess', ([, top, bottom]) => {
    const game = eightBy(top, bottom).toGame();
    expect(game.variant).not.toBe(chess);
    expect(game.moves().length).toBeGreaterThan(0);
  });

  test('it ends in mate', () => {
    const game = boardOf('k.../..../K..R').toGame();
    game.play('Rd3');
    expect(game.outcome()).toEqual({ winner: 'white', reason: 'checkmate' });
  });
});

describe('subclasses', () => {
  test('clashing and missing letters give way to free ones', () => {
    const game = boardOf('...k/..../..../CNWK').toGame();
    expect(game.pieces().map(({ letter, name }) => `${letter} ${name}`)).toEqual([
      'a camel',
      'n knight',
      'c war machine',
      'k king',
      'k king',
    ]);
    expect(targets(game, 'a1')).toEqual(['b4', 'd2']);
  });

  test('a pawn keeps the moves that it adds', () => {
    expect(targets(boardOf('k../.../.S./.../..K').toGame(), 'b3')).toEqual(['a3', 'b4', 'c3']);
  });

  test('a king that moves differently is royal, and castles', () => {
    const game = eightBy('.r..y...', '....Y..R').toGame();
    expect(game.variant.definition.royal).toBe('k');
    expect(game.play('O-O').uci).toBe('e1g1');
  });

  test('without kings or pawns, the game gives the moves that the board does', () => {
    const piece = fc.tuple(fc.constantFrom(Knight, Bishop, Rook, Queen, Camel, WarMachine), fc.nat(), fc.nat());
    const side = fc.integer({ min: 2, max: 26 });
    const property = fc.property(side, side, fc.array(piece, { maxLength: 12 }), (width, height, extras) => {
      const board = new ChessBoard([width, height]);
      [[Camel, 0, 0], [Rook, 1, 1], ...extras].forEach(([Class, x, y], index) => {
        const team = index % 2 ? ['blue', 'DOWN'] : ['red', 'UP'];
        board.add(new Class(`${index}`, [x % width, y % height], ...team, board.size));
      });
      const game = board.toGame();
      for (const red of board.pieces.filter(({ color }) => color === 'red')) {
        expect(targets(game, squareName(red.position))).toEqual(board.movesOf(red).map(squareName).sort());
      }
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
  });
});

describe('boards that make no game', () => {
  test.for([
    ['../..', 'the board has no pieces'],
    ['../K.', '1 colour, "red"'],
    ['k../.../K.K', '"red" has kings on a1 and c1'],
    ['y../.../..K', 'move differently'],
    ['k../.../R.K', 'black is in check'],
  ])('%s: %s', ([picture, cause]) => {
    const error = errorOf(() => boardOf(picture).toGame());
    expect(error.code).toBe('impossible-position');
    expect(error.message).toContain(cause);
  });

  test.for([
    ['k../.../..K', 'green', 'UP', '3 colours'],
    ['k../.../..K', 'red', 'DOWN', '"red" faces both ways'],
    ['.../.../..K', 'blue', 'UP', 'both face UP'],
  ])('%s with a %s knight facing %s', ([picture, color, direction, cause]) => {
    const board = boardOf(picture);
    board.add(new Knight('extra', [1, 1], color, direction, board.size));
    expect(errorOf(() => board.toGame()).message).toContain(cause);
  });

  test('past the limits', () => {
    expect(errorOf(() => new ChessBoard([27, 8]).toGame()).code).toBe('limit-exceeded');
    const board = new ChessBoard([26, 26]);
    for (let x = 0; x < 26; x++) {
      const Leaper = moving(ChessPiece, leap(x, 1));
      board.add(new Leaper(`${x}`, [x, x % 2], ...(x % 2 ? ['blue', 'DOWN'] : ['red', 'UP']), board.size));
    }
    expect(Object.keys(board.toGame().variant.definition.pieces)).toHaveLength(26);
    board.add(new Rook('rook', [5, 5], 'red', 'UP', board.size));
    expect(errorOf(() => board.toGame()).message).toContain('27 kinds of piece');
  });
});
