import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import axe from 'axe-core';
import sirv from 'sirv';
import { describe, expect, it, onTestFinished } from 'vitest';
import { usePlayground } from './support.js';

const open = usePlayground();
const SITE = fileURLToPath(new URL('../../dist/web', import.meta.url));

// Each brings a view into a state that shows most of its parts.
const SCENES = {
  play: async ({ choose, importText, click }) => {
    await choose('Variant', 'Crazyhouse');
    await importText('[Variant "Crazyhouse"]\n1. e4 d5 {A comment} 2. exd5 Qxd5 *');
    await click('c1 e3');
  },
  pieces: ({ field }) => field('Betza').fill('N?'),
  design: async ({ page, press, field }) => {
    await press('Playtest');
    await page.getByText('How games ended').waitFor();
    await press('Stop');
    await field('Betza of N').fill('?');
  },
  adventure: ({ press }) => press('North'),
};

describe.each([
  ['wide and light', { colorScheme: 'light' }],
  ['narrow and dark', { colorScheme: 'dark', viewport: { width: 360, height: 740 } }],
])('%s', (_, options) => {
  it.each(Object.keys(SCENES))('%s fits the screen, and axe finds nothing', async (view) => {
    const app = await open(view, options);
    await SCENES[view](app);
    await app.page.evaluate(axe.source);
    const { violations, passes } = await app.page.evaluate(() => globalThis.axe.run({ preload: false }));
    expect(passes.length).toBeGreaterThan(20);
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join('; ')}`)).toEqual([]);
    expect(await app.page.locator('html').evaluate((root) => root.scrollWidth - root.clientWidth)).toBe(0);
  });
});

it('works from a sub-path, and loads at most 250 KB gzipped up to the first reply', async () => {
  const serveFile = sirv(SITE);
  const asked = new Set();
  const server = createServer((request, response) => {
    request.url = request.url.startsWith('/a/b/') ? request.url.slice(4) : '/outside';
    asked.add(request.url === '/' ? '/index.html' : request.url);
    serveFile(request, response);
  });
  onTestFinished(() => void server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { page, click, moves, text } = await open(`http://127.0.0.1:${server.address().port}/a/b/`);
  await click('e2 e4');
  await moves().toHaveLength(2);
  expect([...asked].reduce((sum, path) => sum + gzipSync(readFileSync(SITE + path)).length, 0)).toBeLessThanOrEqual(
    250_000,
  );
  await page.getByRole('link', { name: 'Adventure' }).click();
  await text().toContain('Thog');
});

it('plays on 26×26, where ranks have two digits', async () => {
  const { page, choose, press, square, drag, moves } = await open('design');
  await choose('Width', '26');
  await choose('Height', '26');
  await press('Play');
  await page.getByRole('radio', { name: 'Black' }).check();
  await moves().toHaveLength(1);
  await drag(square('h26'), 'z26');
  await moves().toEqual([expect.any(String), 'Rz26', expect.any(String)]);
});
