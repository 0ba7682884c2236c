import { createRequire } from 'node:module';

let loading;

/** Fairy-Stockfish, for tests and benchmarks to compare against. Call `delete()` on every Board made with it. */
export function loadFfish() {
  loading ??= new Promise((resolve) => {
    // Its loader would hand a file path to fetch, which takes only URLs.
    const { fetch } = globalThis;
    delete globalThis.fetch;
    try {
      const ffish = createRequire(import.meta.url)('ffish');
      ffish.onRuntimeInitialized = () => resolve(ffish);
    } finally {
      globalThis.fetch = fetch;
    }
  });
  return loading;
}
