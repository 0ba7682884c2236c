import { once } from 'node:events';
import { startPiecework } from './cli.js';

/** Starts the built `piecework serve` on a free port. */
export async function startServer() {
  const child = startPiecework(['serve', '--port', '0'], { stdio: ['ignore', 'pipe', 'ignore'] });
  const [line] = await once(child.stdout, 'data');
  return { url: /http\S+/.exec(String(line))[0], stop: () => void child.kill() };
}
