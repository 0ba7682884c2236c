import { createRequire } from 'node:module';

let loading;

/** Fairy-Stockfish, for tests and benchmarks to compare against. Call `delete()` on every Board made with it. */
export function loadFfish() {
  loading ??= new Promise((resolve) => {
    // Its loader would hand a file path to fetch, which takes only URLs.
    const { fetch } = globalThis;
    delete globalThis.fetch;
    // It also hooks uncaught errors, and would turn ours into aborts of its own.
    const hooks = ['uncaughtException', 'unhandledRejection'].map((event) => [event, process.listenerCount(event)]);
    try {
      const ffish = createRequire(import.meta.url)('ffish');
      ffish.onRuntimeInitialized = () => resolve(ffish);
    } finally {
      globalThis.fetch = fetch;
      for (const [event, count] of hooks) {
        for (const added of process.listeners(event).slice(count)) process.off(event, added);
      }
    }
  });
  return loading;
}
