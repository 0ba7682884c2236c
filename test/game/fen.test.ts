import { chess, defineVariant, findVariant, Game } from 'piecework';
import { expect, test } from 'vitest';
import { errorOf } from '../support/errors.js';
import { after } from './support.js';

test.each([
  ['7k/8/8/8/8/8/P7/K7 w - -', '7k/8/8/8/8/8/P7/K7 w - - 0 1', 4],
  ['\ufeff 7k/8/8/8/8/8/P7/K7  W\r\n', '7k/8/8/8/8/8/P7/K7 w - - 0 1', 4],
  ['4k3/8/8/8/8/8/8/4K3 w K - 0 1', '4k3/8/8/8/8/8/8/4K3 w - - 0 1', 5],
  ['4k3/8/8/8/8/8/8/4K2R w H - 0 1', '4k3/8/8/8/8/8/8/4K2R w K - 0 1', 15],
  ['7k/8/8/8/P7/8/8/K7 b - a3 0 1', '7k/8/8/8/P7/8/8/K7 b - - 0 1', 3],
  ['7k/8/8/8/Pp6/8/8/K7 b - a3 0 1', '7k/8/8/8/Pp6/8/8/K7 b - a3 0 1', 5],
])('%j is read', (fen, written, count) => {
  const game = new Game(chess, fen);
  expect([game.fen(), game.moves().length]).toEqual([written, count]);
});

test.each([
  ['', 'invalid-fen', [/empty/]],
  ['7k/8/8/8/8/8/K7 w', 'invalid-fen', [/7/]],
  ['7k/8/8/8/8/7/3Z4/K7 w', 'invalid-fen', [/rank 3/, /Z/]],
  [
    '7k/8/8/8/8/8/8/K7 x ? z9 -1 1.5 more',
    'invalid-fen',
    [/^side/, /^castling/, /^en passant/, /^halfmove/, /^move number/, /more/],
  ],
  ['4k3/8/8/8/8/8/8/4K2R w KK', 'invalid-fen', [/twice/]],
  ['7k/8/8/8/8/8/8/K1K5 w - - 0 1', 'impossible-position', [/extra white king, on a1 and c1/]],
  ['8/8/8/8/8/8/8/8 w', 'impossible-position', [/white king is missing/, /black king is missing/]],
  ['P6k/8/8/8/8/8/8/K6R w - e6', 'impossible-position', [/pawn cannot stand on a8/, /black is in check/, /passed e6/]],
])('%j is refused with every cause', (fen, code, causes) => {
  const error = errorOf(() => new Game(chess, fen));
  expect(error.code).toBe(code);
  expect(error.problems.map(({ path, message }) => `${path}: ${message}`)).toEqual(
    causes.map((cause) => expect.stringMatching(cause)),
  );
});

test('what is no FEN, or is far too long, is refused', () => {
  expect(errorOf(() => new Game(chess, 5)).code).toBe('invalid-argument');
  expect(errorOf(() => new Game(chess, '8/'.repeat(60_000))).code).toBe('limit-exceeded');
});

test('without a royal piece there is no check', () => {
  const start = 'r7/8/8/8/8/8/8/1R6 w - - 0 1';
  const game = new Game(defineVariant({ name: 'rooks', pieces: { r: 'R' }, start }));
  expect([game.moves().length, game.inCheck()]).toEqual([14, false]);
});

test('in Chess960 king and rook may swap', () => {
  const game = after('O-O', 'k7/8/8/8/8/8/8/5KR1 w G - 0 1', findVariant('chess960'));
  expect([game.history()[0].uci, game.fen()]).toEqual(['f1g1', 'k7/8/8/8/8/8/8/5RK1 b - - 1 1']);
});

test('X-FEN names a file only for an inner rook, and Shredder-FEN always', () => {
  const game = new Game(findVariant('chess960'), '4k3/8/8/8/8/8/8/R3K1RR w GA - 0 1');
  expect(['x-fen', 'shredder'].map((castling) => game.fen({ castling }).split(' ')[2])).toEqual(['GQ', 'GA']);
  expect(errorOf(() => game.fen({ castling: 'other' })).code).toBe('invalid-argument');
});
