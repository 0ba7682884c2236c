// Playwright drives only its own build of Firefox, so Puppeteer drives the stock one here, over WebDriver BiDi.
import puppeteer from 'puppeteer-core';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { startServer } from '../support/server.js';
import { findBrowser, linkTo } from './support.js';

let server, browser;

beforeAll(async () => {
  server = await startServer();
  browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findBrowser('FIREFOX', ['firefox-esr', 'firefox']),
    extraPrefsFirefox: { 'dom.w3c_touch_events.enabled': 1 },
    timeout: 110_000,
  });
}, 120_000);

afterAll(async () => {
  await browser?.close();
  server?.stop();
});

/** Opens a view in a fresh profile. The test fails if the page throws or logs an error. */
async function open(view, viewport = { width: 1366, height: 768 }) {
  const context = await browser.createBrowserContext();
  const faults = [];
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  // Firefox has no flag that seeds it, and the page takes all its seeds from here.
  await page.evaluateOnNewDocument(() => void (Math.random = () => 0.25));
  await page.setViewport(viewport);
  await page.goto(`${server.url}#/${view}`);

  const { mouse, touchscreen } = page;
  const centreOf = async (square) => {
    const { x, y, width } = await (await page.waitForSelector(`[data-square=${square}]`)).boundingBox();
    return [x + width / 2, y + width / 2];
  };
  const inTurn = (act) => async (squares) => {
    for (const square of squares.split(' ')) await act(...(await centreOf(square)));
  };
  const all = (selector, read) => expect.poll(() => page.$$eval(selector, read));
  return {
    page,
    click: inTurn((x, y) => mouse.click(x, y)),
    /** It slips a little, as a real tap does. */
    tap: inTurn(async (x, y) => {
      await touchscreen.touchStart(x, y);
      await touchscreen.touchMove(x + 2, y);
      await touchscreen.touchEnd();
    }),
    drag: async (from, to) => {
      await mouse.move(...(await centreOf(from)));
      await mouse.down();
      await mouse.move(...(await centreOf(to)), { steps: 3 });
      await mouse.up();
    },
    dragFinger: async (from, to) => {
      await touchscreen.touchStart(...(await centreOf(from)));
      await touchscreen.touchMove(...(await centreOf(to)));
      await touchscreen.touchEnd();
    },
    texts: (selector) => all(selector, (found) => found.map((one) => one.textContent)),
    /** The squares whose pieces' pictures have loaded. */
    filled: () =>
      all('[data-square] img', (found) =>
        found.filter((image) => image.naturalWidth > 0).map((image) => image.closest('[data-square]').dataset.square),
      ),
  };
}

it('plays by click, drag and finger against the worker, and keeps the game', async () => {
  const { page, click, drag, tap, dragFinger, texts, filled } = await open('play');
  // No reply can stand in the way of these moves.
  const game = ['h3', 'a3', 'Nf3'].flatMap((move) => [move, expect.any(String)]);
  await click('h2 h3');
  await texts('.moves button').toEqual(game.slice(0, 2));
  await drag('a2', 'a3');
  await texts('.moves button').toEqual(game.slice(0, 4));
  await tap('g1 f3');
  await texts('.moves button').toEqual(game);
  await page.reload();
  await texts('.moves button').toEqual(game);

  await page.goto(`${server.url}#/${linkTo('[Variant "glinski"] 1. k3 *')}`);
  await texts('.moves button').toEqual(['k3']);
  await dragFinger('f7', 'f6');
  await texts('.moves button').toEqual(['k3', 'f6']);
  await filled().toHaveLength(36);
});

it('moves a piece of the families, and keeps it there', async () => {
  const { page, click, drag, tap, filled } = await open('pieces');
  await click('f5');
  await filled().toContain('f5');
  await drag('f5', 'h6');
  await filled().toContain('h6');
  await tap('g8');
  await filled().toContain('g8');
  await page.reload();
  await filled().toContain('g8');
});

it('sets up a design, and keeps it', async () => {
  const { page, drag, dragFinger, filled } = await open('design');
  await drag('e2', 'e4');
  await dragFinger('d7', 'd5');
  await filled().toEqual(expect.arrayContaining(['e4', 'd5']));
  await page.reload();
  await filled().toEqual(expect.arrayContaining(['e4', 'd5']));
});

it('walks a hero, paints a line by finger, and keeps both', async () => {
  const { page, click, dragFinger, texts } = await open('adventure');
  await click('a3');
  await texts('.log p').toContainEqual(expect.stringContaining('(0, 1)'));
  await page.click('label[title^=Water]');
  await dragFinger('b4', 'k4');
  await texts('.board [data-terrain=water]').toHaveLength(10);
  await page.reload();
  await texts('.board [data-terrain=water]').toHaveLength(10);
  await texts('.log p').toContainEqual(expect.stringContaining('(0, 1)'));
});

it.for(['play', 'pieces', 'design', 'adventure'])('fits %s to a phone', async (view) => {
  const { page } = await open(view, { width: 360, height: 640 });
  const { width, height } = await (await page.waitForSelector('[data-square=a1]')).boundingBox();
  expect(width).toBeGreaterThan(12);
  expect(height).toBeCloseTo(width, 0);
  expect(await page.$eval('html', (root) => root.scrollWidth - root.clientWidth)).toBe(0);
});
