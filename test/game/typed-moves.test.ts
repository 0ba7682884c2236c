import { chess, defineVariant, findVariant, Game } from 'piecework';
import { expect, it } from 'vitest';
import { errorOf } from '../support/errors.js';

function after(name, ...moves) {
  const game = new Game(findVariant(name));
  for (const move of moves) game.play(move);
  return game;
}

it("never plays a pawn for a bishop's move", () => {
  const game = new Game(chess, '4k3/8/8/8/8/2n5/1P6/4KB2 w');
  expect(['Bxc3', 'Bc3'].map((move) => game.refusal(move)?.code)).toEqual(['wrong-movement', 'wrong-movement']);
  expect(['bxc3', 'BXC3'].map((move) => game.san(move))).toEqual(['bxc3', 'bxc3']);
});

it('takes a capital that names no piece for a file', () => {
  expect(after('chess', 'e4', 'd5').san('Exd5')).toBe('exd5');
});

it('lets the P be left out where SAN writes it', () => {
  expect([after('shogi').san('c4'), after('xiangqi').san('a5')]).toEqual(['Pc4', 'Pa5']);
});

it('takes the + of UCI for a promotion, and a last = for declining one', () => {
  expect(after('shogi').refusal('c3c4+').code).toBe('bad-promotion');
  expect(after('shogi', 'c3c4', 'g7g6').play('Bxh8=').uci).toBe('b2h8');
});

it.each([
  ['Ne5', 'No white knight can reach e5.'],
  ['Ng1', 'The knight on g1 is already there.'],
  ['Sf3', 'White has no piece "S".'],
])('explains %s without blaming the wrong piece', (move, message) => {
  expect(after('chess').refusal(move).message).toBe(message);
});

it('refuses a variant that is over at its start', () => {
  const { problems } = errorOf(() => defineVariant({ name: 'won', extends: chess, line: { length: 4 } }));
  expect(problems).toEqual([{ path: 'start', message: 'the game is over before it begins, by the rule for line' }]);
});
