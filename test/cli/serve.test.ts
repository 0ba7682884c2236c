import { once } from 'node:events';
import { request } from 'node:http';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { piecework } from '../support/cli.js';
import { startServer } from '../support/server.js';

let server;
beforeAll(async () => void (server = await startServer()));
afterAll(() => server.stop());

/** Unlike fetch, this sends a path just as it is written. */
async function statusOf(path, method = 'GET') {
  const [response] = await once(request(server.url, { path, method }).end(), 'response');
  response.resume();
  return response.statusCode;
}

it('serves the playground on the loopback address', async () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await (await fetch(server.url)).text()).toContain('<title>Piecework</title>');
});

it.each([
  '/../index.js',
  '/%2e%2e/%2e%2e/package.json',
  '/assets/..%2f..%2findex.js',
  '/..\\index.js',
  '/assets/',
  '/%',
  '/%00',
  '/constructor',
])('has nothing at %s, and carries on', async (path) => {
  expect([await statusOf(path), await statusOf('/')]).toEqual([404, 200]);
});

it('only reads', async () => {
  expect(await statusOf('/', 'POST')).toBe(405);
});

it('survives a range that makes no sense', async () => {
  await fetch(server.url, { headers: { Range: 'bytes=9-1' } }).then((response) => response.text());
  expect(await statusOf('/')).toBe(200);
});

it('says that a port is in use', () => {
  const { port } = new URL(server.url);
  const { status, stderr } = piecework(['serve', '--port', port], { timeout: 30_000 });
  expect([status, stderr]).toEqual([1, expect.stringMatching(`^error: Port ${port} is in use. Choose another`)]);
});
