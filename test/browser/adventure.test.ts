import { squareName } from 'piecework';
import { expect, it } from 'vitest';
import { usePlayground } from './support.js';

const open = usePlayground();

/** Opens a scenario whose first moves end in no fall, which chance would otherwise decide. */
async function openScenario(title) {
  const app = await open('play');
  await app.page.evaluate(() => (Math.random = () => 0.25));
  await app.page.getByRole('link', { name: 'Adventure' }).click();
  await app.page.getByRole('radio', { name: title }).check();
  return { ...app, clickMap: (x, y) => app.click(squareName([x, y])) };
}

it('rides a horse, and goes on after a reload', async () => {
  const { page, clickMap, keys, press, text } = await openScenario('Frost Keep');
  await clickMap(1, 0);
  await keys('ArrowUp');
  await clickMap(1, 2);
  await text('.hero').toContain('(1, 2), riding Bramble');
  await page.reload();
  await press('North');
  await text('.log').toContain('Bramble gallops like the wind from (1, 2) to (1, 12).');
  await clickMap(11, 12);
  await text('.hero').toContain('(11, 12), riding Bramble');
  await press('East');
  await text('.log').toMatch(/stairs/);
  await press('Dismount');
  await text('.hero').not.toContain('riding');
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

it('tells the five-part story', async () => {
  const { page, press, text } = await open('adventure');
  await page.getByRole('radio', { name: 'The story' }).check();
  for (const [part, steps, end] of [
    ['1', 4, 'Mighty Thog the Hero (4, 6)'],
    ['4', 6, 'Mr. Ed the Horse (24, -39)'],
    ['5', 5, 'Thistle the Horse (-28, 6)'],
  ]) {
    await page.getByRole('radio', { name: part, exact: true }).check();
    for (let step = 0; step < steps; step++) await press('Next step');
    await text('.script li:last-child').toContain(end);
  }
});
