import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listRules } from 'piecework';
import { expect, test } from 'vitest';
import { generate, PAGES } from '../scripts/docs.js';
import { ROOT } from '../scripts/entries.js';

test.for(Object.keys(PAGES))('%s is current', async (page) => {
  const text = readFileSync(join(ROOT, page), 'utf8').replaceAll('\r\n', '\n');
  expect(text, 'Run `npm run docs`').toBe(await generate(page));
});

test.for(listRules())('$name has words for its form and its page', ({ name, title, summary, group, options }) => {
  expect(group).not.toBe('Other');
  expect(title).not.toBe(name);
  expect(summary).toMatch(/\.$/);
  expect(Object.keys(options).filter((key) => !options[key].help)).toEqual([]);
});
