import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { SEEDING_FLAG } from '../support/seed.js';
import { startServer } from '../support/server.js';

function findChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const paths = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const path = process.env.CHROMIUM ?? paths.find(existsSync);
  if (!path) throw new Error('The browser tests need Chromium on the PATH, or its path in CHROMIUM.');
  return path;
}

/** Serves the built site for a file's tests, and gives the means to open it in a fresh profile. */
export function usePlayground() {
  let server, browser;
  beforeAll(async () => {
    server = await startServer();
    const args = ['--disable-gpu', '--disable-quic', `--js-flags=${SEEDING_FLAG}`];
    browser = await chromium.launch({ executablePath: findChromium(), args });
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
  return { page, anotherTab, ...actionsOn(page) };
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
      const { x, y, width } = await square(target).boundingBox();
      await page.mouse.move(x + width / 2, y + width / 2, { steps: 6 });
      await page.mouse.up();
      // The drag library swallows clicks for a moment after a drop.
      await page.waitForTimeout(100);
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
