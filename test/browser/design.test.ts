import axe from 'axe-core';
import { readFileSync } from 'node:fs';
import { Game, parseVariantJson } from 'piecework';
import { expect, it } from 'vitest';
import { withDesign } from './design-support.js';
import { PHONE, usePlayground } from './support.js';

const open = usePlayground();
const openDesign = async (view = 'design', options = {}) => withDesign(await open(view, options));

const SOUND = 'The rules are sound.';
const fileWith = (keys) => JSON.stringify({ format: 1, name: 'mine', title: 'Mine', ...keys });

it('builds a larger game with a designed piece and a goal, plays it and exports it', async () => {
  const { page, press, choose, click, text, rule } = await openDesign('pieces');
  await press('Save for Design');
  await page.getByRole('link', { name: 'Design' }).click();
  await choose('Width', '16');
  await choose('Height', '16');
  await choose('Piece to add', 'Crab');
  await press('Add');
  await page.getByRole('radio', { name: 'white crab' }).check();
  await click('m3');
  await press('Mirror white to black');
  await (await rule('Goal')).check();
  const [download] = await Promise.all([page.waitForEvent('download'), press('Export')]);
  const variant = parseVariantJson(readFileSync(await download.path(), 'utf8'));
  expect([variant.definition.goal.region, new Game(variant).pieceAt('m14').name]).toEqual(['h8-i9', 'crab']);
  await press('Play');
  await text('.rules').toContain('flagged squares');
  await click('m3 p3');
  await text('.moves').toContain('Cp3');
});

it("sets a rule's options, by side too", async () => {
  const { page, field, press, rule, slot, variant, text } = await openDesign();
  await (await rule('Pieces in a row')).check();
  await slot('line.directions').getByLabel('Diagonal').uncheck();
  await (await rule('Goal')).check();
  await slot('goal.region').getByRole('textbox').fill('c3');
  await slot('goal.region')
    .getByRole('button', { name: /^Differ by side/ })
    .click();
  await slot('goal.pieces').getByLabel('queen').check();
  await (await rule('Counting checks')).check();
  await field('How many checks win').fill('5');
  await field('Find a rule').fill('passant');
  await slot('enPassant').getByRole('button', { name: /^None/ }).click();
  expect((await variant()).definition).toMatchObject({
    line: { directions: ['rank', 'file'] },
    goal: { region: { white: 'c3', black: 'c6' }, pieces: 'kq' },
    checkLimit: 5,
    enPassant: '',
  });
  await field('Find a rule').fill('');
  await text('.rule-list').toMatch(/Winning Counting checks · Goal · Pieces in a row/);
  await press('Play');
  await text().toContain('Checks left: 5');
  expect(page.url()).toContain('#/play');
});

it('gives a piece a zone, a promoted form and a bent move', async () => {
  const { page, field, choose, press, variant, text, more } = await openDesign();
  await more('knight');
  await field('Betza of N').fill('FyafsF');
  await text('.piece-list figure').toMatch(/then/);
  await choose('Its form after zone promotion', 'A piece of its own');
  await field('How that form moves').fill('qN');
  for (const form of ['None', 'A piece of its own']) await choose('Its form after zone promotion', form);
  await press('Add a zone');
  await field("The zone's squares").fill('*5');
  expect((await variant()).definition.pieces.n).toEqual({
    name: 'knight',
    movement: 'FyafsF',
    promoted: { movement: 'qN' },
    zones: [{ region: '*5', movement: 'K' }],
  });
  await press('Remove this zone');
  expect(await page.getByLabel("The zone's squares").count()).toBe(0);
});

it('keeps a movement that has no Betza when a letter is typed over it and deleted', async () => {
  const { choose, field, json, keys } = await openDesign();
  await choose('Start from', 'Flipello');
  const before = await json();
  await field('Betza of P').focus();
  await keys('W Backspace');
  expect(await json()).toBe(before);
});

it('shows each problem beside its field, and leads there from anywhere on a phone', async () => {
  const { page, field, choose, finger, rule, slot, fold, verdict } = await openDesign('design', PHONE);
  const focused = () => expect.poll(() => page.evaluate(() => document.activeElement.closest('.slot')?.dataset.path));
  await fold('Shape');
  await choose('The layout of hexagons', 'Odd files');
  await verdict().toContain('Castling: A board of hexagons has no castling, so turn it off.');
  await field('Find a rule').fill('blast');
  await finger.tap(page.locator('.verdict').getByRole('button', { name: /^Castling/ }));
  await focused().toBe('castling');
  const { y, height } = await slot('castling').boundingBox();
  expect([y > 0, y + height < (await page.locator('.verdict').boundingBox()).y]).toEqual([true, true]);
  expect(await page.locator(':focus').getAttribute('aria-invalid')).toBe('true');
  await page.keyboard.press('Space');
  await verdict().toBe(SOUND);

  await (await rule('Draw odds')).check();
  for (const other of ['Repetition', 'Move limit']) {
    await rule('Draw odds');
    await finger.tap(slot('drawOdds').getByRole('button', { name: `Go to ${other}` }));
    await focused().toMatch(/\.claim$/);
    await page.locator(':focus').fill('');
  }
  await verdict().toBe(SOUND);
  expect(await page.locator('html').evaluate((root) => root.scrollWidth - root.clientWidth)).toBe(0);
});

it.each(['light', 'dark'])('fits a %s phone with its forms open, and axe finds nothing', async (colorScheme) => {
  const { page, field, choose, fold, more, verdict } = await openDesign('design', { ...PHONE, colorScheme });
  await choose('Start from', 'Grand chess');
  await more('pawn');
  for (const title of ['Look', 'Shape', 'Promotion by choice']) await fold(title);
  await field('The squares that are not there').fill('f2');
  await field('Where it may be dropped').fill('*3');
  await verdict().toMatch(/1 problem[^]*no drops[^]*cuts off 1 piece/);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run({ preload: false }));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join('; ')}`)).toEqual([]);
  expect(await page.locator('html').evaluate((root) => root.scrollWidth)).toBe(360);
});

it('loses nothing to a problem in a field or in the JSON', async () => {
  const { page, field, press, text, json } = await openDesign();
  await field('Betza of N').fill('NX');
  await text('.piece-list .fault').toMatch(/X/);
  await press('Undo');
  const good = await json();
  await field('Variant file').fill(good.replace('"royal"', '"royl"'));
  await text('.problems').toMatch(/Line \d+: royl/);
  expect(await field('Width').isDisabled()).toBe(true);
  await page.reload();
  await press('Go to the JSON');
  await expect
    .poll(() => page.locator('textarea:focus').evaluate((area) => area.value.slice(area.selectionStart)))
    .toMatch(/^"royl"/);
  await press('Discard the faulty edits');
  expect(await json()).toBe(good);
});

it('keeps a design that another is started over, from here or from Play', async () => {
  const { page, field, choose, press, value, text } = await openDesign();
  await field('Name').fill('First');
  await choose('Start from', 'Shogi');
  await value('Start from').toBe('');
  await text('.notice').toContain('“First” is kept in Your work.');
  await press('Go back to it');
  await value('Name').toBe('First');
  expect(await page.locator('.notice').count()).toBe(0);

  await field('Betza of N').fill('N?');
  await page.getByRole('link', { name: 'Play' }).click();
  await press('Change these rules');
  await value('Name').toBe('My Chess');
  await page.reload();
  await press('Your work');
  await page.getByRole('button', { name: /^First/ }).click();
  await value('Betza of N').toBe('N?');
});

it('warns when a narrow board cuts off the kings, and brings them back after other edits and a reload', async () => {
  const { page, field, choose, json, verdict } = await openDesign();
  await field('Name').fill('Narrow');
  const whole = await json();
  await choose('Width', '4');
  await verdict().toMatch(/2 warnings[^]*cuts off 16 pieces[^]*Neither side has a king/);
  await field('Betza of N').fill('C');
  await page.reload();
  await choose('Width', '8');
  await verdict().toBe(SOUND);
  expect(await json()).toBe(whole.replace('"N"', '"C"'));
});

it('brings back hands and rights when Drops and Castling go off and on', async () => {
  const { page, upload, rule, value, variant, verdict, text } = await openDesign();
  const start = 'r3k2r/8/8/8/8/8/8/R3K2R[Nq] w Kq - 0 1';
  await value('Name').toBe('My Chess');
  await upload(
    'mine.json',
    fileWith({ extends: 'crazyhouse', start, castling: { kingside: 'h' }, drops: { noMate: 'p' } }),
  );
  await value('Name').toBe('Mine');
  const { definition } = await variant();
  for (const title of ['Drops', 'Castling']) await (await rule(title)).uncheck();
  await verdict().toBe(SOUND);
  await text().toContain('Set aside until a rule can use it: [Nq]');
  expect(new Game(await variant()).fen()).toBe('r3k2r/8/8/8/8/8/8/R3K2R w - - 0 1');
  await page.reload();
  for (const title of ['Drops', 'Castling']) await (await rule(title)).check();
  expect((await variant()).definition).toEqual(definition);
});

it('counts the checks that the form says, whatever an imported start had', async () => {
  const { field, upload, press, rule, value, text } = await openDesign();
  await value('Name').toBe('My Chess');
  await upload('mine.json', fileWith({ extends: '3check', start: '4k3/8/8/8/8/8/8/R3K3 w - - 3+3 0 1' }));
  await value('Name').toBe('Mine');
  await rule('Counting checks');
  await field('How many checks win').fill('5');
  await press('Play');
  await text().toContain('Checks left: 5');
  await text().toContain('Giving 5 checks wins.');
});

it('adds a Berolina pawn that promotes', async () => {
  const { page, choose, press, click, variant, verdict } = await openDesign();
  await choose('Piece to add', 'Berolina pawn');
  await press('Add');
  await page.getByRole('radio', { name: 'white berolina pawn' }).check();
  await click('a7');
  await verdict().toBe(SOUND);
  expect(new Game(await variant()).play('a7a8q').promotion).toBe('q');
});

it.each([
  ['Grand chess', 'queen'],
  ['Shogi', 'pawn'],
])('leaves %s sound without its %s', async (title, piece) => {
  const { choose, press, variant, verdict } = await openDesign();
  await choose('Start from', title);
  await press(`Remove ${piece}`);
  await verdict().toBe(SOUND);
  expect(new Game(await variant()).pieces().filter(({ name }) => name === piece)).toEqual([]);
});

it('removes the rook along with castling, says so, and keeps the focus in its card', async () => {
  const { press, text, verdict, rule } = await openDesign();
  await press('Remove rook');
  await verdict().toBe(SOUND);
  await text('section:focus h2').toBe('Pieces');
  await text('.notice').toContain('Switched off for lack of the rook: Castling.');
  expect(await (await rule('Castling')).isChecked()).toBe(false);
});

it('castles to g1 on a wider board, and warns of a king that would pass its rook', async () => {
  const { choose, rule, variant, verdict, slot } = await openDesign();
  await choose('Width', '10');
  expect(new Game(await variant(), '4k5/10/10/10/10/10/10/4K2R2 w K').play('O-O').to).toBe('g1');
  await rule('Castling');
  await slot('castling.kingside').getByRole('combobox').selectOption('i');
  await verdict().toContain('Castling kingside takes the king past');
});

it("drops an import's error at the next edit or import, and one design's playtest in another", async () => {
  const { page, field, choose, upload, press, text, value } = await openDesign();
  const gone = (selector) => expect.poll(() => page.locator(selector).count()).toBe(0);
  await value('Name').toBe('My Chess');
  for (const next of [() => field('Name').fill('Edited'), () => upload('mine.json', fileWith({ extends: 'shogi' }))]) {
    await upload('empty.ini', '');
    await text('.notice').toContain('“empty.ini” cannot be imported');
    await next();
    await gone('.notice');
  }
  await choose('Playtest length', '200 games');
  await press('Playtest');
  await choose('Start from', 'Xiangqi');
  await text('.playtest').toMatch(/^Playtest\s+“Mine” is being playtested.\s+Stop$/);
  await press('Stop');
  await gone('.playtest');
});

it('opens a design of version 1 whole, and edits it', async () => {
  const { stored } = JSON.parse(readFileSync(new URL('fixtures/version-1.json', import.meta.url), 'utf8'));
  const first = await open('play');
  await first.page.evaluate((entries) => void Object.assign(localStorage, entries), stored);
  const { json, rule } = withDesign(await first.anotherTab('design'));
  const { draft } = JSON.parse(stored['piecework.design']).data;
  expect(JSON.parse(await json())).toEqual({ format: 1, ...draft });
  await (await rule('Blasts')).uncheck();
  expect(await json()).not.toContain('blast');
  await (await rule('Blasts')).check();
  expect(JSON.parse(await json())).toEqual({ format: 1, ...draft });
});

it('imports .json and .ini as people save them', async () => {
  const { field, upload, press, text } = await open('design');
  await field('Name').waitFor();
  await upload(
    'A.JSON',
    Buffer.from('\ufeff{ "format": 1, "name": "a", "title": "Échecs", "extends": "shogi" }', 'utf16le'),
  );
  await expect.poll(() => field('Name').inputValue()).toBe('Échecs');
  await upload('v.ini', '[tiny:gardner]\r\ncheckCounting = true\r\n\r\n[odd:chess]\r\nnonsense = 1\r\n');
  await text('dialog').toMatch(/1 section can be played[^]*1 section cannot/);
  await press('Open');
  expect([await field('Width').inputValue(), await field('Name').getAttribute('placeholder')]).toEqual(['5', 'tiny']);
  await upload('notes.txt', 'Buy milk');
  await text('dialog').toMatch(/^This file has no game to open[^]*Buy milk/);
});

it('draws the pieces as themselves when a design with a problem is reloaded', async () => {
  const { page, field, square, verdict } = withDesign(await open('design'));
  const knight = () => square('b1').locator('img').getAttribute('src');
  const picture = await knight();
  await field('Betza of Q').fill('Q(');
  await page.reload();
  await verdict().toContain('1 problem');
  expect(await knight()).toBe(picture);
});

it('runs a playtest, whose chart outlasts a reload', async () => {
  const { page, choose, press, text } = await open('design');
  await choose('Start from', 'Gardner minichess');
  await choose('Playtest length', '10 games');
  await press('Playtest');
  await page.getByRole('progressbar').waitFor();
  await page.getByText('In 10 games').waitFor({ timeout: 90_000 });
  await page.reload();
  await text('.playtest').toMatch(/White wins \d+[^]*In 10 games, white scores \d+%[^]*Piece values/);
});
