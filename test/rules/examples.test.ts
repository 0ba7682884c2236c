import { Chess } from 'chess.js';
import { Game, perft } from 'piecework';
import { bestMove } from 'piecework/opponent';
import { readPgn } from 'piecework/pgn';
import { describe, expect, test } from 'vitest';
import lateQueen from '../../examples/rules/late-queen.js';
import marseillais from '../../examples/rules/marseillais.js';
import tablut from '../../examples/rules/tablut.js';
import { playGame } from '../../scripts/match/play.js';
import { playerFor } from '../../scripts/match/players.js';
import { expectRoundTrips, pick, played, ucis } from './support.js';

const placementOf = (fen) => fen.split(' ')[0];

test.for([lateQueen, marseillais, tablut])('$name survives FEN, UCI, SAN, PGN and undo', (variant) => {
  expectRoundTrips(variant, variant === marseillais ? 20 : 60);
});

describe('late queen', () => {
  test('refuses the queen with its own words, until her side has captured', () => {
    const game = played(lateQueen, 'e4 d5');
    const message = 'The queen may not move until her side has captured.';
    expect(game.moves('d1')).toEqual([]);
    expect(game.refusal('Qh5')).toMatchObject({ code: 'forbidden', message });
    game.play('exd5');
    expect(game.fen()).toMatch(/ 0 2 captured=1,0$/);
    expect(() => game.play('Qxd5')).toThrow(message);
    game.play('a6');
    expect(game.moves('d1')).toHaveLength(4);
    game.undo();
    game.undo();
    expect(game.moves('d1')).toEqual([]);
  });

  test('counts what chess.js does without the early queen moves', () => {
    const count = (peer, free, depth) => {
      if (depth === 0) return 1;
      const moves = peer.moves({ verbose: true }).filter(({ piece, color }) => piece !== 'q' || free.includes(color));
      if (depth === 1) return moves.length;
      return moves.reduce(
        (sum, { after, captured, color }) => sum + count(new Chess(after), captured ? free + color : free, depth - 1),
        0,
      );
    };
    const fen = '3qk3/8/8/3p4/4P3/8/8/3QK3 w - - 0 1';
    expect(perft(new Game(lateQueen, fen), 3)).toBe(count(new Chess(fen), '', 3));
  });

  test('a record in which she moves early is refused', () => {
    const [{ error }] = readPgn('[Variant "late-queen"]\n\n1. e4 e5 2. Qh5 *', { variants: [lateQueen] });
    expect(error?.message).toContain('The queen may not move');
  });

  test('binds the opponent and SAN', () => {
    const fen = (register) => `6k1/5ppp/8/8/8/8/8/3Q2K1 w - - 0 1 ${register}`;
    expect(bestMove(new Game(lateQueen, fen('captured=1,0')), { depth: 2 }).move.uci).toBe('d1d8');
    expect(bestMove(new Game(lateQueen, fen('')), { depth: 2 }).move.piece).toBe('k');
    // Only the queen could step between.
    expect(new Game(lateQueen, '6k1/4qppp/8/8/8/8/8/R5K1 w').san('a1a8')).toBe('Ra8#');
  });
});

describe('marseillais', () => {
  /** By UCI, the placement after each turn, from chess.js. */
  function turnsFrom(fen) {
    const turns = {};
    for (const first of new Chess(fen).moves({ verbose: true })) {
      const [placement, , castling] = first.after.split(' ');
      const isOver = / w .* 1$/.test(fen) || /[+#]/.test(first.san);
      const seconds = isOver ? [] : new Chess(`${placement} ${first.color} ${castling} - 0 2`).moves({ verbose: true });
      if (seconds.length === 0) turns[first.lan] = placement;
      for (const second of seconds) turns[`${first.lan},${second.lan}`] = placementOf(second.after);
    }
    return turns;
  }

  test.for([
    undefined,
    'r3k2r/1P4p1/8/2pP4/8/8/1p4P1/R3K2R w KQkq c6 0 9',
    '7k/8/8/8/8/p7/5q2/7K b - - 0 9',
    '7k/8/8/p7/8/8/P4q2/7K w - - 0 9',
    '7k/8/8/8/p7/8/P4q2/7K w - - 0 9',
  ])('has the turns that chess.js gives, from %s', (fen) => {
    const game = new Game(marseillais, fen);
    for (let turn = 0; turn < 6 && !game.outcome(); turn++) {
      const turns = turnsFrom(game.fen());
      expect(ucis(game)).toEqual(Object.keys(turns).sort());
      expect(perft(game, 1)).toBe(Object.keys(turns).length);
      const { uci } = game.play(pick(game.moves()));
      expect(placementOf(game.fen())).toBe(turns[uci]);
    }
  });

  test('takes and gives back whole turns', () => {
    const game = played(marseillais, 'e4');
    expect(game.refusal('e5')?.code).toBe('unfinished-turn');
    expect(game.refusal('e5,d5,c5')?.code).toBe('not-your-turn');
    expect(game.play('d5,dxe4')).toMatchObject({ from: 'd7', to: 'e4', steps: [{ uci: 'd7d5' }, { captured: 'p' }] });
    expect(game.refusal('Bb5,Bxe8')?.code).toBe('not-your-turn');
    expect(game.play('Bb5+').steps).toBeUndefined();
    expect(game.sanHistory()).toEqual(['e4', 'd5,dxe4', 'Bb5+']);
  });

  test('sees a repetition across turns', () => {
    const game = played(marseillais, 'e4 Nf6,Ng8 Nf3,Ng1 Nf6,Ng8');
    expect(game.claimableDraws()).toEqual([]);
    game.play('Nf3,Ng1');
    expect(game.claimableDraws()).toEqual(['repetition']);
  });

  test('the opponent finds a mate that needs both moves', () => {
    const game = new Game(marseillais, '6k1/5ppp/8/8/8/8/P7/R5K1 w - - 0 9');
    const { move, score } = bestMove(game, { depth: 2 });
    expect(score).toEqual({ winIn: 1 });
    expect(game.san(move)).toMatch(/^R[b-e]1,R[b-e]8#$/);
  });
});

describe('tablut', () => {
  const STEPS = [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ];
  const next = (square, [dx, dy]) => String.fromCharCode(square.charCodeAt(0) + dx) + (Number(square.slice(1)) + dy);
  const boardOf = (game) => new Map(game.pieces().map(({ square, color, letter }) => [square, color[0] + letter]));

  function slides(board, side) {
    const moves = [];
    for (const [from, piece] of board) {
      for (const step of piece[0] === side ? STEPS : []) {
        for (let to = next(from, step); /^[a-i][1-9]$/.test(to) && !board.has(to); to = next(to, step)) {
          if (to !== 'e5' || piece === 'bk') moves.push(from + to);
        }
      }
    }
    return moves.sort();
  }

  function slide(board, from, to) {
    const [side] = board.get(from);
    board.set(to, board.get(from)).delete(from);
    const hostile = (square) => (board.has(square) ? board.get(square)[0] === side : square === 'e5');
    for (const step of STEPS) {
      const victim = next(to, step);
      const needed = board.get(victim) === 'bk' && /e[456]|[df]5/.test(victim) ? STEPS : [step];
      if (board.get(victim)?.[0] !== side && needed.every((way) => hostile(next(victim, way)))) board.delete(victim);
    }
  }

  test('starts with 80 moves for the attackers', () => {
    expect(perft(new Game(tablut), 1)).toBe(80);
  });

  test('plays as a plain generator does', () => {
    const winners = new Set();
    for (let round = 0; round < 40; round++) {
      const game = new Game(tablut);
      const board = boardOf(game);
      while (!game.outcome()) {
        expect(ucis(game)).toEqual(slides(board, game.turn[0]));
        const { from, to } = game.play(pick(game.moves()));
        slide(board, from, to);
        expect([...boardOf(game)].sort().join()).toBe([...board].sort().join());
        const king = [...board].find(([, piece]) => piece === 'bk')?.[0];
        const escaped = /[ai19]/.test(king ?? '') ? 'black' : undefined;
        expect(game.outcome()?.winner ?? undefined).toBe(king ? escaped : 'white');
      }
      winners.add(game.outcome().winner);
    }
    expect([...winners]).toEqual(expect.arrayContaining(['white', 'black']));
  });

  test('on the throne, the king falls only to four', () => {
    expect(played(tablut, 'a5d5', 's8/9/9/4S4/S3kS3/9/9/9/9 w').outcome()).toBeUndefined();
    const game = new Game(tablut, 's8/9/9/4S4/S3kS3/4S4/9/9/9 w');
    game.play(bestMove(game, { depth: 2 }).move);
    expect(game.outcome()).toMatchObject({ winner: 'white', reason: 'king-enclosed' });
  });
});

test.each([lateQueen, marseillais, tablut])(
  'the opponent beats a greedy player at $name, with each side',
  async (variant) => {
    const greedy = await playerFor('greedy');
    const opponent = { choose: (game) => bestMove(game, { nodes: 2000 }).move };
    greedy.start(variant);
    const games = [await playGame(variant, [], opponent, greedy), await playGame(variant, [], greedy, opponent)];
    expect(games.map(({ score }) => score)).toEqual([1, 0]);
  },
);
