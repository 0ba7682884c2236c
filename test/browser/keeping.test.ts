import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import { expect, it } from 'vitest';
import { linkTo, usePlayground } from './support.js';

const open = usePlayground();
// What version 1 stored and shared. Every later release must open it.
const FIRST_FORMAT = JSON.parse(readFileSync(new URL('fixtures/version-1.json', import.meta.url), 'utf8'));

async function openWithStored(stored) {
  const app = await open('play');
  await app.page.evaluate((entries) => void Object.assign(localStorage, entries), stored);
  return app.anotherTab('play');
}

async function twoPeople() {
  const app = await open(linkTo('[White "Ida"] *'));
  await app.text('.board-area').toContain('Ida');
  return app;
}

/** Leaves no room in the storage, which all tabs share. */
const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size);
      } catch {
        // A smaller piece may still fit.
      }
    }
  });

const visit = (page, name) => page.getByRole('link', { name }).click();
const listed = (page) => expect.poll(() => page.locator('.work .entry b').allInnerTexts());
const storedIn = (page) => page.evaluate(() => ({ ...localStorage }));
const notices = (page) => expect.poll(() => page.locator('.notice p').allInnerTexts());

async function downloaded({ page, press }, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(button)]);
  return [download.suggestedFilename(), readFileSync(await download.path(), 'utf8')];
}

it('keeps a game through imports and new games, and reopens, renames, exports and deletes it', async () => {
  const app = await open('play');
  const { page, click, importText, press, field, upload, moves, text } = app;
  await click('e2 e4');
  await moves().toHaveLength(2);
  await importText('[White "Anna"] [Black "<b>Ben</b>"] 1. d4 *');
  await importText('[Variant "Horde"] 1. a5 *');
  await press('New game');
  await press('New game');
  await page.reload();
  await press('Your work');
  await listed(page).toEqual(['Horde', 'Anna – <b>Ben</b>', 'Chess']);
  await page.evaluate(axe.source);
  expect((await page.evaluate(() => globalThis.axe.run({ preload: false }))).violations).toEqual([]);

  await press('Rename Chess');
  await page.keyboard.type('First try\n');
  await listed(page).toEqual(['First try', 'Horde', 'Anna – <b>Ben</b>']);
  const [name, pgn] = await downloaded(app, 'Export Horde');
  expect([name, pgn]).toEqual(['horde.pgn', expect.stringContaining('1. a5 *')]);
  await press('Delete Horde');
  await press('Delete First try');
  await press('Bring back First try');
  await listed(page).toEqual(['First try', 'Anna – <b>Ben</b>']);
  await upload('faulty.pgn', '1. Ke2');
  await text('dialog .fault').toContain('“faulty.pgn” cannot be imported.');
  await upload(name, pgn);
  await listed(page).toEqual(['Horde', 'First try', 'Anna – <b>Ben</b>']);

  await press('Close');
  expect(await page.evaluate(() => document.activeElement.textContent)).toBe('Your work');

  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: /^First try/ }).click();
  await moves().toEqual(['e4', expect.any(String)]);
  expect(await field('Opponent').inputValue()).toBe('3');
});

it('keeps a game through two links', async () => {
  const { page, type, press, moves } = await twoPeople();
  await type('e4');
  for (const [name, move] of [
    ['Anna', 'd4'],
    ['Ben', 'c4'],
  ]) {
    await page.goto(new URL(`#/${linkTo(`[White "${name}"] 1. ${move} *`)}`, page.url()).href);
    await moves().toEqual([move]);
  }
  await page.reload();
  await press('Your work');
  await listed(page).toEqual(['Ben – ?', 'Anna – ?', 'Ida – ?']);
  await page.getByRole('button', { name: /^Ida/ }).click();
  await moves().toEqual(['e4']);
});

it('carries work of every kind to another browser in one file, and takes none of a faulty one', async () => {
  const first = await openWithStored(FIRST_FORMAT.stored);
  await first.press('Your work');
  const [name, file] = await downloaded(first, 'Export all');
  const contentOf = (text) =>
    JSON.parse(text)
      .documents.map(({ kind, title, data, look }) => JSON.stringify([kind, title, data, look]))
      .sort();
  expect(
    JSON.parse(file)
      .documents.map(({ kind }) => kind)
      .sort(),
  ).toEqual(['design', 'game', 'map', 'piece']);

  const second = await open('play');
  await second.press('Your work');
  for (const [text, words] of [
    [file.slice(0, -20), 'It is damaged.'],
    [file.replace('"version":2', '"version":3'), 'It comes from a newer Piecework.'],
    [file.replace('1. e4 d5', '1. e5 d5'), 'Its game “Boom” is damaged.'],
  ]) {
    await second.upload(name, text);
    await second.text('dialog .fault').toContain(words);
  }
  expect(await storedIn(second.page)).toEqual({});
  await second.upload(name, file);
  await second.text('dialog [role=status]').toBe('Added 4 documents.');
  await second.upload(name, file);
  await second.text('dialog [role=status]').toBe('Added 0 documents. You had 4 already.');
  expect(contentOf((await downloaded(second, 'Export all'))[1])).toEqual(contentOf(file));
});

it.for([
  ['Pieces', 'strider', 'renamed.piecework.json'],
  ['Designs', 'Boom', 'renamed.json'],
  ['Maps', 'Late for Class', 'renamed.piecework.json'],
])('renames, exports, deletes and imports again one of its %s', async ([kind, title, fileName]) => {
  const app = await openWithStored(FIRST_FORMAT.stored);
  const { page, press, upload } = app;
  await press('Your work');
  await page.getByRole('dialog').getByRole('radio', { name: kind }).check();
  await press(`Rename ${title}`);
  await page.keyboard.type('Renamed\n');
  await listed(page).toEqual(['Renamed']);
  const [name, file] = await downloaded(app, 'Export Renamed');
  expect(name).toBe(fileName);
  await press('Delete Renamed');
  await listed(page).toEqual([]);
  await upload(name, file);
  await listed(page).toEqual(['Renamed']);
  await page.locator('.work .entry').click();
  await page.locator('.board').waitFor();
  await expect.poll(() => page.title()).not.toContain('Play');
});

it('lets no tab write over another', async () => {
  const first = await twoPeople();
  await first.type('e4');
  await first.press('Your work');
  await listed(first.page).toHaveLength(1);
  await first.press('Close');
  const second = await first.anotherTab('play');
  await second.moves().toEqual(['e4']);
  await first.type('e5');
  await second.press('Flip');
  await visit(second.page, 'Pieces');
  await visit(second.page, 'Play');
  await first.page.reload();
  await first.moves().toEqual(['e4', 'e5']);

  await second.type('c5');
  await notices(second.page).toEqual([expect.stringContaining('goes on with a copy')]);
  for (const { page } of [first, second]) await page.reload();
  await first.moves().toEqual(['e4', 'e5']);
  await second.moves().toEqual(['e4', 'c5']);
  await first.press('Your work');
  await listed(first.page).toHaveLength(2);
});

it('keeps a game that one tab deletes and another plays on', async () => {
  const first = await twoPeople();
  const second = await first.anotherTab('play');
  await second.press('Your work');
  await second.press('Delete Ida – ?');
  await listed(second.page).toEqual([]);
  await first.type('e4');
  await listed(second.page).toEqual(['Ida – ?']);
  await first.page.reload();
  await first.moves().toEqual(['e4']);
});

it('undoes and redoes by keys, leaves text fields their own, and keeps a design that another is started over', async () => {
  const { page, field, choose, keys, press } = await open('design');
  const value = (label) => expect.poll(() => field(label).inputValue());
  await field('Name').fill('');
  await page.keyboard.type('Wide');
  await choose('Width', '10');
  await field('Name').focus();
  await keys('Control+y');
  await field('Width').focus();
  await keys('Control+z');
  await value('Width').toBe('8');
  await keys('Control+z');
  await value('Name').toBe('My Chess');
  await field('Name').focus();
  await keys('Control+y');
  await value('Name').toBe('My Chess');
  await field('Width').focus();
  await keys('Control+y Control+Shift+z');
  await value('Width').toBe('10');

  await choose('Start from', 'Shogi');
  await page.reload();
  await value('Name').toBe('My Shogi');
  await press('Your work');
  await listed(page).toEqual(['Wide']);
});

it('carries a variant, its game and the position on show in a link', async () => {
  const sender = await open('design');
  await sender.field('Name').fill('<i>Boom</i> “é”');
  await sender.field('Find a rule').fill('blasts');
  await sender.page.getByRole('checkbox', { name: /^Blasts/ }).check();
  await sender.press('Play');
  await sender.choose('Opponent', 'Two people');
  await sender.type('e4 e5');
  await sender.press('Step back');
  await sender.type('d5 Nc3');
  await sender.press('Step back');
  await sender.press('Share');
  await expect.poll(() => sender.field('Link').inputValue()).toContain('#/play?v=1&');

  const { page, type, text, square } = await open(await sender.field('Link').inputValue());
  await text('.rules').toContain('Rules of <i>Boom</i> “é”');
  await text('.moves [aria-current]').toBe('d5');
  await type('exd5');
  await page.reload();
  await text('.moves [aria-current]').toBe('exd5');
  expect(await square('d5').locator('img').count()).toBe(0);
});

it('keeps its own game when a link is bad, and says so until the next move', async () => {
  const { page, type, text, moves } = await twoPeople();
  for (const [hash, word, move] of [
    [FIRST_FORMAT.link.slice(0, -9), 'damaged', 'e4'],
    ['#/play?v=1&game=%%%', 'damaged', 'e5'],
    [FIRST_FORMAT.link.replace('v=1', 'v=2'), 'newer', 'd4'],
  ]) {
    await page.goto(new URL(hash, page.url()).href);
    await text('.notice').toContain(word);
    await type(move);
    await notices(page).toEqual([]);
  }
  await moves().toEqual(['e4', 'e5', 'd4']);
});

it('opens what version 1 stored and shared', async () => {
  const { page, field, text, moves } = await openWithStored(FIRST_FORMAT.stored);
  await moves().toEqual(['e4', 'd5']);
  expect(await field('Variant').inputValue()).toMatch(/^own:/);
  await visit(page, 'Pieces');
  await text('.chips').toContain('strider');
  expect(await field('Betza').inputValue()).toBe('WC');
  await visit(page, 'Design');
  await text('.playtest').toContain('In 1 game');
  expect(await field('Name').inputValue()).toBe('Boom');
  await visit(page, 'Adventure');
  await text('.hero').toContain('Thog the Hero (0, 2)');
  await notices(page).toEqual([]);
  expect(await page.locator('html').getAttribute('data-theme')).toBe('dark');

  const shared = await open(new URL(FIRST_FORMAT.link, page.url()).href);
  await shared.text('.rules').toContain('Rules of Boom');
  await shared.moves().toEqual(['e4', 'd5']);
});

it('migrates each game of version 1 once, and leaves its keys as they were', async () => {
  const { data } = JSON.parse(FIRST_FORMAT.stored['piecework.play']);
  const changed = { ...data, ply: 1, flipped: true, previous: '[White "Anna"] 1. d4 {Solid} 1-0' };
  const stored = { 'piecework.play': JSON.stringify({ version: 1, data: changed }) };
  const app = await openWithStored(stored);
  const { page, square, press, text } = app;
  await text('.moves [aria-current]').toBe('e4');
  expect((await square('a1').boundingBox()).y).toBeLessThan((await square('a8').boundingBox()).y);
  await press('Your work');
  await listed(page).toEqual(['Boom', 'Anna – ?']);
  expect((await downloaded(app, 'Export Anna – ?'))[1]).toMatch(/1\. d4 \{ ?Solid ?\} 1-0/);
  await press('Delete Anna – ?');
  await listed(page).toEqual(['Boom']);

  // As if a tab of version 1 were still open, and had stored something else.
  await page.evaluate(() => (localStorage['piecework.settings'] = '{"version":1,"data":{"theme":"light"}}'));
  await page.reload();
  await press('Your work');
  await listed(page).toEqual(['Boom']);
  expect(await storedIn(page)).toMatchObject(stored);
});

it('works with the storage switched off, and offers the work as a file', async () => {
  const first = await open('play');
  await first.page.context().addInitScript(() => {
    const refuse = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(globalThis, name, { get: refuse });
  });
  const app = await first.anotherTab('play');
  await app.type('e4');
  await notices(app.page).toEqual([expect.stringContaining('switched off')]);
  const [name, file] = await downloaded(app, 'Download the unsaved work');

  const other = await open('play');
  await other.press('Your work');
  await other.upload(name, file);
  await other.text('.work .entry').toContain('e4');
});

it('offers what it cannot read or store as files, deletes none of it, and saves once there is room', async () => {
  const unreadable = {
    'piecework.work.x': '{"version":3}',
    'piecework.design': '{"version":2,"data":{}}',
    'piecework.play': '{"version":1,"data":{"pg',
  };
  const first = await open('play');
  await first.page.evaluate((entries) => void Object.assign(localStorage, entries), unreadable);
  await fillStorage(first.page);
  const app = await first.anotherTab('play');
  const { page, type, press, moves } = app;
  await notices(page).toEqual([expect.stringMatching(/newer Piecework or is damaged/)]);
  expect(JSON.parse((await downloaded(app, 'Download what was stored'))[1])).toEqual(unreadable);
  await press('Dismiss');

  await type('e4');
  await moves().toHaveLength(2);
  await notices(page).toEqual([expect.stringContaining('storage is full')]);
  expect((await downloaded(app, 'Download the unsaved work'))[1]).toContain('1. e4 ');
  await page.evaluate(() => localStorage.removeItem('filler'));
  await notices(page).toEqual([]);
  await page.reload();
  await moves().toEqual(['e4', expect.any(String)]);
  expect(await storedIn(page)).toMatchObject(unreadable);
});

it('tells of what it had to guess in a file of games', async () => {
  const { page, press, upload, text } = await open('play');
  await press('Your work');
  await page.getByRole('dialog').waitFor();
  await upload('games.pgn', '[Result "1-0"]\n\n1. e4 0-1\n\n'.repeat(5));
  await text('dialog [role=status]').toMatch(
    /^Added 5 documents\. (Line \d+: [^.]*Result[^.]*\. ){3}It has 2 more warnings\.$/,
  );
});
