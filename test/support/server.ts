import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { MAIN } from './cli.js';

/** Starts the built `piecework serve` on a free port. */
export async function startServer() {
  const child = spawn(process.execPath, [MAIN, 'serve', '--port', '0'], { stdio: ['ignore', 'pipe', 'ignore'] });
  const [line] = await once(child.stdout, 'data');
  return { url: /http\S+/.exec(String(line))[0], stop: () => void child.kill() };
}
