import { chess, defineVariant, Game } from 'piecework';
import { describe, expect, test } from 'vitest';
import { errorOf } from '../support/errors.js';
import { after, listed } from './support.js';

describe('a game', () => {
  test('tells its variant, size, turn and move number', () => {
    const { variant, size, turn, moveNumber } = after('e4 e5 Nf3');
    expect([variant, size, turn, moveNumber]).toEqual([chess, [8, 8], 'black', 2]);
  });

  test('lists the moves from a square, in turn and out of it', () => {
    const game = after('');
    expect([listed(game.moves('g1')), listed(game.moves('g8'))]).toEqual(['g1f3 g1h3', '']);
    expect(listed(game.movesOutOfTurn('g8'))).toBe('g8f6 g8h6');
    expect(game.moves()).toHaveLength(20);
  });

  test('describes the move that it plays', () => {
    expect(after('e4 a6 e5 d5').play('exd6')).toEqual({
      uci: 'e5d6',
      from: 'e5',
      to: 'd6',
      color: 'white',
      piece: 'p',
      captured: 'p',
      enPassant: true,
    });
  });

  test('keeps its history, takes it back, and is independent of its clones', () => {
    const game = after('e4 d5 exd5');
    const clone = game.clone();
    expect(game.sanHistory()).toEqual(['e4', 'd5', 'exd5']);
    expect([game.undo().uci, game.undo().uci, game.undo().uci, game.undo()]).toEqual([
      'e4d5',
      'd7d5',
      'e2e4',
      undefined,
    ]);
    expect(game.fen()).toBe(clone.startFen());
    expect(clone.history().map(({ uci }) => uci)).toEqual(['e2e4', 'd7d5', 'e4d5']);
  });

  test('checks a move that was listed for another position', () => {
    const game = after('');
    const [move] = game.moves('e2');
    game.play(move);
    expect(errorOf(() => game.play(move)).code).toBe('no-piece');
  });

  test('tells what stands where, and what attacks it', () => {
    const game = after('e4 d5');
    expect(game.pieceAt('d5')).toEqual({ square: 'd5', color: 'black', letter: 'p', name: 'pawn' });
    expect([game.pieceAt('e2'), game.pieces().length, game.pieces()[0].square]).toEqual([undefined, 32, 'a1']);
    expect([game.attackers('e4'), game.attackers('f3', 'white').sort()]).toEqual([['d5'], ['d1', 'g1', 'g2']]);
  });

  test('refuses bad arguments', () => {
    const game = after('');
    const calls = [
      () => new Game('chess'),
      () => game.moves('z9'),
      () => game.pieceAt(4),
      () => game.play(null),
      () => game.attackers('e4', 'red'),
      () => game.fen({ style: 1 }),
    ];
    for (const call of calls) expect(errorOf(call).code).toBe('invalid-argument');
  });

  test('counts it a dead end where a hopper has no room to hop', () => {
    const variant = defineVariant({
      name: 'hop',
      size: [4, 5],
      pieces: { g: 'fgR', w: 'W' },
      start: '3w/4/W3/4/G3 w - - 0 1',
      noDeadEnds: true,
    });
    expect(new Game(variant).refusal('a1a4')?.code).toBe('dead-end');
  });
});

describe('the end', () => {
  test('checkmate and stalemate leave no moves', () => {
    const mate = after('f3 e5 g4 Qh4');
    expect([mate.outcome(), mate.inCheck(), mate.moves()]).toEqual([
      { winner: 'black', reason: 'checkmate' },
      true,
      [],
    ]);
    expect(after('', '7k/5Q2/8/8/8/8/8/K7 b').outcome()).toEqual({ winner: null, reason: 'stalemate' });
  });

  test('an en passant square that nobody can use does not make a position new', () => {
    expect(after('h4 Nc6 Nc3 Nb8 Nb1 Nc6 Nc3 Nb8 Nb1').claimableDraws()).toEqual(['repetition']);
  });

  test('threefold may be claimed only while it stands, and fivefold is a draw that does not stop play', () => {
    const dance = 'Nc3 Nc6 Nb1 Nb8 ';
    expect([after(dance.repeat(2)).claimableDraws(), after(dance.repeat(2)).outcome()]).toEqual([
      ['repetition'],
      undefined,
    ]);
    expect(after(`${dance.repeat(2)}a3`).claimableDraws()).toEqual([]);
    expect(after(dance.repeat(4)).outcome()).toEqual({ winner: null, reason: 'repetition' });
    expect(after(dance.repeat(4)).moves()).toHaveLength(20);
  });

  test('fifty moves may be claimed, and seventy-five draw unless the last one mates', () => {
    const at = (clock, move) => after(move, `7k/8/6K1/8/8/8/8/R7 w - - ${clock} 90`);
    expect([at(98, 'Ra2').claimableDraws(), at(99, 'Ra2').claimableDraws()]).toEqual([[], ['move-limit']]);
    expect([at(148, 'Ra2'), at(149, 'Ra2'), at(149, 'Ra8')].map((game) => game.outcome()?.reason)).toEqual([
      undefined,
      'move-limit',
      'checkmate',
    ]);
  });

  test.each([
    ['5b1k/8/8/8/8/8/8/K1B5', true],
    ['2b4k/8/8/8/8/8/8/K1B5', false],
    ['7k/8/8/8/8/8/8/K1N5', true],
    ['7k/8/8/8/8/8/8/KNN5', false],
    ['5n1k/8/8/8/8/8/8/K1B5', false],
    ['7k/8/8/8/8/8/P7/K7', false],
  ])('%s is dead: %s', (fen, dead) => {
    expect(after('', fen).outcome()).toEqual(dead ? { winner: null, reason: 'insufficient-material' } : undefined);
  });
});

describe('moves as people type them', () => {
  test('x is a file as well as the sign for a capture', () => {
    const wide = defineVariant({ name: 'wide', size: [26, 3], pieces: { q: 'Q' }, start: '23q2/26/25Q w - - 0 1' });
    expect(new Game(wide).play('Qxx3').uci).toBe('z1x3');
    expect(after('Qx1 Qw2', undefined, wide).play('Qxxw2').uci).toBe('x1w2');
  });

  const PINNED = '4r2k/8/8/8/8/8/4N3/1N2K3 w - - 0 1';
  const PROMOTING = '8/4P3/8/8/8/8/8/K6k w';
  test.each([
    [['e4', 'e2e4', 'e2-e4', 'E2E4', 'Pe4', ' e4!? ', 'e2–e4'], 'e4', undefined],
    [['Nf3', 'nf3', '♘f3', '♞f3', 'Ng1-f3', 'Ngf3', 'N1f3'], 'Nf3', undefined],
    [['Nc3', 'Nbc3'], 'Nc3', PINNED],
    [['0-0', 'O-O', 'o-o', 'OO', 'e1g1', 'O-O+'], 'O-O+', '5k2/8/8/8/8/8/8/4K2R w K - 0 1'],
    [['e8Q', 'e8=Q', 'e8q', 'e7e8q', 'e8(Q)', 'e8/Q', 'e8=♕'], 'e8=Q', PROMOTING],
    [['bxa3', 'ba3', 'b:a3', 'bxa3 e.p.'], 'bxa3', '7k/8/8/8/Pp6/8/8/K7 b - a3'],
    [['bxc3'], 'bxc3', '7k/8/8/8/8/2p5/1P1B4/K7 w'],
    [['Bxc3', 'Bc3'], 'Bxc3+', '7k/8/8/8/8/2p5/1P1B4/K7 w'],
    [['a1b2'], 'Qa1b2', '8/7k/8/8/8/Q7/8/Q1Q4K w'],
  ])('%j is %s', (texts, san, fen) => {
    expect(texts.map((text) => after('', fen).san(text))).toEqual(texts.map(() => san));
  });
});
