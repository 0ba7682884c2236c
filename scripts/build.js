// Compiles src/ into a fresh dist/.
import { spawnSync } from 'node:child_process';
import { chmodSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';

rmSync('dist', { recursive: true, force: true });
const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
const { status } = spawnSync(process.execPath, [tsc, '--noEmitOnError'], { stdio: ['ignore', 2, 2] });
if (status !== 0) process.exit(1);
chmodSync('dist/cli/main.js', 0o755);
