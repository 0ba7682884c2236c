import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { SEEDING_FLAG } from '../support/seed.js';
import { startServer } from '../support/server.js';

/** A small phone, whose page takes a finger. */
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** The view of a share link to a game, which opens as one between two people. */
export function linkTo(pgn) {
  return `play?v=1&game=${deflateSync(pgn).toString('base64url')}`;
}

/** The path of a browser: the one in an environment variable, or else the first of some names on the PATH. */
export function findBrowser(variable, names) {
  const paths = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const path = process.env[variable] ?? paths.find(existsSync);
  if (!path) throw new Error(`The browser tests need ${names[0]} on the PATH, or its path in ${variable}.`);
  return path;
}

/** Serves the built site for a file's tests, and gives the means to open it in a fresh profile. */
export function usePlayground() {
  let server, browser;
  beforeAll(async () => {
    server = await startServer();
    const args = ['--disable-gpu', '--disable-quic', `--js-flags=${SEEDING_FLAG}`];
    const executablePath = findBrowser('CHROMIUM', ['chromium', 'chromium-browser', 'google-chrome']);
    browser = await chromium.launch({ executablePath, args });
  });
  afterAll(async () => {
    await browser?.close();
    server?.stop();
  });

  /** Opens a view or a whole URL. The test fails if the page throws, logs an error or asks another origin for anything. */
  return async (where, options = {}) => {
    const url = where.startsWith('http') ? where : `${server.url}#/${where}`;
    const context = await browser.newContext({
      viewport: { width: 1366, height: 820 },
      reducedMotion: 'reduce',
      ...options,
    });
    const faults = [];
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    return openTab(context, url, faults);
  };
}

async function openTab(context, url, faults) {
  const page = await context.newPage();
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on(
    'request',
    (request) =>
      /^http/.test(request.url()) && !request.url().startsWith(new URL(url).origin) && faults.push(request.url()),
  );
  await page.goto(url);
  /** Opens a view in another tab of the same profile. */
  const anotherTab = (view) => openTab(context, new URL(`#/${view}`, url).href, faults);
  return { page, anotherTab, finger: fingerOn(page), ...actionsOn(page) };
}

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A real finger, whose events the browser itself makes into taps, scrolls and drags. It takes locators. */
function fingerOn(page) {
  let session;
  const send = async (type, ...touchPoints) => {
    session ??= await page.context().newCDPSession(page);
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
  };
  const stroke = async (from, wayFrom) => {
    await from.scrollIntoViewIfNeeded();
    const start = await centreOf(from);
    const way = await wayFrom(start);
    await send('touchStart', start);
    for (const point of way) await send('touchMove', point);
    await send('touchEnd');
  };
  return {
    /** Playwright sends the same events for this, once the target is in view and at rest. */
    tap: (target) => target.tap(),
    /** A tap that slips by some pixels. */
    slip: (target, pixels) => stroke(target, ({ x, y }) => [{ x: x + pixels, y }]),
    /** Goes to each target in one leap, as a quick finger does. */
    drag: (from, ...targets) => stroke(from, () => Promise.all(targets.map(centreOf))),
    /** Swipes upward, which scrolls the page down. */
    scroll: (from, pixels = 60) =>
      stroke(from, ({ x, y }) => [1, 2, 3].map((part) => ({ x, y: y - (pixels * part) / 3 }))),
  };
}

function actionsOn(page) {
  const square = (name) => page.locator(`[data-square=${name}]`);
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const field = (label) => page.getByLabel(label, { exact: true });
  const inTurn = (act) => async (list) => {
    for (const item of list.split(' ')) await act(item);
  };
  return {
    square,
    press,
    field,
    choose: (label, option) => field(label).selectOption({ label: option }),
    click: inTurn((name) => square(name).click()),
    keys: inTurn((key) => page.keyboard.press(key)),
    type: inTurn(async (move) => {
      await field('Type a move').fill(move);
      await page.keyboard.press('Enter');
    }),
    drag: async (source, target) => {
      await source.hover();
      await page.mouse.down();
      const { x, y } = await centreOf(square(target));
      await page.mouse.move(x, y, { steps: 6 });
      await page.mouse.up();
    },
    importText: async (text) => {
      await press('Import');
      await page.getByRole('dialog').getByRole('textbox').fill(text);
      await press('Open');
    },
    upload: (name, content) =>
      page
        .locator('[type=file]')
        .last()
        .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) }),
    text: (selector = 'main') => expect.poll(() => page.locator(selector).first().innerText()),
    moves: () => expect.poll(() => page.locator('.moves button').allInnerTexts()),
    marked: (kind) =>
      expect.poll(() =>
        page.locator(`.mark.${kind}`).evaluateAll((marks) => marks.map(({ dataset }) => dataset.mark).sort()),
      ),
  };
}
