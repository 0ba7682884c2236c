import { proxy, wrap, type Remote } from 'comlink';
import { toVariantJson, type Game, type Move } from 'piecework';
import type { NotationName } from '../play/notation';
import type { Analysis, Engine, PostedGame, PostedLimits } from './worker';
import workerUrl from './worker?worker&url';

/** The opponent on a thread of its own. */
export interface EngineThread {
  /** Calls it. Unlike a bare call, this fails if the thread does. */
  readonly ask: <T>(call: (engine: Remote<Engine>) => Promise<T>) => Promise<T>;
  /** Whether the thread itself has failed. A call that throws leaves it sound. */
  readonly hasFailed: () => boolean;
  readonly end: () => void;
}

/** Each has a thread of its own, so that an analysis never keeps the opponent waiting. */
type Job = 'moves' | 'analysis';

const threads = new Map<Job, EngineThread>();
let searchCount = 0;

/** Starts a thread. */
export function startEngine(): EngineThread {
  const worker = new Worker(workerUrl, { type: 'module' });
  const engine = wrap<Engine>(worker);
  let hasFailed = false;
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener('error', ({ message }) => {
      worker.terminate();
      hasFailed = true;
      reject(new Error(message || 'Its worker could not be loaded.'));
    });
  });
  return {
    ask: (call) => Promise.race([call(engine), failure]),
    hasFailed: () => hasFailed,
    end: () => worker.terminate(),
  };
}

/** A game in the form that a thread takes. */
export function posted(game: Game): PostedGame {
  return { file: toVariantJson(game.variant), fen: game.startFen(), moves: game.history().map(({ uci }) => uci) };
}

/** The opponent's choice of move. Aborting the signal frees its thread, and the result then means nothing. */
export function searchMove(game: Game, limits: PostedLimits, signal: AbortSignal): Promise<Move> {
  return run('moves', signal, (engine, id) => engine.search(id, posted(game), limits));
}

/** A position's best lines. `onProgress` hears of them after each depth, and perhaps once more after an abort. */
export function analyse(
  game: Game,
  options: PostedLimits & { readonly notation: NotationName },
  signal: AbortSignal,
  onProgress: (analysis: Analysis) => void,
): Promise<Analysis> {
  return run('analysis', signal, (engine, id) => engine.analyse(id, posted(game), options, proxy(onProgress)));
}

async function run<T>(
  job: Job,
  signal: AbortSignal,
  call: (engine: Remote<Engine>, id: number) => Promise<T>,
): Promise<T> {
  const last = threads.get(job);
  const thread = last && !last.hasFailed() ? last : startEngine();
  threads.set(job, thread);
  const id = ++searchCount;
  const stop = (): void => void thread.ask((engine) => engine.stop(id)).catch(() => undefined);
  signal.addEventListener('abort', stop);
  try {
    return await thread.ask((engine) => call(engine, id));
  } finally {
    signal.removeEventListener('abort', stop);
  }
}
