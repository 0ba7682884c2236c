// How well the opponent plays: against js-chess-engine at chess, and against random moves in every built-in.
// Usage: npm run bench -- strength [engine [LEVEL...] | random [VARIANT...]]
import { ai } from 'js-chess-engine';
import { chess, createRandom, Game, listVariants } from 'piecework';
import { bestMove } from 'piecework/opponent';
import { report } from './measure.js';

const MOVE_MS = 100;
const RANDOM_GAME_NODES = 3000;
const LONGEST_GAME = 400;
const OPENINGS =
  `e4 e5 Nf3 Nc6 Bb5 a6, e4 e5 Nf3 Nc6 Bc4 Bc5, e4 e5 Nf3 Nf6, e4 e5 Nc3 Nf6, e4 c5 Nf3 d6, e4 c5 Nc3 Nc6,
  e4 e6 d4 d5, e4 c6 d4 d5, e4 d5 exd5 Qxd5, e4 d6 d4 Nf6, d4 d5 c4 e6, d4 d5 c4 c6, d4 d5 Bf4 Nf6, d4 Nf6 c4 g6,
  d4 Nf6 c4 e6, d4 f5 g3 Nf6, c4 e5 Nc3 Nf6, c4 c5 Nf3 Nf6, Nf3 d5 g3 Nf6, b3 e5 Bb2 Nc6`.split(/,\s+/);

/** Plays on until the game ends, a draw can be claimed or it grows too long. Gives our score: 1, 0.5 or 0. */
function playOut(game, ourColor, ours, theirs) {
  for (let ply = 0; ply < LONGEST_GAME && !game.outcome() && game.claimableDraws().length === 0; ply++) {
    game.play((game.turn === ourColor ? ours : theirs)(game));
  }
  const winner = game.outcome()?.winner;
  return winner ? Number(winner === ourColor) : 0.5;
}

function timed(choose, times) {
  return (game) => {
    const started = performance.now();
    const move = choose(game);
    times.push(performance.now() - started);
    return move;
  };
}

function engineMove(game, level) {
  const [[from, to]] = Object.entries(ai(game.fen(), { level, play: false }).move);
  // It names no promotion, and the queen is listed first.
  return game.moves(from).find((move) => move.to === to.toLowerCase());
}

const tally = (scores) => [1, 0.5, 0].map((score) => scores.filter((each) => each === score).length);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

function againstEngine(level) {
  const [ourTimes, theirTimes] = [[], []];
  const ours = timed((game) => bestMove(game, { timeMs: MOVE_MS }).move, ourTimes);
  const theirs = timed((game) => engineMove(game, level), theirTimes);
  const scores = OPENINGS.flatMap((opening) =>
    ['white', 'black'].map((color) => {
      const game = new Game(chess);
      for (const move of opening.split(' ')) game.play(move);
      const score = playOut(game, color, ours, theirs);
      console.error(`Level ${level}, ${opening}, as ${color}: ${score}`);
      return score;
    }),
  );
  const milliseconds = [mean(theirTimes), mean(ourTimes), Math.max(...ourTimes)].map((time) => time.toFixed(0));
  return [level, ...tally(scores), `${(100 * mean(scores)).toFixed(1)}%`, ...milliseconds];
}

function againstRandom(variant) {
  const scores = Array.from({ length: 20 }, (_, seed) => {
    const random = createRandom(seed);
    const anyOf = (moves) => moves[Math.floor(random() * moves.length)];
    const ours = (game) => bestMove(game, { nodes: RANDOM_GAME_NODES, seed }).move;
    return playOut(new Game(variant), seed % 2 ? 'black' : 'white', ours, (game) => anyOf(game.moves()));
  });
  return [variant.name, ...tally(scores)];
}

const [part, ...names] = process.argv.slice(2);
if (part !== 'random') {
  const levels = names.length > 0 ? names.map(Number) : [4, 5];
  report(`Against js-chess-engine, at ${MOVE_MS} ms a move`, [
    ['Its level', 'Won', 'Drawn', 'Lost', 'Score', 'Its mean ms', 'Our mean ms', 'Our longest ms'],
    ...levels.map(againstEngine),
  ]);
}
if (part !== 'engine') {
  const variants = listVariants().filter(({ name }) => names.length === 0 || names.includes(name));
  report(`Against random moves, at ${RANDOM_GAME_NODES} nodes a move`, [
    ['Variant', 'Won', 'Drawn', 'Lost'],
    ...variants.map(againstRandom),
  ]);
}
