import { chess, defineVariant, findVariant, Game, listVariants, placementOf } from 'piecework';
import { defineRule } from 'piecework/rules';
import { describe, expect, it } from 'vitest';
import { slidesBetween } from '../../web/src/board/cells.js';
import { geometryOf } from '../../web/src/board/geometry.js';
import { piecesFor } from '../../web/src/board/symbols.js';
import { beginTurn, choose, drop, handSource, offersOf, pick, select, targetsOf } from '../../web/src/play/turn.js';
import { nextSquare } from '../../web/src/ui/cursor.js';
import { dice, seeds } from '../support/random-variants.js';

const gameOf = (name, fen) => new Game(findVariant(name), fen);

/** Taps squares, and presses the buttons whose labels stand among them. */
function enter(game, ...picks) {
  return picks.reduce((turn, text) => {
    const button = (turn.choices ?? offersOf(turn)).find(({ label }) => label === text);
    return button ? choose(turn, button) : text.endsWith('@') ? select(turn, text) : pick(turn, text);
  }, beginTurn(game));
}

/** The moves that come of every sequence of what the screen offers: pieces, marked squares and buttons. */
function enterable(turn) {
  if (turn.move) return [turn.move.uci];
  if (turn.choices) {
    expect(new Set(turn.choices.map(({ label }) => label)).size).toBe(turn.choices.length);
    return turn.choices.flatMap((choice) => enterable(choose(turn, choice)));
  }
  const { game, source, placement } = turn;
  const held = Object.keys(game.hand(game.turn)).map((letter) => select(turn, handSource(letter)));
  const chosen = source ? [] : [...held, ...[...placement.keys()].map((square) => pick(turn, square))];
  return [turn, ...chosen.filter((one) => one.source && one.steps === turn.steps && !one.move)]
    .flatMap((one) => [
      ...targetsOf(one).map((square) => pick(one, square)),
      ...offersOf(one).map((offer) => choose(one, offer)),
    ])
    .flatMap(enterable);
}

/** Plays at random, and checks as it goes, less often where the moves are many. */
function expectEnterable(game, seed, plies) {
  const roll = dice(seed);
  for (let ply = 0, wait = 0; ply < plies; ply++) {
    const moves = game.moves();
    if (moves.length === 0) return;
    if (wait-- <= 0) {
      expect(new Set(enterable(beginTurn(game))), game.fen()).toEqual(new Set(moves.map(({ uci }) => uci)));
      wait = moves.length / 8;
    }
    game.play(roll.pick(moves));
  }
}

describe('entering a turn', () => {
  it.for(listVariants().map(({ name }) => name))('reaches each legal move of %s, and no other', (name) => {
    for (const seed of seeds(1)) expectEnterable(gameOf(name), seed, 60);
  });

  it.for([
    ['chess', '4k3/P7/8/8/8/8/8/R3K2R w KQ', ['e1', 'h1'], 'O-O'],
    ['chess', '4k3/P7/8/8/8/8/8/R3K2R w KQ', ['e1', 'c1'], 'O-O-O'],
    ['chess', '4k3/P7/8/8/8/8/8/R3K2R w KQ', ['a1', 'a7', 'a8', 'Knight'], 'a8=N'],
    ['chess960', '4k3/8/8/8/8/8/8/1K5R w K', ['b1', 'g1'], 'O-O'],
    ['chess960', '4k3/8/8/8/8/8/8/5K1R w K', ['f1', 'g1'], 'Kg1'],
    ['chess960', '4k3/8/8/8/8/8/8/5K1R w K', ['f1', 'h1'], 'O-O'],
    ['duck', '4k3/8/8/8/8/8/8/4K2R w K', ['e1', 'h1', 'e1'], 'O-O,e1'],
    ['seirawan', undefined, ['g1', 'f3', 'Hawk'], 'Nf3/H'],
    ['seirawan', undefined, ['g1', 'f3', 'Nothing more'], 'Nf3'],
    ['seirawan', '4k3/8/8/8/8/8/8/4K2R[H] w K', ['e1', 'g1', 'h1'], 'O-O/Hh1'],
    ['seirawan', '4k3/8/8/8/8/8/8/4K2R[H] w K', ['e1', 'g1', 'End the turn'], 'O-O'],
    ['checkers', '8/8/8/4m3/8/2m5/1M6/8 w', ['b2', 'd4', 'f6'], 'b2d4,d4f6'],
    ['checkers', '8/8/8/4m3/8/2m5/1M6/8 w', ['b2', 'f6'], 'b2d4,d4f6'],
    ['janggi', undefined, ['Pass'], 'e2e2'],
    ['ataxx', undefined, ['g1', 'f2'], 'P@f2'],
    ['kyotoshogi', 'k4/5/5/5/4K[P] w', ['P@', 'c3', 'Rook'], '+P@c3'],
    ['sittuyin', 'k7/8/8/8/4P3/8/8/K7[] w', ['e4', 'Play e4=F'], 'e4=F'],
  ])('%s, %s: %j is %s', ([name, fen, picks, text]) => {
    const game = gameOf(name, fen);
    expect(enter(game, ...picks).move?.uci).toBe(game.clone().play(text).uci);
  });

  it('shows the steps so far, and leaves the game alone', () => {
    const game = gameOf('checkers', '8/8/8/4m3/8/2m5/1M6/8 w');
    const turn = enter(game, 'b2', 'd4', 'd4');
    expect([Object.fromEntries(turn.placement), turn.source, targetsOf(turn)]).toEqual([
      { d4: 'M', e5: 'm' },
      'd4',
      ['f6'],
    ]);
    expect(game.pieces()).toHaveLength(3);
  });

  it('drops nothing on a stray tap, while a piece could move', () => {
    expect(enter(gameOf('crazyhouse', '7k/8/8/8/8/8/8/K7[N] w'), 'd4').move).toBeUndefined();
  });

  it("gives the library's reason for any step, and keeps those before it", () => {
    const duck = enter(gameOf('duck'), 'e2', 'e4', 'e7');
    expect([duck.refusal.message, duck.steps.length]).toEqual([gameOf('duck').refusal('e4,e7').message, 1]);
    expect(enter(gameOf('flipello'), 'a1').refusal.message).toMatch(/shuts a row of enemies in/);
    expect(drop(beginTurn(gameOf('xiangqi')), 'a10', 'a9').refusal.message).toMatch(/\bred\b/i);
    expect(drop(beginTurn(gameOf('chess'), 'Wait.'), 'e2', 'e4').refusal.message).toBe('Wait.');
  });

  it("serves a user's rule whose actions share their squares", () => {
    const onEnemies = (name, extra) => ({
      name,
      add: (board, list) => {
        for (const square of board.squaresOf(board.turn === 'white' ? 'black' : 'white')) {
          if (board.at(square).pawn) list.choose(square);
        }
      },
      play: (board, { to }) => board.remove(to),
      endsTurn: true,
      ...extra,
    });
    const tricks = defineRule({
      name: 'tricks',
      compile() {
        const loot = onEnemies('loot', { optional: true });
        const still = ['rest', 'pray'].map((name) => ({ name, add: (_, list) => list.pass() }));
        return {
          actions: [onEnemies('zap'), onEnemies('hex'), ...still],
          followUps: [loot],
          nextTurn: (_, { kind, piece }) => (!kind && piece.letter === 'n' ? loot : undefined),
        };
      },
    });
    const variant = defineVariant({ name: 'tricky', extends: 'chess', rules: { tricks: {} } }, { plugins: [tricks] });
    expect(enter(new Game(variant), 'a7').choices.map(({ label }) => label)).toEqual(['zap@a7', 'hex@a7']);
    expect(enter(new Game(variant), 'Pray').move.uci).toBe('pray');
    expectEnterable(new Game(variant), 1, 30);
  });
});

describe('a board', () => {
  const geometryIn = (name) => geometryOf({ variant: findVariant(name) });

  it('shows the areas that the rules name, but none that is obvious', () => {
    expect(geometryIn('kingofthehill').areas).toEqual([{ kind: 'flagged', squares: ['d4', 'd5', 'e4', 'e5'] }]);
    expect(geometryIn('shogi').areas.map(({ squares }) => squares.length)).toEqual([27, 27]);
    expect(['chess', 'xiangqi', 'glinski', 'draughts'].flatMap((name) => geometryIn(name).areas)).toEqual([]);
  });

  it("names pieces in the game's own words, and marks a promoted one", () => {
    const piecesIn = (game) => piecesFor(game.variant, placementOf(game), () => false);
    expect(piecesIn(gameOf('xiangqi')).get('b3').label).toBe('red cannon');
    const pieces = piecesIn(gameOf('crazyhouse', '7k/8/8/8/8/8/8/KQ~Q5[] w'));
    expect([pieces.get('b1'), pieces.get('c1')]).toMatchObject([
      { label: 'white promoted queen', promoted: true },
      { label: 'white queen', promoted: false },
    ]);
  });

  it('slides both pieces of a castling, forward and back', () => {
    const game = new Game(chess, '4k3/8/8/8/8/8/8/R3K2R w KQ');
    const [before, after] = [undefined, 'O-O'].map((move) => piecesFor(chess, placementOf(game, move), () => false));
    const slides = (...pair) => slidesBetween(...pair, geometryIn('chess').cells).map(([a, b]) => a.name + b.name);
    expect([slides(before, after), slides(after, before)]).toEqual([
      ['h1f1', 'e1g1'],
      ['g1e1', 'f1h1'],
    ]);
  });

  it('lets the arrow keys reach every square of every shape', () => {
    for (const { name } of listVariants().filter(({ definition }) => definition.shape)) {
      const squares = geometryIn(name).cells.map(({ at }) => at);
      const reached = new Set([squares[0]]);
      for (const at of reached) {
        for (const sign of [1, -1])
          reached.add(nextSquare(squares, at, [sign, 0])).add(nextSquare(squares, at, [0, sign]));
      }
      expect(reached.size, name).toBe(squares.length);
    }
  });
});
