import axe from 'axe-core';
import { expect } from 'vitest';

/** The game's PGN on one line, as Share gives it. */
export async function pgnOf({ press, field }) {
  await press('Share');
  const pgn = await field('PGN').inputValue();
  await press('Close');
  return pgn.replace(/\s+/g, ' ').trim();
}

/** Expects something of the move that is on show. */
export function shown({ page }) {
  return expect.poll(async () => (await page.locator('.moves [aria-current]').allInnerTexts()).join());
}

/** What axe finds wrong with the page, and whether that is wider than the screen. */
export async function flawsOf({ page }) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run({ preload: false }));
  const isWide = await page.locator('html').evaluate((root) => root.scrollWidth > root.clientWidth);
  const flaws = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join('; ')}`);
  return isWide ? [...flaws, 'too wide'] : flaws;
}
