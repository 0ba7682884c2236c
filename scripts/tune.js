// Tunes the weights in src/opponent/terms.ts by self-play. docs/opponent.md has the usage.
import { readFileSync, writeFileSync } from 'node:fs';
import { findVariant, Game } from 'piecework';
import { bestMove, SearchMemory } from 'piecework/opponent';
import { TERMS } from '../dist/opponent/terms.js';
import { errorOf, improve, lessonOf } from './tune/fit.js';
import { openingFor } from './match/play.js';

const VARIANTS = ['chess', 'capablanca', '3check', 'xiangqi', 'crazyhouse', 'minishogi'];
const NODES = 1000;
const LONGEST_GAME = 200;
const RESIGN_AT = 1200;
const SOURCE = new URL('../src/opponent/terms.ts', import.meta.url);

/** A game, with white's score after each search and white's result, which is null if it was cut short. */
function selfPlay(name, seed) {
  const game = new Game(findVariant(name));
  for (const move of openingFor(game.variant, seed, { balance: 300 })) game.play(move);
  const memories = { white: new SearchMemory({ megabytes: 1 }), black: new SearchMemory({ megabytes: 1 }) };
  const scores = [];
  const isDecided = () => scores.length > 1 && Math.abs(scores.at(-1) + scores.at(-2)) >= 2 * RESIGN_AT;
  while (scores.length < LONGEST_GAME && !game.outcome() && game.claimableDraws().length === 0 && !isDecided()) {
    const { move, score } = bestMove(game, { nodes: NODES, seed, memory: memories[game.turn] });
    scores.push((game.turn === 'white' ? 1 : -1) * (score.centipawns ?? Math.sign(score.winIn) * 2 * RESIGN_AT));
    game.play(move);
  }
  const winner = game.outcome()?.winner ?? (isDecided() ? (scores.at(-1) > 0 ? 'white' : 'black') : null);
  const isCutShort = !winner && scores.length === LONGEST_GAME;
  return {
    name,
    moves: game.history().map(({ uci }) => uci),
    scores,
    result: winner ? Number(winner === 'white') : isCutShort ? null : 0.5,
  };
}

function fit(files) {
  const games = files.flatMap((file) => readFileSync(file, 'utf8').trim().split('\n').map(JSON.parse));
  const names = new Set(games.map(({ name }) => name));
  const lessons = [...names].map((name) =>
    lessonOf(
      name,
      games.filter((game) => game.name === name),
    ),
  );
  const before = lessons.map(errorOf);
  improve(lessons);
  lessons.forEach((lesson, at) => {
    const errors = `error ${before[at].toFixed(5)} to ${errorOf(lesson).toFixed(5)}`;
    console.log(`${lesson.name}: ${lesson.targets.length} positions, scale ${lesson.scale.toFixed(0)}, ${errors}`);
  });
  const source = readFileSync(SOURCE, 'utf8');
  writeFileSync(
    SOURCE,
    source.replace(/^ {2}(\w+): \[.*\],$/gm, (_, name) => `  ${name}: [${TERMS[name].join(', ')}],`),
  );
}

const [command, ...rest] = process.argv.slice(2);
if (command === 'play' && rest.length >= 2) {
  const [first, count] = rest.map(Number);
  for (let seed = first; seed < first + count; seed++) {
    for (const name of rest[2]?.split(',') ?? VARIANTS) console.log(JSON.stringify(selfPlay(name, seed)));
  }
} else if (command === 'fit' && rest.length > 0) fit(rest);
else {
  console.error(
    'Usage: npm run tune -- play FIRST_SEED GAMES_EACH [VARIANTS] > FILE\n       npm run tune -- fit FILE...',
  );
  process.exitCode = 2;
}
