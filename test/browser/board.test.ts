import { expect, it } from 'vitest';
import { PHONE, usePlayground } from './support.js';

const open = usePlayground();

async function twoPeople(options) {
  const app = await open('play', options);
  await app.choose('Opponent', 'Two people');
  return app;
}

it('takes a finger: hands, drags, a promotion, and a scroll that is only a scroll', async () => {
  const { page, finger, square, importText, moves, marked } = await twoPeople(PHONE);
  await importText('[Variant "Crazyhouse"]\n[FEN "8/1P6/7k/8/8/8/8/K5N1[Nb] w - - 0 1"]\n*');
  await page.evaluate(() => scrollTo(0, 0));
  await finger.tap(page.getByLabel('knight, 1 in hand'));
  await marked('move').toContain('d4');
  await finger.tap(square('d4'));
  await finger.drag(page.getByLabel('bishop, 1 in hand'), square('h7'));
  await moves().toEqual(['N@d4', 'B@h7']);
  await finger.drag(square('b7'), square('b8'));
  await finger.tap(page.getByRole('button', { name: 'Queen' }));
  await square('b8').locator('.promoted').waitFor();

  await finger.tap(square('h7'));
  await marked('move').toContain('d3');
  const top = await page.evaluate(() => scrollY);
  await finger.scroll(square('d3'));
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(top);
  await moves().toEqual(['N@d4', 'B@h7', 'b8=Q']);
  await marked('selected').toEqual(['h7']);
});

it('paints a whole line from one quick stroke, by finger or by mouse', async () => {
  const { page, finger, square } = await open('adventure', PHONE);
  await page.getByRole('radio', { name: /^Water/ }).check();
  await square('b3').scrollIntoViewIfNeeded();
  const water = () => page.locator('.board [data-terrain=water]').count();
  await finger.drag(square('b3'), square('k3'));
  await expect.poll(water).toBe(10);
  await square('b4').hover();
  await page.mouse.down();
  await square('k4').hover();
  await page.mouse.up();
  await expect.poll(water).toBe(20);
});

it('shows a turn step by step, takes it back, draws arrows, and plays on hexagons', async () => {
  const { page, square, choose, click, drag, keys, press, moves, marked, text } = await twoPeople();
  await choose('Variant', 'Duck chess');
  await drag(square('e2'), 'e4');
  await square('e4').locator('img').waitFor();
  await keys('Escape');
  await square('e2').locator('img').waitFor();
  await click('d2 d4 d7');
  await text('.status').toContain('d7');
  await click('d5');
  await moves().toEqual(['d4,d5']);

  const arrows = () =>
    expect.poll(() => page.locator('.arrow').evaluateAll((all) => all.map((one) => one.dataset.arrow)));
  const draw = async (from, to) => {
    await square(from).hover();
    await page.mouse.down({ button: 'right' });
    await square(to).hover();
    await page.mouse.up({ button: 'right' });
  };
  await draw('g8', 'f6');
  await draw('e4', 'e4');
  await arrows().toEqual(['g8f6', 'e4e4']);
  await draw('g8', 'f6');
  await arrows().toEqual(['e4e4']);
  await click('a4');
  await arrows().toEqual([]);

  await choose('Variant', 'Janggi');
  await press('Pass');
  await moves().toHaveLength(1);

  await choose('Variant', "Gliński's hexagonal chess");
  await click('k1');
  await marked('move').toEqual(['k2', 'k3']);
  await keys('ArrowUp ArrowUp Enter');
  await drag(square('f7'), 'f6');
  await moves().toEqual(['k3', 'f6']);
});

it('slides a piece that was tapped, but not one that was dragged', async () => {
  const { page, square, click, drag, moves } = await twoPeople({ reducedMotion: 'no-preference' });
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    globalThis.slid = [];
    Element.prototype.animate = function (...given) {
      globalThis.slid.push(this.closest('[data-square]').dataset.square);
      return animate.apply(this, given);
    };
  });
  await drag(square('e2'), 'e4');
  await click('e7 e5');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await click('g1 f3');
  await moves().toHaveLength(3);
  expect(await page.evaluate(() => globalThis.slid)).toEqual(['e5']);
});
