import { squareName } from 'piecework';
import { parseScenario, scenarios } from 'piecework/adventure';
import { expect, it } from 'vitest';
import { piecework } from '../support/cli.js';
import { PHONE, usePlayground } from './support.js';

const open = usePlayground();
const TALL_PHONE = { ...PHONE, viewport: { width: 360, height: 740 } };

/** Opens a scenario whose first moves end in no fall, which chance would otherwise decide. */
async function openScenario(title, options) {
  const app = await open('pieces', options);
  const { page } = app;
  const pick = (name) => page.getByRole('radio', { name, exact: true }).check();
  await page.evaluate(() => (Math.random = () => 0.25));
  await page.getByRole('link', { name: 'Adventure' }).click();
  await pick(title);
  return {
    ...app,
    pick,
    clickMap: (x, y) => app.click(squareName([x, y])),
    cell: (x, y) => app.square(squareName([x, y])),
    log: () => expect.poll(() => page.locator('.log p').allTextContents()),
    counted: (selector) => expect.poll(() => page.locator(`.map ${selector}`).count()),
    /** Those of some selectors that are not wholly on screen while the page is at its top. */
    offScreen: (...selectors) =>
      expect.poll(() =>
        page.evaluate((all) => {
          scrollTo(0, 0);
          const isSeen = (element) => {
            const { left, right, top, bottom } = element.getBoundingClientRect();
            const box = element.parentElement.closest('.log, .script')?.getBoundingClientRect();
            const isInBox = !box || (top >= box.top - 1 && bottom <= box.bottom + 1);
            return isInBox && bottom > top && left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
          };
          return all.filter((selector) => {
            const found = [...document.querySelectorAll(selector)];
            return found.length === 0 || !found.every(isSeen);
          });
        }, selectors),
      ),
  };
}

it('rides a horse, and goes on after a reload', async () => {
  const { page, clickMap, keys, press, text } = await openScenario('Frost Keep');
  await clickMap(1, 0);
  await keys('ArrowUp');
  await clickMap(1, 2);
  await text('.hero').toMatch(/\(1, 2\)[^]*Riding Bramble/);
  await page.reload();
  await press('North');
  await text('.log').toContain('Bramble gallops like the wind from (1, 2) to (1, 12).');
  await clickMap(11, 12);
  await text('.hero').toContain('(11, 12)');
  await press('East');
  await text('.log').toMatch(/stairs/);
  await press('Dismount');
  await text('.hero').not.toContain('Riding');
});

it('plans again around painted terrain, and follows a plan', async () => {
  const { page, clickMap, choose, text } = await openScenario('Late for Class');
  await text('.planner').toContain('Fastest: 5 moves');
  await choose('Shade the reach', '1 move');
  // Three steps, and a run to the north or the east.
  expect(await page.locator('.reached').count()).toBe(5);
  await page.getByRole('radio', { name: /^Wall/ }).check();
  await clickMap(16, 1);
  await text('.planner').toContain('There is no way there.');
  await page.getByRole('radio', { name: 'Plan' }).check();
  await clickMap(0, 6);
  await page.getByRole('button', { name: 'Go the fastest way' }).click();
  await text('.log').toContain('Running from (0, 1) to (0, 6).');
});

it('moves by the arrow keys after a click on a gait, and keeps its paint when it starts again', async () => {
  const { page, clickMap, keys, press, text } = await openScenario('Late for Class');
  await page.getByRole('radio', { name: 'Run 5' }).check();
  await keys('ArrowUp');
  await text('.hero').toContain('(0, 6)');
  await page.getByRole('radio', { name: /^Wall/ }).check();
  await clickMap(16, 1);
  await press('Start again');
  await text('.hero').toContain('(0, 1)');
  await text('.planner').toContain('There is no way there.');
  await press('Restore the map');
  await text('.planner').toContain('Fastest: 5 moves');
});

it('gets cursed', async () => {
  const { page, press, text } = await openScenario('The Ford');
  await page.getByRole('radio', { name: 'Cursed' }).check();
  await press('East');
  await text('.log').toContain('truly, I am accursed');
});

it("gives the library's odds, range and sight in Frost Keep", async () => {
  const { page, pick, keys, text, counted } = await openScenario('Frost Keep');
  const { world, hero } = parseScenario(scenarios['frost-keep']);
  await text('.way-row.fastest').toContain('5% chance of arriving, 4.76 health lost on average');
  await counted('.in-range').toBe(2);
  await counted('.fog').toBe(0);
  await page.getByLabel('Darken what Thondar cannot see').check();
  await counted('.fog').toBe(25 * 13 - world.sight(hero, { radius: Infinity }).length);

  // A wall next to the hero takes a square from the range, and many from sight.
  await page.getByRole('radio', { name: /^Wall/ }).check();
  await keys('ArrowRight Enter');
  world.setTerrain([1, 0], 'wall');
  await counted('.in-range').toBe(1);
  await counted('.fog').toBe(25 * 13 - world.sight(hero, { radius: Infinity }).length);
  await pick('Plan');
  await keys('ArrowRight');
  await text('#announcer').toBe('(2, 0), ice, out of sight');
});

it('narrates mounting and dismounting once, by button, by click and on a planned way', async () => {
  const { page, pick, press, clickMap, log } = await openScenario('Frost Keep');
  const [walk, on, off] = [expect.stringMatching(/^Walking/), 'Thondar mounts Bramble.', 'Thondar gets off Bramble.'];
  for (const name of ['East', 'North', 'Mount', 'Dismount']) await press(name);
  await clickMap(1, 2);
  await press('Dismount');
  await pick('Plan');
  await clickMap(1, 12);
  await page.getByRole('button', { name: 'Go the fastest way' }).click();
  await log().toEqual([walk, walk, on, off, on, off, on, 'Bramble gallops like the wind from (1, 2) to (1, 12).']);
  await press('Undo');
  await log().toEqual([walk, walk, on, off, on, off]);
});

it('takes a refusal and an ending away when they stop being true', async () => {
  const { page, press, text, log } = await openScenario('Late for Class');
  await press('Mount');
  await log().toEqual(["No horse is on or beside Thog's square."]);
  await press('North');
  await press('West');
  await log().toEqual(['Walking from (0, 1) to (0, 2).', expect.stringContaining('edge')]);
  await press('Undo');
  await text('.log').not.toContain('edge');
  await page.getByRole('button', { name: 'Go the safest way' }).click();
  await text('.log').toMatch(/\(0 left\)\.\s+Thog is down\. Undo, or start again\.$/);
  await press('Undo');
  await log().toEqual(['Thog is ready.']);
});

it.each(['Plan', 'Paint'])('moves the cursor and not the hero by the arrow keys after a click on %s', async (tool) => {
  const { page, pick, press, keys, text, log } = await openScenario('Late for Class');
  await pick(tool);
  await keys('ArrowUp ArrowRight');
  await text('#announcer').toBe('(1, 2), open');
  expect(await page.locator('.map .cursor').isVisible()).toBe(true);
  await keys('Enter');
  if (tool === 'Plan') await text('.planner').toContain('Ways to (1, 2)');
  else await text('#announcer').toBe('Painted with wall.');
  // The keys come back to the map from a button too.
  await press(tool === 'Plan' ? 'Aim at the goal' : 'Undo');
  await keys('ArrowRight');
  await text('#announcer').toBe('(2, 2), open');
  await log().toEqual(['Thog is ready.']);
  await text('.hero').toContain('(0, 1)');
});

it('paints a whole line by a quick mouse, and makes each stroke one Undo', async () => {
  const { page, cell, press, keys, counted, log } = await openScenario('Late for Class');
  const stroke = async (from, ...rest) => {
    await cell(...from).hover();
    await page.mouse.down();
    for (const at of rest) await cell(...at).hover();
    await page.mouse.up();
  };
  const water = () => counted('[data-terrain=water]');
  await page.getByRole('radio', { name: /^Water/ }).check();
  await stroke([1, 5], [6, 5], [12, 5]);
  await water().toBe(12);
  await stroke([1, 3], [3, 3]);
  await water().toBe(15);
  await press('Restore the map');
  await water().toBe(0);
  for (const left of [15, 12, 0]) {
    await press('Undo');
    await water().toBe(left);
  }
  await keys('Control+Shift+Z');
  await water().toBe(12);

  await page.getByRole('radio', { name: /^Wall/ }).check();
  await stroke([0, 0], [0, 1], [0, 3]);
  await log().toEqual(['Thog stands there.']);
});

it('paints a whole line by finger, without scrolling, as one Undo', async () => {
  const { page, finger, cell, press, counted } = await openScenario('Late for Class', TALL_PHONE);
  await finger.tap(page.getByRole('radio', { name: /^Water/ }));
  await finger.drag(cell(1, 0), cell(1, 5), cell(12, 5));
  await counted('[data-terrain=water]').toBe(17);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await finger.tap(cell(4, 2));
  await counted('[data-terrain=water]').toBe(18);
  await press('Undo');
  await counted('[data-terrain=water]').toBe(17);
  await press('Undo');
  await counted('[data-terrain=water]').toBe(0);
});

it.each([
  ['1366×768', { viewport: { width: 1366, height: 768 } }],
  ['360×740', TALL_PHONE],
])('shows the map, its controls and the latest message together at %s', async (_, options) => {
  const { pick, press, text, offScreen } = await openScenario('Late for Class', options);
  const always = ['.board', '.log p:last-child', '.tools input', '.tools button'];
  for (const title of ['Late for Class', 'The Ford', 'Frost Keep']) {
    await pick(title);
    for (const name of ['North', 'South', 'North', 'South', 'Mount']) await press(name);
    await text('.log p:last-child').toContain('No horse');
    await offScreen(...always, '.hero button', '.hero input').toEqual([]);
    await pick('Plan');
    await offScreen(...always, '.way-row').toEqual([]);
  }
});

it('tells the story as the command does with seed 1, with each step in view on a phone', async () => {
  const { page, pick, press, text, offScreen } = await openScenario('The story', TALL_PHONE);
  const parts = piecework(['demo', 'adventure', '--seed', '1']).stdout.trim().split('\n\n').slice(1);
  expect(parts).toHaveLength(5);
  for (const [index, part] of parts.entries()) {
    const [title, ...lines] = part.split('\n');
    await pick(String(index + 1));
    await text('.adventure h2').toBe(`Part ${index + 1}. ${title}`);
    const shown = () => page.locator('.script p').allTextContents();
    while ((await shown()).length < lines.length) {
      await press('Next step');
      await offScreen('.plane', '.story button', '.story input', '.script > :last-child').toEqual([]);
    }
    expect(await shown()).toEqual(lines);
  }
});

it('brings the map into view on a phone when a way is followed', async () => {
  const { page, press } = await openScenario('Frost Keep', TALL_PHONE);
  const top = async () => Math.round((await page.getByRole('application').boundingBox()).y);
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  expect(await top()).toBeLessThan(0);
  await press('Go the safest way');
  await expect.poll(top).toBeGreaterThanOrEqual(0);
});

it('draws the numbers of the reach over the ways and the rings', async () => {
  const { choose, counted } = await openScenario('The Ford');
  await choose('Shade the reach', '1 move');
  await counted('.in-range ~ text').toBe(5);
  await counted('text ~ :is(.plan, .in-range)').toBe(0);
});
