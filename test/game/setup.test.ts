import { chess, findVariant, Game, listVariants, perft, Setup } from 'piecework';
import { bestMove } from 'piecework/opponent';
import { boardSvg, boardText } from 'piecework/render';
import { describe, expect, test } from 'vitest';
import { errorOf } from '../support/errors.js';
import { dice, seeds } from '../support/random-variants.js';

const LENIENT = { strict: false };
const pathsOf = (setup, options) => setup.problems(options).map(({ path }) => path);

describe('Setup', () => {
  test('reads back a piece on a square that a rule bars, which no game takes', () => {
    const draughts = findVariant('draughts');
    const fen = new Setup(draughts).put('a2', 'M').fen();
    const again = new Setup(draughts, fen);
    expect([again.at('a2'), again.fen()]).toEqual(['M', fen]);
    expect(again.problems()).toEqual([{ path: 'placement', message: expect.stringContaining('stand on a2') }]);
    expect(errorOf(() => again.toGame(LENIENT)).code).toBe('invalid-fen');
    expect(again.remove('a2').problems()).toEqual([]);
    for (const faulty of [fen.replace('m', 'z'), fen.replace(' w ', ' x ')])
      expect(errorOf(() => new Setup(draughts, faulty)).code).toBe('invalid-fen');
  });

  test('holds any position, and lists what toGame would throw', () => {
    const fen = 'P3k3/8/8/8/8/8/4R3/K6K w - e6 4 9';
    const setup = new Setup(chess, fen);
    expect(setup.fen()).toBe(fen);
    expect(pathsOf(setup)).toEqual(['placement', 'placement', 'side to move', 'en passant']);
    expect(errorOf(() => setup.toGame())).toMatchObject({ code: 'impossible-position', problems: setup.problems() });
    expect(pathsOf(setup, LENIENT)).toEqual(['placement', 'side to move']);
    setup.remove('h1').put('a8', 'N').setTurn('black').setEnPassant(undefined);
    expect(setup.toGame().fen()).toBe('N3k3/8/8/8/8/8/4R3/K7 b - - 4 9');
  });

  test('has a castling right only while its pieces are in place', () => {
    const setup = new Setup(chess);
    expect(setup.remove('h1').castling).toBe('Qkq');
    expect(setup.put('h1', 'R').castling).toBe('KQkq');
    expect(setup.setCastling('Kq').remove('e8').castling).toBe('K');
    expect(setup.clear().put('e1', 'K').put('h1', 'R').fen()).toBe('8/8/8/8/8/8/8/4K2R w - - 0 1');
  });

  test('keeps an en passant square until an edit spoils it', () => {
    const setup = new Setup(chess).setEnPassant('e3').setTurn('black').remove('e2').put('e4', 'P').put('d4', 'p');
    expect(setup.toGame().play('dxe3').enPassant).toBe(true);
    expect(setup.remove('e4').enPassant).toBeUndefined();
    expect(setup.problems()).toEqual([]);
  });

  test('edits hands, walls, promoted forms and counters', () => {
    const setup = new Setup(findVariant('minishogi'))
      .clear()
      .put('a1', 'K')
      .put('e5', 'k')
      .put('c3', '*')
      .put('b2', '+p');
    setup.setHand('G', 3).setHand('p', 1).setHand('G', 2).setCounters({ moveNumber: 12 }).setCounters({ clock: 3 });
    expect(setup.fen()).toBe('4k/5/2*2/1+p3/K4[GGp] w - - 3 12');
    expect([setup.at('c3'), setup.at('b2'), setup.at('a2'), setup.inHand('G')]).toEqual(['*', '+p', undefined, 2]);
  });

  test.for(
    Object.entries({
      square: (setup) => setup.put('e9', 'K'),
      letter: (setup) => setup.put('e4', 'X'),
      color: (setup) => setup.setTurn('w'),
      rights: (setup) => setup.setCastling('KK'),
      moveNumber: (setup) => setup.setCounters({ clock: 5, moveNumber: 0 }),
      count: (setup) => setup.setHand('N', -1),
      strict: (setup) => setup.toGame({ strict: 'no' }),
    }),
  )('refuses a bad %s, and changes nothing', ([path, edit]) => {
    const setup = new Setup(findVariant('crazyhouse'));
    const before = setup.fen();
    expect(errorOf(() => edit(setup))).toMatchObject({ code: 'invalid-argument', problems: [{ path }] });
    expect(setup.fen()).toBe(before);
  });

  test('gives back a position of every built-in game', () => {
    const { pick } = dice(seeds(1)[0]);
    for (const variant of listVariants()) {
      const game = new Game(variant);
      for (let moves = game.moves(); moves.length > 0 && game.history().length < 6; moves = game.moves()) {
        game.play(pick(moves));
      }
      const setup = new Setup(variant, game.fen());
      expect([setup.fen(), setup.problems()], variant.name).toEqual([game.fen(), []]);
      expect(new Setup(variant, setup.clear().fen()).fen()).toBe(setup.fen());
    }
  });
});

describe('strict: false', () => {
  test('solves a shogi problem', () => {
    const problem = '4k4/9/4P4/9/9/9/9/9/9[G] w';
    expect(errorOf(() => new Game(findVariant('shogi'), problem)).code).toBe('impossible-position');
    const game = new Game(findVariant('shogi'), problem, LENIENT);
    game.play(bestMove(game, { depth: 2 }).move);
    expect([game.clone().sanHistory(), game.outcome()]).toEqual([['G@e8#'], { winner: 'white', reason: 'checkmate' }]);
  });

  test.for(['chess', 'atomic'])('plays %s without kings', (name) => {
    const game = new Game(findVariant(name), '8/7p/8/8/8/8/8/R7 w - e6', LENIENT);
    // The rook has 14 moves, and the pawn two answers to each: a rook on h1 is not in its way.
    expect(perft(game, 2)).toBe(28);
    game.play('Ra2');
    expect([game.sanHistory(), game.outcome(), game.inCheck()]).toEqual([['Ra2'], undefined, false]);
    game.undo();
    expect([game.fen(), game.startFen()]).toEqual(Array(2).fill('8/7p/8/8/8/8/8/R7 w - - 0 1'));
  });

  test('reads a game that is over as a strict reading does', () => {
    const blown = new Game(findVariant('atomic'), '8/7p/8/8/8/8/8/K7 b', LENIENT);
    expect(blown.outcome()).toEqual({ winner: 'white', reason: 'blast' });
  });

  test.for(['4k3/8/8/8/8/8/8/K6K w', '4k3/8/8/8/8/8/8/4R3 w'])('still refuses %s', (fen) => {
    expect(errorOf(() => new Game(chess, fen, LENIENT)).code).toBe('impossible-position');
  });

  test('lets every built-in game be played, searched and drawn without its royal pieces', () => {
    for (const variant of listVariants().filter(({ definition }) => definition.royal)) {
      const setup = new Setup(variant);
      const kings = setup
        .toGame()
        .pieces()
        .filter(({ letter }) => letter.endsWith(variant.definition.royal));
      for (const { square } of kings) setup.remove(square);
      const game = setup.toGame(LENIENT);
      if (game.outcome()) continue;
      game.play(bestMove(game, { depth: 1 }).move);
      expect(game.clone().sanHistory()[0], variant.name).not.toContain('#');
      expect(boardText(game) + boardSvg(game)).not.toMatch(/undefined|NaN/);
    }
  });
});
