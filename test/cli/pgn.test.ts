import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { piecework } from '../support/cli.js';

const GOOD = '[White "A"]\n1.e4 e5 2.Nf3 -- 1-0\n';
const MIXED = `${GOOD}[White "B"]\n1. e5 *\n[White "C"]\n1. d4 *\n`;
const pgn = (input, ...args) => piecework(['pgn', '-', ...args], { input });

it('sums a file up', () => {
  expect(pgn(GOOD)).toMatchObject({
    status: 0,
    stdout: 'stdin: 1 game, 0 bad, 4 plies. White won 1, black won 0, 0 drawn, 0 unfinished.\n',
  });
});

it('prints a line for each game, and fails if one is bad', () => {
  const { status, stdout, stderr } = pgn(MIXED, '--json');
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { tags: { White: 'A' }, plies: 4, fen: 'rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3' },
    { game: 2, error: { code: 'not-your-turn', line: 4, column: 4 } },
    { tags: { White: 'C' }, plies: 1 },
  ]);
  expect([status, stderr]).toEqual([1, expect.stringContaining('Game 2, line 4, column 4')]);
});

it('rewrites the sound games, and leaves its own output as it is', () => {
  const { stdout } = pgn(MIXED, '--format');
  expect(stdout).toContain('[Result "1-0"]\n\n1. e4 e5 2. Nf3 -- 1-0\n\n[Event "?"]');
  expect(pgn(stdout, '--format')).toMatchObject({ status: 0, stdout });
});

it('shows a position', () => {
  expect(pgn(GOOD, '--game', '1', '--ply', '1').stdout).toContain(
    'FEN: rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b',
  );
  expect(pgn(GOOD, '--svg', '-').stdout).toMatch(/^<svg/);
});

it.each([
  [['-', '--game', '2'], 1, 'has 1 game'],
  [['-', '--ply', '5'], 1, 'from 0 to 4'],
  [['missing.pgn'], 1, 'no such file'],
  [['-', '--json', '--format'], 2, 'cannot be used'],
])('refuses %j', (args, status, message) => {
  expect(piecework(['pgn', ...args], { input: GOOD })).toMatchObject({
    status,
    stderr: expect.stringContaining(message),
  });
});

it('warns of a game that a stray result has cut in two', () => {
  const { stderr } = piecework(['pgn', '-'], { input: '1. e4 e5 1-0 2. Nf3 Nc6 *' });
  expect(stderr).toMatch(/line 1: a game without tags begins at move 2/);
});

it('says that a file is compressed', () => {
  const { status, stderr } = piecework(['pgn', '-'], { input: gzipSync('1. e4 *') });
  expect([status, stderr]).toEqual([1, expect.stringContaining('is compressed')]);
});
