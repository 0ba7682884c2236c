import { chess, findVariant, Game, listVariantGroups, listVariants, Setup } from 'piecework';
import { parsePgn, writePgn } from 'piecework/pgn';
import { bestMove } from 'piecework/opponent';
import { boardLayout } from 'piecework/render';
import { describe, expect, it } from 'vitest';
import { formatScore } from '../../web/src/play/analysis.js';
import { formatTime } from '../../web/src/play/clock.js';
import { annotate, deleteFrom, draw, forksOf, playMove, promote, setResult } from '../../web/src/play/edits.js';
import { searchGames } from '../../web/src/play/gallery.js';
import { signsOf, withToggled } from '../../web/src/play/glyphs.js';
import { castlingRights, holdableIn, passableSquares, symbolsIn } from '../../web/src/play/setup-options.js';
import { editPosition, goTo, openRecord, play, startEditing, startGame, TOP_LEVEL } from '../../web/src/play/state.js';
import { stateOf } from '../../web/src/state/kind.js';
import { dice, seeds } from '../support/random-variants.js';

/** Where a piece may stand: in draughts, on the squares that have numbers. */
function squaresOf(variant) {
  const { cells } = boardLayout({ variant });
  const numbered = cells.filter(({ number }) => number);
  return (numbered.length > 0 ? numbered : cells).map(({ name }) => name);
}

const nodesOf = (node) => [node, ...node.children.flatMap(nodesOf)];

it('offers each level that the library has', () => {
  const search = (level) => () => bestMove(new Game(chess), { level, depth: 1 });
  expect(search(TOP_LEVEL)).not.toThrow();
  expect(search(TOP_LEVEL + 1)).toThrow(`1 to ${TOP_LEVEL}`);
});

it.for(seeds(20))('undoes and redoes any run of edits exactly (seed %i)', (seed) => {
  const roll = dice(seed);
  const [record] = parsePgn(
    '1. f3 e5 ({Or} 1... e6 2. g4 Qh4#) (1... d5) 2. g4 {Oh [%clk 0:01:00]} Nc6 (2... Qh4#) 0-1',
  );
  openRecord(record);
  const edits = [
    (node) => node.game().outcome() ?? playMove(roll.pick(node.game().moves())),
    (node) => node.parent && deleteFrom(node),
    (node) => promote(forksOf(node)),
    (node) => promote(forksOf(node).slice(-1)),
    (node) => annotate(node, { text: roll.pick(['', 'Words']) }),
    (node) => annotate(node, { nags: withToggled(node.nags, roll.pick([1, 2, 14])) }),
    (node) => draw(node, [{ from: 'a1', to: roll.pick(['a1', 'b2']), color: 'red' }]),
    () => setResult(roll.pick(['*', '1-0']), 'resignation'),
  ];
  const texts = [writePgn(record)];
  while (texts.length < 25) {
    const node = roll.pick(nodesOf(record.root));
    goTo(node);
    const before = play.get();
    roll.pick(edits)(node);
    if (play.get() !== before) texts.push(writePgn(record));
  }
  const after = (step) => () => {
    play.current[step]();
    expect(play.get().line.every((node) => nodesOf(record.root).includes(node))).toBe(true);
    return writePgn(record);
  };
  expect(texts.slice(1).map(after('undo'))).toEqual(texts.slice(0, -1).reverse());
  expect(texts.slice(1).map(after('redo'))).toEqual(texts.slice(1));
});

describe('the editor', () => {
  it.for(listVariants().map(({ name }) => name))('stores whatever is set up in %s', (name) => {
    const variant = findVariant(name);
    const [roll, symbols, squares] = [dice(seeds(1)[0]), symbolsIn(variant), squaresOf(variant)];
    startGame(variant);
    for (let ply = 0; ply < 2 && !play.get().record.end().game().outcome(); ply++)
      playMove(roll.pick(play.get().record.end().game().moves()));
    startEditing();
    const start = play.get().draft;
    for (const symbol of [roll.pick(symbols), ...symbols.slice(-2)]) {
      const setup = new Setup(variant, start).put(roll.pick(squares), symbol);
      editPosition(setup);
      const { record, draft } = stateOf(play.kind, play.kind.save(play.get()));
      expect(draft).toBe(setup.fen());
      if (setup.problems().length === 0) expect(record.root.game().fen()).toBe(setup.toGame().fen());
    }
  });

  it('offers the pieces and rights that the rules have', () => {
    expect(symbolsIn(chess).join('')).toBe('PNBRQKpnbrqk*');
    expect(symbolsIn(findVariant('crazyhouse'))).toContain('Q~');
    expect(holdableIn(chess)).toEqual([]);
    expect(holdableIn(findVariant('crazyhouse')).join('')).toBe('PNBRQpnbrq');
    const setup = new Setup(chess, 'r3k3/8/8/3pP3/8/8/8/R3K2R w K - 0 1');
    expect(castlingRights(setup)).toEqual([
      { color: 'white', wing: 'kingside', holds: true, toggled: '' },
      { color: 'white', wing: 'queenside', holds: false, toggled: 'KQ' },
      { color: 'black', wing: 'queenside', holds: false, toggled: 'Kq' },
    ]);
    expect(passableSquares(setup, squaresOf(chess))).toEqual(['d6']);
    const xiangqi = findVariant('xiangqi');
    expect([castlingRights(new Setup(xiangqi)), passableSquares(new Setup(xiangqi), squaresOf(xiangqi))]).toEqual([
      [],
      [],
    ]);
  });

  it.for(['chess960', 'seirawan', 'capablanca', 'janus'])(
    'takes away each right to castle in %s, and gives it back',
    (name) => {
      const setup = new Setup(findVariant(name));
      const held = () => castlingRights(setup).map(({ holds }) => holds);
      for (const at of [0, 1, 2, 3]) {
        setup.setCastling(castlingRights(setup)[at].toggled);
        expect(held()).toEqual([true, true, true, true].with(at, false));
        setup.setCastling(castlingRights(setup)[at].toggled);
        expect(setup.fen()).toBe(new Setup(findVariant(name)).fen());
      }
    },
  );
});

it.for([
  ['glinski hexagonal', 'glinski'],
  ['Gliński’s', 'glinski'],
  ['FRC', 'chess960'],
  ['cannon 10x10', 'shako'],
])('finds a game by %j', ([query, name]) => {
  const found = searchGames(listVariantGroups(), query).flatMap(({ variants }) => variants.map((one) => one.name));
  expect(found).toContain(name);
  expect(found.length).toBeLessThan(4);
});

it('writes times, scores and glyphs', () => {
  expect([-5, 9990, 10_000, 179_999, 5_400_000].map(formatTime)).toEqual([
    '0:00.0',
    '0:09.9',
    '0:10',
    '2:59',
    '1:30:00',
  ]);
  const scores = [{ centipawns: 35 }, { centipawns: 0 }, { winIn: -2 }];
  expect(scores.map((score) => formatScore(score, 'white'))).toEqual(['+0.35', '0.00', '#−2']);
  expect(scores.map((score) => formatScore(score, 'black'))).toEqual(['−0.35', '0.00', '#2']);
  expect(signsOf(withToggled([146, 16, 1], 4))).toBe('?? ± $146');
});
