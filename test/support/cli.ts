import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/** Runs the built command as a user would. */
export function piecework(args, options = {}) {
  const env = { ...process.env, NO_COLOR: '1' };
  return spawnSync(process.execPath, [MAIN, ...args], { encoding: 'utf8', env, maxBuffer: 2 ** 28, ...options });
}

/** A folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'piecework-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
