import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { SEEDING_FLAG } from './seed.js';

const COMMAND = [SEEDING_FLAG, fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url))];

/** Runs the built command as a user would. */
export function piecework(args, options = {}) {
  const env = { ...process.env, NO_COLOR: '1' };
  return spawnSync(process.execPath, [...COMMAND, ...args], { encoding: 'utf8', env, maxBuffer: 2 ** 28, ...options });
}

/** Starts the built command, and leaves it running. */
export function startPiecework(args, options = {}) {
  return spawn(process.execPath, [...COMMAND, ...args], options);
}

/** A folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'piecework-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
