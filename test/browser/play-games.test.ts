import { Game, listVariants } from 'piecework';
import { expect, it } from 'vitest';
import { flawsOf, shown } from './play-support.js';
import { usePlayground } from './support.js';

const open = usePlayground();
const BATCHES = 4;

/** Taps out a turn from what the screen offers: a marked square, a button, or else one of the pieces that can move. */
async function tapTurn({ page, square }, game) {
  // A pawn's move is the same wherever a shuffled game has its other pieces.
  const steps = game.moves().map((move) => move.steps?.[0] ?? move);
  const first = steps.find(({ piece }) => piece === 'p') ?? steps[0];
  const targets = page.locator('.mark.move, .mark.capture');
  const buttons = page.locator('.promotions button, .turn button:not(:text("Take back"))');
  if (first.from) await square(first.from).click();
  else if ((await targets.count()) === 0) await page.locator('.hand [aria-disabled=false]').first().click();
  while ((await page.locator('.moves button').count()) === 0) {
    if (await page.locator('.promotions').count()) await buttons.first().click();
    else if (await targets.count()) await square(await targets.first().getAttribute('data-mark')).click();
    else if (await buttons.count()) await buttons.first().click();
    else await page.locator('.board .movable').first().click();
  }
}

it.each(Array.from({ length: BATCHES }, (_, batch) => batch))(
  'plays every built-in game by pointer, gets an answer, and pictures its rules (part %i)',
  async (batch) => {
    const app = await open('play');
    const { page, choose, moves } = app;
    await choose('Opponent', 'Level 1 (easiest)');
    for (const variant of listVariants().filter((_, index) => index % BATCHES === batch)) {
      await choose('Variant', variant.title);
      await page.getByRole('heading', { name: `Rules of ${variant.title}`, exact: true }).waitFor();
      await page.locator('main img').evaluateAll((images) => Promise.all(images.map((image) => image.decode())));

      await tapTurn(app, new Game(variant));
      await moves().toHaveLength(2);
    }
  },
  300_000,
);

it.each([{}, { viewport: { width: 360, height: 640 }, colorScheme: 'dark' }])(
  'has a gallery that lists every game, finds one, shows its rules and starts it: %j',
  async (options) => {
    const app = await open('play', options);
    const { page, press, field, click, text, moves } = app;
    const titles = () => expect.poll(() => page.locator('.gallery b').allInnerTexts());
    await press('Browse the games');
    await titles().toEqual(listVariants().map(({ title }) => title));
    await field('Search the games').fill('zzz');
    await text('dialog [role=status]').toBe('No game has those words.');
    await field('Search the games').fill('DUCK');
    await titles().toEqual(['Duck chess']);
    await page.locator('.gallery img').evaluate((image) => image.decode());
    expect(await flawsOf(app)).toEqual([]);
    const tile = page.getByRole('button', { name: /^Duck chess/ });
    await tile.click();
    await text('dialog .sentences').toMatch(/wall|duck/);
    expect(await flawsOf(app)).toEqual([]);
    await page.keyboard.press('Escape');
    await expect.poll(() => tile.evaluate((button) => button === document.activeElement)).toBe(true);
    await page.keyboard.press('Enter');
    await press('Play this game');
    await click('e2 e4 e6');
    await moves().toEqual(['e4,e6', expect.any(String)]);
  },
);

it('speaks each game’s own words', async () => {
  const app = await open('play');
  const { page, choose, importText, type, click, square, text, moves } = app;
  const players = () => expect.poll(() => page.locator('.player .name').allInnerTexts());
  await choose('Variant', 'Xiangqi');
  await text('.status').toBe('Red to move.');
  await text('.setup .choices').toMatch(/Red\s+Black/);
  await choose('Opponent', 'Two people');
  await players().toEqual(['Black', 'Red']);
  await type('h3e3');
  await text('#announcer').toBe('Red cannon h3 to e3. Black to move.');

  await importText('[Variant "Shogi"] 1. Pc4 0-1');
  await text('.status').toContain('Gote has won.');
  await players().toEqual(['Gote', 'Sente']);

  await importText('[GameType "21"] [Black "First"] [White "Second"] *');
  await text('.status').toBe('Black to move.');
  await players().toEqual(['Second', 'First']);
  await importText('[GameType "20"] *');
  await click('d4 e5');
  await moves().toEqual(['32-28']);
  await text('#announcer').toBe('White man 32 to 28. Black to move.');

  await importText('[Variant "Crazyhouse"] [FEN "8/P6k/8/8/8/8/8/K1Q5[] w - - 0 1"] 1. a8=Q *');
  await square('a8').locator('.promoted').waitFor();
  expect(await page.locator('.board .promoted').count()).toBe(1);
});

it.each([
  ['Shogi', 'USI', '7g7f 3c3d 8h2b+', ['Pc4', 'Pg6', 'Bxh8=+B'], /^9\s+8[^]*i\s+h/],
  ['Xiangqi', 'WXF', 'C2=5 H8+7', ['Che3', 'Ng8'], /^9\s+8/],
  ['Xiangqi', 'ICCS', 'H2-E2', ['Che3'], /^a\s+b[^]*i\s+0\s+1/],
  ['Chess', 'Figurines', '♘f3', ['Nf3'], /^a\s+b/],
])('reads and writes %s in %s, and labels the board to match', async (variant, notation, typed, standard, labels) => {
  const app = await open('play');
  const { page, choose, type, text, moves } = app;
  await choose('Opponent', 'Two people');
  await choose('Variant', variant);
  await choose('Notation', notation);
  await type(`${typed} nonsense`);
  await text('.status .fault').toContain('nonsense');
  await page.reload();
  await moves().toEqual(typed.split(' '));
  await text('.labels').toMatch(labels);
  await choose('Notation', 'Standard');
  await moves().toEqual(standard);
  await shown(app).toBe(standard.at(-1));
});
