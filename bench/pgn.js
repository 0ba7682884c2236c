// The whole `piecework pgn` command beside the same job done with chessops, and its memory on large files.
// Usage: npm run bench -- pgn [FILE]
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chess, createRandom, Game } from 'piecework';
import { PgnGame, writePgn } from 'piecework/pgn';
import { report, times } from './measure.js';

const COMMAND = ['dist/cli/main.js', 'pgn'];
const PRINT_PEAK = "data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))";

function randomGames(count) {
  const random = createRandom(1);
  return Array.from({ length: count }, (_, round) => {
    const game = new Game(chess);
    for (let plies = 40 + Math.floor(random() * 90); plies > 0 && !game.outcome(); plies--) {
      const moves = game.moves();
      game.play(moves[Math.floor(random() * moves.length)]);
    }
    const record = PgnGame.from(game);
    record.tags.set('Event', 'Random games').set('Round', String(round + 1));
    return `${writePgn(record)}\n`;
  }).join('');
}

function run(args) {
  const result = spawnSync(process.execPath, args, { encoding: 'utf8', maxBuffer: 2 ** 30 });
  assert.equal(result.status, 0, result.stderr);
  return result;
}

/** Each program's fastest run, and the lengths of the games that it read. They take turns, so that both meet the same noise. */
function race(programs) {
  const results = programs.map(() => ({ seconds: Infinity }));
  for (let round = 0; round < 15; round++) {
    programs.forEach((args, index) => {
      const started = performance.now();
      const { stdout } = run(args);
      const seconds = Math.min(results[index].seconds, (performance.now() - started) / 1000);
      results[index] = {
        seconds,
        plies: stdout
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line).plies),
      };
    });
  }
  return results;
}

const folder = mkdtempSync(join(tmpdir(), 'piecework-bench-'));
try {
  const file = process.argv[2] ?? join(folder, 'games.pgn');
  if (!process.argv[2]) writeFileSync(file, randomGames(5000));
  const [ours, theirs] = race([
    [...COMMAND, file, '--json'],
    ['bench/pgn-chessops.js', file],
  ]);
  assert.deepEqual(ours.plies, theirs.plies);
  report(`Reading and replaying ${ours.plies.length} games, start-up included`, [
    ['Program', 'Seconds', 'Piecework is'],
    ['Piecework', ours.seconds.toFixed(2)],
    ['chessops', theirs.seconds.toFixed(2), times(theirs.seconds / ours.seconds)],
  ]);

  if (!process.argv[2]) {
    const [games, large] = [readFileSync(file), join(folder, 'large.pgn')];
    let size = 0;
    const peaks = [50e6, 500e6].map((wanted) => {
      for (; size < wanted; size += games.length) appendFileSync(large, games);
      return Number(run(['--import', PRINT_PEAK, ...COMMAND, large]).stderr) / 1024;
    });
    report('Peak memory of the command', [
      ['File', 'Peak', 'Beside the smaller file'],
      ['50 MB', `${peaks[0].toFixed(0)} MB`],
      ['500 MB', `${peaks[1].toFixed(0)} MB`, times(peaks[1] / peaks[0])],
    ]);
  }
} finally {
  rmSync(folder, { recursive: true });
}
