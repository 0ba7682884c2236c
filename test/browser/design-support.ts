import { parseVariantJson } from 'piecework';
import { expect } from 'vitest';

/** Adds what the tests of Design do to an open page's actions. */
export function withDesign(app) {
  const { page, field } = app;
  const json = () => field('Variant file').inputValue();
  return {
    ...app,
    json,
    variant: async () => parseVariantJson(await json()),
    value: (label) => expect.poll(() => field(label).inputValue()),
    verdict: () => expect.poll(async () => (await page.locator('.verdict [role=status]').innerText()).trim()),
    slot: (path) => page.locator(`[data-path="${path}"]`),
    fold: (title) => page.locator('summary', { hasText: title }).click(),
    more: (piece) => page.locator('summary', { hasText: `More about the ${piece}` }).click(),
    /** Searches for a rule, and gives its switch. */
    rule: async (title) => {
      await field('Find a rule').fill(title);
      return page.locator('.rule > .slot > label', { has: page.getByText(title, { exact: true }) }).locator('input');
    },
  };
}
