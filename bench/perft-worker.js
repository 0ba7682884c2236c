// Times chess perft on request, in an engine that has run either chess alone or every built-in.
import { parentPort, workerData } from 'node:worker_threads';
import { chess, Game, listVariants, perft } from 'piecework';

const { positions, mixed } = workerData;

function timeChess([fen, depth]) {
  const started = performance.now();
  perft(new Game(chess, fen), depth);
  return performance.now() - started;
}

positions.forEach(timeChess);
if (mixed) for (const variant of listVariants()) perft(new Game(variant), variant.definition.size[1] > 8 ? 3 : 4);
parentPort.on('message', (position) => parentPort.postMessage(timeChess(position)));
