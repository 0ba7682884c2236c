import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { chess, createRandom, defineVariant, findVariant, Game } from 'piecework';
import { bestMove, playtestGame, summarizePlaytest } from 'piecework/opponent';
import { expect, it } from 'vitest';
import { errorOf } from '../support/errors.js';

const result = (winner, plies = 1) => ({
  firstMover: 'white',
  moves: Array(plies).fill('e2e4'),
  winner,
  reason: winner ? 'checkmate' : 'repetition',
});

it('plays a legal game to the end that it reports', () => {
  const game = new Game(findVariant('minishogi'));
  const { moves, winner, reason } = playtestGame(game, { seed: 3, nodes: 300 });
  for (const move of moves) game.play(move);
  expect(game.outcome()).toEqual({ winner, reason });
});

it('does not let its openings decide a game that is a draw', () => {
  const noughts = defineVariant({
    name: 'noughts',
    size: [3, 3],
    pieces: { s: 'mW' },
    start: '3/3/3[SSSSSssss] w',
    drops: { forced: true },
    line: { length: 3 },
  });
  const games = Array.from({ length: 20 }, (_, seed) => playtestGame(new Game(noughts), { seed, nodes: 30_000 }));
  expect(summarizePlaytest(games).draws).toBe(20);
  expect(new Set(games.map(({ moves }) => moves.join())).size).toBeGreaterThan(10);
});

it('gives up on a game that grows too long', () => {
  const { moves, winner, reason } = playtestGame(new Game(chess), { maxPlies: 3, nodes: 50 });
  expect([moves.length, winner, reason]).toEqual([3, null, 'unfinished']);
});

it('adds games up', () => {
  expect(
    summarizePlaytest([result(null, 9), result('white', 1), result('white', 4), result('black', 2)]),
  ).toMatchObject({
    wins: 2,
    draws: 1,
    losses: 1,
    score: 0.625,
    plies: { shortest: 1, median: 3, longest: 9 },
    endings: [
      { reason: 'checkmate', games: 3 },
      { reason: 'repetition', games: 1 },
    ],
  });
  expect(errorOf(() => summarizePlaytest([])).code).toBe('invalid-argument');
});

it.each([
  [0.5, 0],
  [0.4, 0.3],
  [0.85, 0.1],
])('has an interval that holds the true score about 95 times in 100, winning %d and drawing %d', (win, draw) => {
  const random = createRandom(1);
  const play = (lot) => result(lot < win ? 'white' : lot < win + draw ? null : 'black');
  const intervals = Array.from(
    { length: 1000 },
    () => summarizePlaytest(Array.from({ length: 60 }, () => play(random()))).interval,
  );
  const covered = intervals.filter(([low, high]) => low <= win + draw / 2 && win + draw / 2 <= high).length;
  expect(covered).toBeGreaterThan(925);
  expect(covered).toBeLessThan(990);
});

it('searches in a worker as it does on the main thread', async () => {
  const code = `(async () => {
    const [{ chess, Game }, { think }] = await Promise.all([import('piecework'), import('piecework/opponent')]);
    require('node:worker_threads').parentPort.postMessage(await think(new Game(chess), { nodes: 5000 }));
  })()`;
  const [{ line }] = await once(new Worker(code, { eval: true }), 'message');
  expect(line).toEqual(bestMove(new Game(chess), { nodes: 5000 }).line);
});
