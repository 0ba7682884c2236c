// Walks the library's own lists, so whatever it gains is held to appear in Design.
import { describeKeys, Game, listFairyPieces, listRules, listVariantGroups, rulesOf, toBetza } from 'piecework';
import { boardLayout } from 'piecework/render';
import { expect, it } from 'vitest';
import { withDesign } from './design-support.js';
import { usePlayground } from './support.js';

const open = usePlayground();
const openDesign = async () => withDesign(await open('design'));

const pathsIn = (locator) => locator.evaluateAll((slots) => slots.map(({ dataset }) => dataset.path));

it('has every rule in its group, with a field for each option', async () => {
  const { page, fold, slot, json } = await openDesign();
  const groups = new Set(listRules().map(({ group }) => group));
  for (const group of groups) await fold(new RegExp(`^${group}`));
  for (const { name, title, group, options } of listRules()) {
    const box = page.locator('details', { has: page.locator('summary > b', { hasText: group }) }).locator(slot(name));
    expect(await box.innerText()).toContain(title);
    await box.getByRole('checkbox').check();
    const fields = page.locator(`[data-path^="${name}."]:has(input, select)`);
    expect(await pathsIn(fields)).toEqual(Object.keys(options).map((key) => `${name}.${key}`));
    const file = JSON.parse(await json());
    expect(file[name] ?? file.rules[name]).toBeTypeOf('object');
    await box.getByRole('checkbox').uncheck();
  }
});

it('has every shape, draws its cells, and sets pieces on them', async () => {
  const { page, field, choose, press, fold, rule, slot, click, variant, verdict } = await openDesign();
  await (await rule('Castling')).uncheck();
  await choose('Width', '9');
  await choose('Height', '11');
  await field('Start position, as FEN').fill('9/9/kp7/9/9/9/9/9/8K/9/9 w');
  await fold('Shape');
  await page.getByRole('radio', { name: 'white knight' }).check();
  const samples = { flag: [true], squares: ['a5-b6'], files: ['rstuvwxyz'] };
  for (const [key, { type, choices = samples[type] }] of Object.entries(describeKeys().shape.keys)) {
    const control = slot(`shape.${key}`).locator('input, select');
    for (const value of choices) {
      await (type === 'choice' ? control.selectOption(value) : type === 'flag' ? control.check() : control.fill(value));
      await verdict().toBe('The rules are sound.');
      const { cells } = boardLayout({ size: [9, 11], shape: { [key]: value } });
      const drawn = await page.locator('[data-square]').evaluateAll((all) => all.map(({ dataset }) => dataset.square));
      expect(drawn.sort()).toEqual(cells.map(({ name }) => name).sort());
      const middle = cells.find(({ at }) => String(at) === '4,5').name;
      await click(middle);
      const game = new Game(await variant());
      expect(game.variant.definition.shape).toEqual({ [key]: value });
      expect([game.pieces().length, game.pieceAt(middle).name]).toEqual([4, 'knight']);
      await press('Undo');
      await press('Undo');
    }
  }
});

it('has every key of a piece, and every fairy piece, with a picture of the bent ones', async () => {
  const { page, field, choose, press, more, variant } = await openDesign();
  await more('pawn');
  expect(await pathsIn(page.locator('[data-path^="pieces.p."]'))).toEqual(
    Object.keys(describeKeys().pieces.keys).map((key) => `pieces.p.${key}`),
  );
  const offered = await field('Piece to add').locator('[label=Fairy] option').allTextContents();
  expect(offered.map((name) => name.toLowerCase())).toEqual(listFairyPieces().map(({ names }) => names[0]));
  const bent = listFairyPieces().filter(({ movement }) => movement.leaps.some(({ legs, curve }) => legs ?? curve));
  for (const { names, movement } of bent) {
    await choose(
      'Piece to add',
      offered.find((name) => name.toLowerCase() === names[0]),
    );
    await press('Add');
    await more(names[0]);
    await page.locator('.piece-list li').last().locator('figure img').waitFor();
    expect(Object.values((await variant()).definition.pieces).at(-1).movement).toBe(toBetza(movement));
  }
  expect(bent.length).toBeGreaterThan(5);
});

/** Runs in the page. Enters each field's own value again, and switches each rule that is on off and on. */
async function touchEveryField() {
  const all = (selector) => [...document.querySelectorAll(`.design fieldset.stack ${selector}`)];
  const act = async (elements, action) => {
    for (const element of elements) {
      action(element);
      await new Promise((resume) => setTimeout(resume));
    }
  };
  for (const summary of all('details:not([open]) > summary')) summary.click();
  await act([document], () => {});
  const filled = all('.slot :is(input:not([type=checkbox]), select)').filter(
    (field) => !['', 'undefined'].includes(field.value) && !field.matches('[data-path=name] *, [data-path=pieces] *'),
  );
  await act(filled, (field) =>
    field.dispatchEvent(new Event(field.matches('input') ? 'input' : 'change', { bubbles: true })),
  );
  const switches = all('.rule > .slot input:checked');
  await act([...switches, ...switches], (input) => input.click());
  return filled.length;
}

it.each(listVariantGroups())(
  'opens each of $title, leaves it unchanged, and plays it',
  { timeout: 600_000 },
  async ({ variants }) => {
    const { page, field, press, variant, verdict, text } = await openDesign();
    // A menu leaves out a value that is the default, which changes no rule.
    const meaning = (one) => {
      const rules = rulesOf(one).map(({ name, values }) => [name, values]);
      const keys = { ...one.definition, name: '', title: '', description: '' };
      return { checkmate: 'loss', stalemate: 'draw', ...keys, rules: undefined, ...Object.fromEntries(rules) };
    };
    for (const original of variants) {
      await field('Start from').selectOption(original.name);
      await text('.design').toContain('The rules are sound.');
      expect(await page.evaluate(touchEveryField)).toBeGreaterThan(4);
      await verdict().toBe('The rules are sound.');
      expect(meaning(await variant())).toEqual(meaning(original));
      await press('Play');
      await page.locator('.design').waitFor({ state: 'detached' });
      await text().toContain(`Rules of My ${original.title}`);
      await page.getByRole('link', { name: 'Design' }).click();
    }
  },
);

it.each(['mccooey', 'duck', 'checkers', 'flipello'])('playtests %s, whose board or turns are unusual', async (name) => {
  const { page, field, press } = await openDesign();
  await field('Start from').selectOption(name);
  await press('Playtest');
  await page.getByText('How games ended').waitFor({ timeout: 100_000 });
  await press('Stop');
});
