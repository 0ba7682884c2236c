import { SingleBar } from 'cli-progress';

const QUIET_MILLISECONDS = 500;

/** Does a job for each item. If that takes long and stderr is a terminal, a bar shows how far it has come. */
export function forEachWithProgress<T>(items: readonly T[], job: (item: T) => void): void {
  const watched = process.stderr.isTTY && process.env.TERM !== 'dumb';
  const began = performance.now();
  let bar: SingleBar | undefined;
  try {
    for (const [done, item] of items.entries()) {
      if (watched && !bar && performance.now() - began > QUIET_MILLISECONDS) {
        // Line wrapping is left alone, because Ctrl-C gives no chance to turn it back on.
        bar = new SingleBar({ format: '{bar} {percentage}%', barsize: 30, clearOnComplete: true, linewrap: true });
        bar.start(items.length, done);
      }
      bar?.update(done);
      job(item);
    }
  } finally {
    bar?.stop();
  }
}
