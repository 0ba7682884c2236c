import { defineVariant, Game, squareName } from 'piecework';
import { expect, test } from 'vitest';
import { borrowState } from '../../src/game/game.js';
import { dice, randomDefinition, seeds } from '../support/random-variants.js';
import { boardOf, handsOf } from '../support/slow-board.js';
import { SlowGame } from '../support/slow-game.js';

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
    const captures = moves.filter((move) => move.captured);
    const move = roll.pick([rare, captures, pawns].find((some) => some.length > 0 && roll.chance(0.45)) ?? moves);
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
  return [
    side,
    castling,
    passant,
    clock,
    hashLow,
    hashHigh,
    board,
    counts,
    royals,
    state.hands,
    state.checks,
    ...lists,
  ].join(' ');
}

/** What a move about to be played puts to the test. */
function featuresOf(slow, move) {
  const { pieces, board, definition } = slow;
  const kind = move.from && pieces.kindOf(board.get(move.from));
  const features = {
    castling: move.castling,
    enPassant: move.enPassant,
    promotion: move.promotion?.length === 1,
    check: slow.inCheck(),
    drop: !move.from,
    blast: move.captured && definition.blast,
    'drops.fromCaptures': move.captured && definition.drops?.fromCaptures === false,
    reverting: move.captured && slow.keepsCaptures && board.get(move.to)?.length > 1,
    'form of its own': move.piece[0] === '+' && kind.role === move.piece,
    'borrowed form': move.piece[0] === '+' && kind.role !== move.piece,
    zones: kind?.zones?.some(({ region }) => pieces.inRegion(region, move.color, move.from)),
    'confined move': kind?.confinedTo,
  };
  return Object.keys(features).filter((name) => features[name]);
}

const EXERCISED = [
  ...['castling', 'enPassant', 'promotion', 'check', 'drop', 'blast', 'reverting', 'form of its own', 'borrowed form'],
  ...['zones', 'confined move', 'noFacing', 'guarded', 'lastReply', 'noChecks', 'forcedCapture', 'dropRegion'],
  ...['fromCaptures', 'region', 'onePerFile', 'noMate', 'noCheck', 'forced', 'gravity'].map(
    (option) => `drops.${option}`,
  ),
  ...['checkmate', 'goal', 'checks', 'extinction', 'bare-king', 'blast', 'line'].map((reason) => `ends by ${reason}`),
];

test('the engine agrees with the slow game', () => {
  const seen = new Set();
  const missing = () => EXERCISED.filter((feature) => !seen.has(feature));
  for (const [played, seed] of seeds(2000).entries()) {
    // The rarest rules take more games with some seeds.
    if (played >= 200 && missing().length === 0) break;
    let slow;
    playOut(seed, 16, ({ game, move, roll, where }) => {
      slow ??= new SlowGame(game.variant.definition, (rule) => seen.add(rule));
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
      expect(handsOf(game.fen()), where).toEqual(slow.hands);
      expect(game.inCheck(), where).toBe(slow.inCheck());
      const square = squareName(game.size.map((length) => roll.between(0, length - 1)));
      if (slow.board.get(square) !== '*') {
        expect(game.attackers(square, game.turn).sort(), `${where} ${square}`).toEqual(
          slow.pieces.attackers(square, game.turn, slow.board).sort(),
        );
      }
      if (move) {
        for (const feature of featuresOf(slow, move)) seen.add(feature);
        slow = slow.after(expected.find(({ key }) => key === keyOf(move)));
      } else {
        expect(game.outcome(), where).toEqual(slow.outcome());
        seen.add(`ends by ${slow.outcome().reason}`);
      }
    });
  }
  expect(missing()).toEqual([]);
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
      const fen = game.fen({ castling: roll.pick(['x-fen', 'shredder', undefined]) });
      const read = () => new Game(game.variant, fen);
      expect(read, where).not.toThrow();
      const copy = read();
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
      if (pieces.length === 0) return;
      const anywhere = () => squareName(game.size.map((length) => roll.between(0, Math.min(length - 1, 8))));
      const tries = Array.from({ length: 20 }, () => [
        `${roll.pick(Object.keys(game.variant.definition.pieces)).toUpperCase()}@${anywhere()}`,
        roll.pick(pieces).square + anywhere(),
        roll.pick(pieces).square + roll.pick(pieces).square,
      ]).flat();
      const near = legal.slice(0, 10).flatMap((uci) => ['r', ''].map((ending) => uci.replace(/[a-z+]$/, '') + ending));
      const wrong = [...tries, ...near, ...legal].filter((uci) => !game.refusal(uci) !== legal.includes(uci));
      expect(wrong, where).toEqual([]);
      expect(snapshot(game), where).toBe(before);
    });
  }
});
