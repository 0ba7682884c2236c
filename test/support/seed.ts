/** Decides all chance in the tests, so that every run is the same. `SEED=n npm test` explores other cases. */
export const SEED = Number(process.env.SEED ?? 1);

/** The V8 flag that makes `Math.random` repeat in a child process or a browser. V8 takes 0 to mean no seed. */
export const SEEDING_FLAG = `--random-seed=${SEED || -1}`;
