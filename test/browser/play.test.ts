import { expect, it } from 'vitest';
import { usePlayground } from './support.js';

const open = usePlayground();

async function twoPeople(variant = 'Chess', options = {}) {
  const app = await open('play', options);
  await app.choose('Opponent', 'Two people');
  await app.choose('Variant', variant);
  return app;
}

it('plays to mate by drag, click, keyboard and typing', async () => {
  const { page, square, drag, click, keys, type, text, moves, marked } = await twoPeople();
  await drag(square('f2'), 'f3');
  await click('e7');
  await marked('move').toEqual(['e5', 'e6']);
  await click('e5');
  await page.getByRole('application').focus();
  await keys('ArrowRight ArrowRight ArrowDown ArrowDown ArrowDown');
  await text('#announcer').toBe('g2, white pawn');
  await keys('Enter ArrowUp ArrowUp Enter');
  await type('Qh4');
  await moves().toEqual(['f3', 'e5', 'g4', 'Qh4#']);
  await text('#announcer').toBe('Black queen d8 to h4. Black wins: checkmate.');
  await marked('check').toEqual(['e1']);
  await marked('last').toEqual(['d8', 'h4']);
});

it('takes taps on a phone', async () => {
  const { square, moves } = await twoPeople('Xiangqi', {
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    isMobile: true,
  });
  for (const name of ['h3', 'h10', 'i10', 'h10']) await square(name).tap();
  await moves().toEqual(['Cxh10', 'Rxh10']);
});

it('says why a move is refused, and marks the pinning piece', async () => {
  const { type, click, text, marked } = await twoPeople();
  await type('d4 e6 Nc3 Bb4');
  await click('c3 e4');
  await text('.status').toContain('pinned by the bishop on b4');
  await marked('blame').toEqual(expect.arrayContaining(['b4', 'c3']));
});

it('castles by taking the king to its rook', async () => {
  const { importText, click, moves } = await twoPeople();
  await importText('r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1');
  await click('e1 h1 e8 c8');
  await moves().toEqual(['O-O', 'O-O-O']);
});

it('makes drops and a promotion', async () => {
  const { page, importText, drag, click, press, moves } = await twoPeople('Crazyhouse');
  await importText('7k/P7/8/8/8/8/8/K7[Nb] w - - 0 1');
  await drag(page.getByLabel('knight, 1 in hand'), 'd4');
  await press('bishop, 1 in hand');
  await click('h5 a7 a8');
  await press('Rook');
  await moves().toEqual(['N@d4', 'B@h5', 'a8=R+']);
});

it('drops a piece where the pointer lets go, however quick the drag', async () => {
  const { page, importText, drag, moves } = await twoPeople('Shogi');
  await importText('4k4/9/9/9/9/9/9/9/4K4[Gg] w');
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 6 });
  await drag(page.getByLabel('gold, 1 in hand').last(), 'e5');
  await moves().toEqual(['G@e5']);
});

it('takes a tap for a drop where nothing else can move', async () => {
  const { importText, click, text } = await twoPeople();
  const rules = {
    format: 1,
    name: 'x',
    size: [3, 3],
    pieces: { s: 'mW' },
    start: '3/3/3[SSSsss] w',
    drops: { forced: true },
    line: { length: 3 },
  };
  await importText(`[VariantRules ${JSON.stringify(JSON.stringify(rules))}]\n*`);
  await click('a1 a2 b2 a3 c3');
  await text('.status').toContain('White wins: a line is complete.');
});

it('lets a shogi piece stay unpromoted', async () => {
  const { type, click, press, moves } = await twoPeople('Shogi');
  await type('c3c4 g7g6');
  await click('b2 h8');
  await press('Do not promote');
  await moves().toEqual(['Pc4', 'Pg6', 'Bxh8']);
});

it('has an opponent that replies, hints, and is undone with the move that it answered', async () => {
  const { page, click, press, moves, text } = await open('play');
  await click('e2 e4');
  await moves().toHaveLength(2);
  expect(page.workers()).toHaveLength(1);
  await press('Hint');
  await text('.status').toMatch(/Try \S+\./);
  await press('Undo');
  await moves().toEqual([]);
  await page.getByRole('radio', { name: 'Black' }).check();
  await moves().toHaveLength(1);
  await text('.labels').toMatch(/^h\s+g/);
});

it('drops a search that a new game has overtaken', async () => {
  const { page, choose, click, moves } = await open('play');
  await choose('Opponent', 'Level 8 (strongest)');
  await click('e2 e4');
  await choose('Variant', 'Minishogi');
  await click('a2 a3');
  await moves().toEqual(['Pa3', expect.any(String)]);
  expect(await page.locator('.notice').count()).toBe(0);
});

it('steps through an imported game, and keeps its line when another move is tried', async () => {
  const { page, importText, press, type, marked, moves, field } = await open('play');
  await importText('[Variant "Atomic"]\r\n\r\n1. Nf3 f6 2. e3 *');
  await press('Step back');
  await marked('last').toEqual(['f6', 'f7']);
  await type('d4');
  await moves().toEqual(['Nf3', 'f6', 'd4']);
  await press('Share');
  expect(await field('PGN').inputValue()).toMatch(/Atomic[^]*2\. e3 \(2\. d4\)/);
  await page.keyboard.press('Escape');
  await press('Undo');
  await moves().toEqual(['Nf3', 'f6', 'e3']);
  await importText('1. e4 e5 2. Ke3');
  await page.getByRole('dialog').getByText('does not move like that').waitFor();
});

it('shows names and comments as text', async () => {
  const { page, importText, text } = await open('play');
  await importText('[White "<img src=x onerror=alert(1)>"]\n\n1. e4 {<b id="bold">!</b>} *');
  await text().toMatch(/<img src=x onerror=alert\(1\)>[^]*<b id="bold">!<\/b>/);
  expect(await page.locator('#bold, [onerror]').count()).toBe(0);
});

it('opens every game that it offers, with a picture for each piece', async () => {
  const { page, field } = await twoPeople();
  const titles = await field('Variant').locator('option').allInnerTexts();
  expect(titles).toEqual(expect.arrayContaining(['Chess', 'Makruk', 'Tori shogi']));
  expect(titles).toContain('Duck chess');
  for (const title of titles) {
    await field('Variant').selectOption({ label: title });
    await page.getByRole('heading', { name: `Rules of ${title}` }).waitFor();
    await page.locator('main img').evaluateAll((images) => Promise.all(images.map((image) => image.decode())));
  }
});
