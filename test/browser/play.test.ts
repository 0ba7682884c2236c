import { expect, it } from 'vitest';
import { pgnOf, shown } from './play-support.js';
import { PHONE, usePlayground } from './support.js';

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
  await moves().toEqual(['Nf3', 'f6', 'e3', 'd4']);
  await press('Share');
  expect(await field('PGN').inputValue()).toMatch(/Atomic[^]*2\. e3 \(2\. d4\)/);
  await page.keyboard.press('Escape');
  await press('Undo');
  await moves().toEqual(['Nf3', 'f6', 'e3']);
});

it('shows names and comments as text', async () => {
  const { page, importText, text } = await open('play');
  await importText('[White "<img src=x onerror=alert(1)>"]\n\n1. e4 {<b id="bold">!</b>} *');
  await text().toMatch(/<img src=x onerror=alert\(1\)>[^]*<b id="bold">!<\/b>/);
  expect(await page.locator('#bold, [onerror]').count()).toBe(0);
});

it('keeps the line and the result of a game that was resigned, whatever is tried in it', async () => {
  const app = await open('play');
  const { importText, press, type, text } = app;
  await importText('1. f3 e5 2. g4 Nc6 1-0');
  await text('.status').toContain('White has won.');
  await press('Step back');
  await type('Qh4');
  await text('.status').toContain('Black wins: checkmate.');
  expect(await pgnOf(app)).toMatch(/\[Result "1-0"\][^]*Nc6 \(2\.\.\. Qh4#\) 1-0$/);
  await press('Undo');
  expect(await pgnOf(app)).toMatch(/\[Result "1-0"\][^]*2\. g4 Nc6 1-0$/);

  await press('Last position');
  await press('Play on');
  await type('d4');
  expect(await pgnOf(app)).toMatch(/Nc6 3\. d4 \*$/);
  await press('Previous game');
  expect(await pgnOf(app)).toMatch(/2\. g4 Nc6 1-0$/);
});

it('takes back only what the player added', async () => {
  const app = await open('play');
  await app.importText('1. e4 e5 (1... e6 {French}) *');
  await app.press('Step back');
  await app.type('e6 d4');
  await app.press('Undo');
  await shown(app).toBe('e6');
  await app.press('Undo');
  await shown(app).toBe('e4');
  expect(await pgnOf(app)).toContain('1. e4 e5 (1... e6 {French}) *');
});

it('shares the position on show, and keeps a game through two links and two imports', async () => {
  const app = await open('play');
  const { page, importText, press, field, click, moves } = app;
  await importText('1. d4 d5 2. c4 *');
  const links = [];
  for (let count = 0; count < 2; count++) {
    await press('Step back');
    await press('Share');
    await expect.poll(() => field('Link').inputValue()).toContain('game=');
    links.push(await field('Link').inputValue());
    await press('Close');
  }
  await press('New game');
  await click('h2 h4');
  await moves().toEqual(['h4']);
  await page.goto(links[0]);
  await shown(app).toBe('d5');
  await page.goto(links[1]);
  await shown(app).toBe('d4');
  await moves().toEqual(['d4', 'd5', 'c4']);
  await importText('1. a3 *');
  await importText('1. b3 *');
  await press('Your work');
  await page.getByRole('button', { name: /^Chess\s*h4/ }).click();
  await moves().toEqual(['h4']);
});

it('answers a move that is played again after stepping back', async () => {
  const app = await open('play');
  const { click, press, moves, text } = app;
  await click('e2 e4');
  await moves().toHaveLength(2);
  await press('Step back');
  await press('Step back');
  await click('e2 e4');
  await shown(app).not.toBe('e4');
  await text('.status').toBe('White to move.');
});

it('brings back the previous game as it was: opponent, level, side and position', async () => {
  const app = await open('play');
  const { page, choose, field, type, press, importText, moves, text } = app;
  await choose('Opponent', 'Level 2');
  await field('Black').check();
  await moves().toHaveLength(1);
  await type('Nf6');
  await moves().toHaveLength(3);
  await press('Step back');
  await importText('1. d4 *');
  await moves().toEqual(['d4']);
  await page.reload();
  await press('Previous game');
  await shown(app).toBe('Nf6');
  expect([await field('Opponent').inputValue(), await field('Black').isChecked()]).toEqual(['2', true]);
  await text('.labels').toMatch(/^h\s+g/);
});

it('drops an import’s error and its warnings once they are no longer true', async () => {
  const { page, importText, press, type, text } = await open('play');
  const counted = (selector) => expect.poll(() => page.locator(selector).count());
  await importText('1. e4 e5 2. Ke3');
  await text('dialog .fault').toContain('does not move like that');
  await page.getByRole('dialog').getByRole('textbox').fill('1. e4 Ke3 *\n\n1. d4 *');
  await counted('dialog .fault').toBe(0);
  await press('Open');
  await press('Open');
  await text('dialog .fault').toContain('Game 1');
  await page.getByLabel('Which of the 2 games?').selectOption({ index: 1 });
  await counted('dialog .fault').toBe(0);
  await press('Open');

  for (const moveOn of [() => press('Play on'), () => press('First position').then(() => type('d4'))]) {
    await importText('[Result "1-0"] 1. e4 0-1');
    await text('.notice').toContain('Result');
    await moveOn();
    await counted('.notice').toBe(0);
  }
});

it('says that the opponent has failed for only as long as that is so', async () => {
  const { page, click, press, moves, text } = await open('play');
  await page.evaluate(() => {
    globalThis.Sound = Worker;
    globalThis.Worker = class extends Worker {
      postMessage() {
        this.dispatchEvent(new ErrorEvent('error', { message: 'Out of order.' }));
      }
    };
  });
  await click('e2 e4');
  await text('.notice').toContain('The opponent has failed. Out of order.');
  await text('.status').not.toContain('thinking');
  await press('Undo');
  await expect.poll(() => page.locator('.notice').count()).toBe(0);
  await click('d2 d4');
  await text('.notice').toContain('failed');
  await page.evaluate(() => (globalThis.Worker = globalThis.Sound));
  await press('Try again');
  await moves().toHaveLength(2);
  expect(await page.locator('.notice').count()).toBe(0);
});

it.each([
  ['Chess', undefined, 'b1 b3'],
  ['Xiangqi', undefined, 'c1 c3'],
  ['Shogi', '4k4/9/9/9/9/9/9/9/4K4[RBGSNLPrbgsnlp] w', 'e1 e3'],
  ["Gliński's hexagonal chess", undefined, 'd1 d2'],
])('shows the board, the latest message and the controls of %s together at 360×640', async (variant, fen, squares) => {
  const { page, choose, importText, square, text } = await twoPeople(variant, {
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
  });
  await choose('Clock', '10 min');
  if (fen) await importText(fen);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
  for (const name of squares.split(' ')) await square(name).tap();
  await text('.status .fault').toContain(squares.slice(0, 2));
  for (const selector of ['.stage', '.status', '.controls']) {
    const { x, y, width, height } = await page.locator(selector).boundingBox();
    expect([x >= 0, y >= 0, x + width <= 360, y + height <= 640], selector).toEqual([true, true, true, true]);
  }
});

it('says on a phone what a turn still asks for, also with a clock', async () => {
  const { page, choose, importText, click, text } = await twoPeople('Duck chess', PHONE);
  await choose('Clock', '3 min');
  await click('e2 e4');
  await text('.status').toContain('Now place the duck.');
  const { y, height } = await page.getByText('Now place the duck.').boundingBox();
  expect(y + height).toBeLessThan(PHONE.viewport.height);
  await click('e5');
  await text('.status').not.toContain('duck');
  await choose('Variant', 'International draughts');
  await importText('W:W32:B27,17,5');
  await click('d4 b6');
  await text('.status').toContain('Capture again.');
});

it('plays a line of the analysis after a resignation, in a copy', async () => {
  const app = await open('play');
  const { page, importText, field, type, press, text, moves } = app;
  await importText('1. f3 e5 2. g4 0-1');
  await type('Qh4');
  await text('.status').toContain('“Play on” opens a copy');
  await field('Analyse').check();
  await page.getByRole('button', { name: /Qh4#/ }).click();
  await moves().toEqual(['f3', 'e5', 'g4', 'Qh4#']);
  await text('.notice').toContain('in a copy');
  await press('Previous game');
  expect(await pgnOf(app)).toMatch(/2\. g4 0-1$/);
});

it('names only the first fault of another game’s FEN', async () => {
  const { importText, text } = await open('play');
  await importText('lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1');
  await text('dialog .fault').toBe(
    'That is not a FEN for Chess: it has 9 ranks, but the board has 8. It has 14 more faults.',
  );
});

it('opens a chapter of a study under its name, and from its side', async () => {
  const { importText, press, text } = await open('play');
  await importText('[Event "Repertoire: French"] [Orientation "black"] 1. e4 e6 *');
  await text('.player .name').toBe('White');
  await press('Your work');
  await text('.entry b').toBe('Repertoire: French');
});

it('dates a new game by the player’s own day', async () => {
  const app = await open('play', { timezoneId: 'Asia/Tokyo' });
  await app.page.clock.setFixedTime('2025-03-04T20:00:00Z');
  await app.press('New game');
  expect(await pgnOf(app)).toContain('[Date "2025.03.05"]');
});

it('puts the open game back on the table when it is deleted and brought back', async () => {
  const { importText, press, field, moves } = await open('play');
  await importText('1. e4 e5 *');
  await press('Your work');
  await press('Delete Chess');
  await moves().toEqual([]);
  await press('Bring back Chess');
  await press('Close');
  await moves().toEqual(['e4', 'e5']);
  expect(await field('Opponent').locator(':checked').innerText()).toBe('Two people');
});
