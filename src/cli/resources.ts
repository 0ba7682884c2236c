import { fileURLToPath } from 'node:url';

// Files that the command finds beside itself. This module stays directly in src/cli, where the bundled chunks end up.

/** The script that each thread of a playtest runs. */
export const PLAYTEST_WORKER = new URL('playtest-worker.js', import.meta.url);

/** The built playground. */
export const PLAYGROUND_FOLDER = fileURLToPath(new URL('../web', import.meta.url));
