import { chess, destinationMap, findVariant, Game, listVariants, MoveError, placementOf } from 'piecework';
import { PgnGame } from 'piecework/pgn';
import { describe, expect, test } from 'vitest';
import { errorOf } from '../support/errors.js';
import { dice, seeds } from '../support/random-variants.js';

const gameOf = (name, fen) => new Game(findVariant(name), fen);
const PROMOTING = '4k3/P7/8/8/8/8/8/R3K2R w KQ';
const SHOGI = 'k8/7P1/9/6P2/9/9/9/9/K8[G] w';
const GATING = 'r3k3/8/8/8/8/8/8/4K1NR[EH] w KG';

describe('a move by its squares', () => {
  // chess960 reads squares as every other variant does, and chess in its own short way.
  describe.for(['chess', 'chess960'])('in %s', (name) => {
    test.for([
      [{ from: 'a7', to: 'a8', promotion: 'n' }, 'a8=N'],
      [{ from: 'A7', to: 'A8', promotion: 'Q' }, 'a8=Q+'],
      [{ from: 'e1', to: 'e2', promotion: 'q' }, 'Ke2'],
      [{ from: 'e1', to: 'e2', promotion: null, piece: 'k' }, 'Ke2'],
      [{ from: 'e1', to: 'g1', promotion: 'q' }, 'O-O'],
      [{ from: 'e1', to: 'h1' }, 'O-O'],
      [{ from: 'e1', to: 'c1' }, 'O-O-O'],
      [{ steps: [{ from: 'e1', to: 'a1' }] }, 'O-O-O'],
    ])('%j is %s', ([move, san]) => {
      expect(gameOf(name, PROMOTING).san(move)).toBe(san);
      expect(PgnGame.from(gameOf(name, PROMOTING)).root.add(move).san).toBe(san);
    });

    test.for([
      [{ from: 'a7', to: 'a8' }, 'needs-promotion'],
      [{ from: 'a7', to: 'a8', promotion: 'k' }, 'bad-promotion'],
      [{ from: 'e1', to: 'e3', promotion: 'q' }, 'wrong-movement'],
      [{ from: 'e1', to: 'e2', piece: 'q' }, 'no-piece'],
      [{ from: 'e8', to: 'e7' }, 'not-your-turn'],
      [{ from: 'a7', to: 'a9' }, 'off-board'],
      [{ piece: 'q', to: 'e4' }, 'bad-drop'],
    ])('%j is refused as %s', ([move, code]) => {
      const game = gameOf(name, PROMOTING);
      expect(game.refusal(move)?.code).toBe(code);
      expect(errorOf(() => game.play(move))).toBeInstanceOf(MoveError);
      expect(game.history()).toEqual([]);
    });
  });

  test.for([
    ['shogi', SHOGI, { from: 'g6', to: 'g7' }, 'g6g7'],
    ['shogi', SHOGI, { from: 'g6', to: 'g7', promotion: '+' }, 'g6g7+'],
    ['shogi', SHOGI, { from: 'g6', to: 'g7', promotion: '+p' }, 'g6g7+'],
    ['shogi', SHOGI, { from: 'h8', to: 'h9' }, 'h8h9+'],
    ['shogi', SHOGI, { from: 'a1', to: 'a2', promotion: '+' }, 'a1a2'],
    ['shogi', SHOGI, { piece: 'G', to: 'e5' }, 'G@e5'],
    ['chess960', '4k3/8/8/8/8/8/8/5K1R w H', { from: 'f1', to: 'g1' }, 'f1g1'],
    ['seirawan', GATING, { from: 'g1', to: 'f3' }, 'g1f3'],
    [
      'seirawan',
      GATING,
      {
        steps: [
          { from: 'g1', to: 'f3' },
          { piece: 'h', to: 'g1' },
        ],
      },
      'g1f3h',
    ],
    ['duck', undefined, { steps: [{ from: 'e2', to: 'e4' }, { to: 'd5' }] }, 'e2e4,e4d5'],
  ])('%s %s: %j is %s', ([name, fen, move, uci]) => {
    expect(gameOf(name, fen).play(move).uci).toBe(uci);
  });

  test('is never guessed at', () => {
    for (const promotion of ['q', '+r']) {
      expect(gameOf('shogi', SHOGI).refusal({ from: 'g6', to: 'g7', promotion })?.code).toBe('bad-promotion');
    }
    expect(gameOf('duck').refusal({ from: 'e2', to: 'e4' })?.code).toBe('unfinished-turn');
    // Two ways lead from c1 to c5, over different men.
    const game = gameOf('checkers', '8/8/8/8/1m1m4/8/1m1m4/2M5 w');
    expect(game.refusal({ from: 'c1', to: 'c5' })).toMatchObject({ code: 'ambiguous-move', candidates: { length: 2 } });
    expect(game.refusal({ from: 'c1', to: 'a3' })?.code).toBe('unfinished-turn');
    game.play({
      steps: [
        { from: 'c1', to: 'a3' },
        { from: 'a3', to: 'c5' },
      ],
    });
    expect(game.pieces().map(({ square }) => square)).toEqual(['d2', 'd4', 'c5']);
  });

  test.for([
    [{}, 'from'],
    [{ to: 'e4' }, 'from'],
    [{ from: 'N', to: 'f3' }, 'from'],
    [{ from: 'e2', to: null }, 'to'],
    [{ from: 'e2', to: 'e4', promotion: 'queen' }, 'promotion'],
    [{ from: 'e2', to: 'e4', promote: 'q' }, 'move'],
    [{ steps: [] }, 'steps'],
    [{ steps: [null] }, 'move'],
    [null, 'move'],
  ])('%j is a bad %s', ([move, path]) => {
    expect(errorOf(() => new Game(chess).play(move))).toMatchObject({ code: 'invalid-argument', problems: [{ path }] });
  });

  test('names any move of any built-in game, which the map of destinations has', () => {
    const { pick } = dice(seeds(1)[0]);
    const squaresOf = ({ from, to, piece, promotion }) => ({ from, to, piece, promotion });
    for (const variant of listVariants()) {
      const game = new Game(variant);
      for (let moves = game.moves(); moves.length > 0 && game.history().length < 20; moves = game.moves()) {
        const move = pick(moves);
        const steps = (move.steps ?? [move]).map(squaresOf);
        // A pass has no squares.
        const hasSquares = steps.every(({ to }) => to !== '');
        if (hasSquares)
          expect(destinationMap(game).get(move.from ?? `${move.piece.toUpperCase()}@`)).toContain(move.to);
        expect(game.play(hasSquares ? { steps } : move).uci, variant.name).toBe(move.uci);
        if (moves.length > 500) break;
      }
    }
  });
});

test('the map of destinations lists a target once, and nothing after mate', () => {
  expect(Object.fromEntries(destinationMap(gameOf('chess', '8/P7/8/8/8/8/2k5/K7 w')))).toEqual({
    a1: ['a2'],
    a7: ['a8'],
  });
  expect(destinationMap(gameOf('chess', 'R3k3/8/4K3/8/8/8/8/8 b')).size).toBe(0);
});

test('placementOf shows a turn step by step, and leaves the game as it was', () => {
  const game = new Game(findVariant('checkers'), '8/8/8/4m3/8/2m5/1M6/8 w');
  const [fen, [jump]] = [game.fen(), game.moves()];
  const after = (steps) => Object.fromEntries(placementOf(game, jump, steps));
  expect([0, 1, 2, undefined].map(after)).toEqual([
    { b2: 'M', c3: 'm', e5: 'm' },
    { d4: 'M', e5: 'm' },
    { f6: 'M' },
    { f6: 'M' },
  ]);
  expect(() => after(3)).toThrow(/steps/);
  expect(() => placementOf(game, 'b2a3')).toThrow(MoveError);
  expect([game.fen(), game.history(), game.moves()]).toEqual([fen, [], [jump]]);
  expect(placementOf(new Game(findVariant('crazyhouse'), '7k/P7/8/8/8/8/8/K7[] w'), 'a8=Q').get('a8')).toBe('Q~');
});
