import { defineVariant, Game, squareName } from 'piecework';
import { expect, test } from 'vitest';
import { borrowState } from '../../src/game/game.js';
import { dice, randomDefinition, seeds } from '../support/random-variants.js';
import { boardOf, SlowGame } from '../support/slow-game.js';

const keyOf = (move) => move.castling ?? move.uci;
const ucisOf = (game) =>
  game
    .moves()
    .map(({ uci }) => uci)
    .sort();

/** Plays a random variant at random, favouring the rarer moves, and calls `visit` in each position. */
function playOut(seed, plies, visit) {
  const variant = defineVariant(randomDefinition(seed));
  const game = new Game(variant);
  const roll = dice(seed);
  for (let ply = 0; ply < plies; ply++) {
    const moves = game.moves();
    const rare = moves.filter((move) => move.castling || move.enPassant || move.promotion);
    const pawns = moves.filter((move) => move.piece === 'p');
    const move = roll.pick([rare, pawns].find((some) => some.length > 0 && roll.chance(0.45)) ?? moves);
    visit({ game, move, roll, where: `seed ${seed}, ${game.fen()}` });
    if (!move) break;
    game.play(move);
  }
  return game;
}

function snapshot(game) {
  const state = borrowState(game);
  const { side, castling, passant, clock, hashLow, hashHigh, board, counts, royals, squares, ends } = state;
  const lists = [squares.subarray(0, ends[0]), squares.subarray(board.length, ends[1])];
  return [side, castling, passant, clock, hashLow, hashHigh, board, counts, royals, ...lists].join(' ');
}

test('the engine agrees with the slow game', () => {
  const seen = new Set();
  for (const seed of seeds(60)) {
    let slow;
    playOut(seed, 16, ({ game, move, roll, where }) => {
      slow ??= new SlowGame(game.variant.definition);
      const expected = slow.moves();
      const describe = (key, captured) => `${key} ${captured ?? ''}`;
      expect(
        game
          .moves()
          .map((one) => describe(keyOf(one), one.captured))
          .sort(),
        where,
      ).toEqual(expected.map(({ key, captured }) => describe(key, captured)).sort());
      expect(boardOf(game.fen()), where).toEqual(slow.board);
      expect(game.inCheck(), where).toBe(slow.inCheck());
      const square = squareName(game.size.map((length) => roll.between(0, length - 1)));
      if (slow.board.get(square) !== '*') {
        expect(game.attackers(square, game.turn).sort(), `${where} ${square}`).toEqual(
          slow.attackers(square, game.turn).sort(),
        );
      }
      if (!move) return;
      for (const kind of ['castling', 'enPassant', 'promotion', 'captured']) if (move[kind]) seen.add(kind);
      if (game.inCheck()) seen.add('check');
      slow.play(expected.find(({ key }) => key === keyOf(move)));
    });
  }
  expect([...seen].sort()).toEqual(['captured', 'castling', 'check', 'enPassant', 'promotion']);
});

test('undo restores everything, the hash included', () => {
  for (const seed of seeds(40)) {
    const before = [];
    const game = playOut(seed, 40, ({ game, move }) => move && before.push(snapshot(game)));
    while (game.undo()) expect(snapshot(game), `seed ${seed}`).toBe(before.pop());
    expect(before).toEqual([]);
  }
});

test('a FEN reads back as the same position, with the same moves and hash', () => {
  for (const seed of seeds(60)) {
    playOut(seed, 24, ({ game, roll, where }) => {
      const copy = new Game(game.variant, game.fen({ castling: roll.pick(['x-fen', 'shredder', undefined]) }));
      const identity = (one) => [one.fen(), ...ucisOf(one), borrowState(one).hashLow, borrowState(one).hashHigh].join();
      expect(identity(copy), where).toBe(identity(game));
    });
  }
});

test('SAN and UCI read back as the move that they were written for', () => {
  for (const seed of seeds(60)) {
    playOut(seed, 12, ({ game, where }) => {
      const moves = game.moves();
      const texts = moves.flatMap((move) => [
        [game.san(move), move],
        [move.uci, move],
      ]);
      const misread = texts.filter(([text, move]) => {
        if (game.refusal(text)) return true;
        game.play(text);
        return JSON.stringify(game.undo()) !== JSON.stringify(move);
      });
      expect(misread, where).toEqual([]);
    });
  }
});

test('a UCI move has a refusal exactly when it is not listed, and asking changes nothing', () => {
  for (const seed of seeds(50)) {
    playOut(seed, 12, ({ game, roll, where }) => {
      const before = snapshot(game);
      const legal = ucisOf(game);
      const pieces = game.pieces();
      const anywhere = () => squareName(game.size.map((length) => roll.between(0, Math.min(length - 1, 8))));
      const tries = Array.from({ length: 20 }, () => [
        roll.pick(pieces).square + anywhere(),
        roll.pick(pieces).square + roll.pick(pieces).square,
      ]).flat();
      const near = legal.slice(0, 10).flatMap((uci) => [`${uci.replace(/[a-z]$/, '')}r`, uci.replace(/[a-z]$/, '')]);
      const wrong = [...tries, ...near, ...legal].filter((uci) => !game.refusal(uci) !== legal.includes(uci));
      expect(wrong, where).toEqual([]);
      expect(snapshot(game), where).toBe(before);
    });
  }
});
