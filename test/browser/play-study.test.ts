import { describe, expect, it } from 'vitest';
import { flawsOf, pgnOf, shown } from './play-support.js';
import { usePlayground } from './support.js';

const open = usePlayground();
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, colorScheme: 'dark' };

const movetextOf = async (app) => (await pgnOf(app)).replace(/^(\[\w+ "[^"]*"\] )+/, '');
const arrowsOf = ({ page }) =>
  expect.poll(() => page.locator('.arrow').evaluateAll((all) => all.map(({ dataset }) => dataset.arrow)));

describe('the tree', () => {
  it('promotes and deletes variations, and undoes each', async () => {
    const app = await open('play');
    const { page, importText, press, keys, text } = app;
    const start = '1. e4 e5 ({Or} 1... c5 2. Nf3 (2. c3 {Alapin} 2... d5)) 2. Bc4 1-0';
    await importText(start);
    await text('.moves').toMatch(/e5\s+Or\s*1…\s*c5\s*2\.\s*Nf3\s+2\.\s*c3\s*Alapin\s*2…\s*d5\s+2\s+Bc4/);
    await page.getByRole('button', { name: 'd5', exact: true }).click({ button: 'right' });
    await press('Promote');
    expect(await movetextOf(app)).toBe('1. e4 e5 ({Or} 1... c5 2. c3 {Alapin} (2. Nf3) 2... d5) 2. Bc4 1-0');
    await press('Make main line');
    expect(await movetextOf(app)).toBe('1. e4 {Or} 1... c5 (1... e5 2. Bc4) 2. c3 {Alapin} (2. Nf3) 2... d5 1-0');
    await press('c3');
    await page.getByRole('group', { name: 'Moves', exact: true }).focus();
    await keys('ArrowDown');
    await shown(app).toBe('Nf3');
    await keys('ArrowLeft');
    await press('Delete from here');
    await shown(app).toBe('e4');
    expect(await movetextOf(app)).toBe('1. e4 e5 2. Bc4 1-0');
    for (let count = 0; count < 3; count++) await press('Undo');
    expect(await movetextOf(app)).toBe(start);
  });

  it('takes comments and glyphs, keeps the commands, and undoes a comment whole', async () => {
    const app = await open('play');
    const { page, importText, press, field, text } = app;
    await importText('1. e4 $146 {[%clk 0:03:00]} *');
    await field('Annotate').check();
    await press('Mistake');
    await press('Good move');
    await press('White is better');
    await shown(app).toBe('e4! ± $146');
    await field('Comment').pressSequentially('Best by {test} ');
    expect(await field('Comment').inputValue()).toBe('Best by {test} ');
    await press('Undo');
    await expect.poll(() => field('Comment').inputValue()).toBe('');
    await press('Redo');
    await field('Comment').fill('[%eval 9]');
    await text('.notes .fault').toContain('is not kept');
    expect(await flawsOf(app)).toEqual([]);
    await page.reload();
    await text('.moves .comment').toBe('Best by {test}');
    expect(await movetextOf(app)).toBe('1. e4 $1 $16 $146 {Best by &#123;test&#125;} {[%clk 0:03:00]} *');
  });

  it('keeps arrows and rings with their move, whether the right button or a finger draws them', async () => {
    const app = await open('play', PHONE);
    const { page, importText, press, field, square } = app;
    await importText('1. e4 {[%cal Gg1f3]} e5 *');
    await square('e5').click({ button: 'right' });
    await field('Annotate').check();
    await field('Red').check();
    for (const name of ['d2', 'd4']) await square(name).tap();
    await arrowsOf(app).toEqual(['d2d4', 'e5e5']);
    await press('Step back');
    await arrowsOf(app).toEqual(['g1f3']);
    await page.reload();
    expect(await movetextOf(app)).toBe('1. e4 {[%cal Gg1f3]} 1... e5 {[%csl Ge5] [%cal Rd2d4]} *');
    await square('a4').tap();
    await arrowsOf(app).toEqual([]);
    await press('Undo');
    await arrowsOf(app).toEqual(['g1f3']);
  });
});

describe('analysis', () => {
  it('deepens, follows the position, and plays a line’s move', async () => {
    const app = await open('play');
    const { page, importText, press, field, text } = app;
    const depth = async () => Number((await page.locator('.depth').allInnerTexts()).join().replace('Depth', ''));
    await importText('1. f3 e5 2. g4 *');
    await press('First position');
    await field('Analyse').check();
    await expect.poll(depth).toBeGreaterThan(0);
    await expect.poll(depth).toBeGreaterThan(await depth());
    expect(await page.locator('.analysis').getAttribute('aria-busy')).toBe('true');
    await arrowsOf(app).toHaveLength(3);

    // The first search has most of its minute left, so this answer shows that it has been stopped.
    await press('Last position');
    await text('.verdict').toBe('Black wins in 1 move.');
    await text('.analysis button').toMatch(/^#−1\s+2… Qh4#$/);
    expect(await flawsOf(app)).toEqual([]);
    await page.locator('.analysis button').first().click();
    await text('.status').toBe('Black wins: checkmate.');
    await arrowsOf(app).toEqual([]);
  });

  it('does not keep the opponent waiting', async () => {
    const { field, click, moves, text } = await open('play');
    await field('Analyse').check();
    await click('e2 e4');
    await moves().toHaveLength(2);
    await text('.analysis button').toMatch(/\d\.\d\d\s+2\. /);
  });
});

describe('the editor', () => {
  it('sets up pieces, hands, the side to move and rights, and leaves the game that it came from', async () => {
    const app = await open('play');
    const { page, importText, press, field, choose, click, drag, square, type, text, moves } = app;
    const fen = () => expect.poll(() => field('FEN').inputValue());
    await importText('[Variant "Crazyhouse"] 1. e4 *');
    await press('Edit position');
    await press('Clear');
    await text('.editor .fault').toContain('The white king is missing.');
    await page.getByRole('button', { name: 'Play from here', disabled: true }).waitFor();
    await drag(page.getByTitle('White king'), 'e1');
    await drag(page.getByTitle('Black king'), 'a8');
    await click('a8 e8');
    for (const [piece, name] of [
      ['White rook', 'h1'],
      ['White pawn', 'd4'],
      ['Black pawn', 'e4'],
      ['Black promoted queen', 'a6'],
    ]) {
      await page.getByTitle(piece, { exact: true }).click();
      await click(name);
    }
    await drag(square('a7'), 'h7');
    await press('Undo');
    await field('Black knight in hand').fill('2');
    await page.getByRole('group', { name: 'Side to move' }).getByLabel('Black').check();
    await field('White kingside').check();
    await choose('En passant', 'd3');
    const made = '4k3/8/q~7/8/3Pp3/8/8/4K2R[nn] b K d3 0 1';
    await fen().toBe(made);
    expect(await flawsOf(app)).toEqual([]);

    await page.reload();
    await fen().toBe(made);
    await press('Play from here');
    await type('exd3 O-O');
    await moves().toEqual(['exd3', 'O-O']);
    await press('Previous game');
    await moves().toEqual(['e4']);
  });

  it('takes a FEN and a finger, says what it cannot take, and can be left', async () => {
    const app = await open('play', PHONE);
    const { page, finger, importText, press, field, square, text, moves } = app;
    await importText('[GameType "21"] 1. 11-15 *');
    await press('Edit position');
    await field('FEN').fill('nonsense');
    await text('.editor .fault').toContain('FEN');
    await field('FEN').fill('B:W32:B1');
    await expect.poll(() => page.locator('.board img').count()).toBe(2);
    await finger.drag(page.getByTitle('Black king'), square('c3'));
    await square('c3').locator('img').waitFor();
    await finger.drag(square('c3'), square('c4'));
    await text('.editor .fault').toBe('Play is on the dark squares, so no piece can stand on c4.');
    expect(await page.getByRole('button', { name: 'Play from here' }).isDisabled()).toBe(true);
    await text('.editor').toContain('A study, which no game need reach');
    expect(await flawsOf(app)).toEqual([]);
    await press('Cancel');
    await moves().toEqual(['11-15']);
  });

  it('goes back to the game that it came from, even after a reload', async () => {
    const { page, importText, press, choose, moves } = await open('play');
    await importText('1. d4 *');
    await importText('1. e4 e5 *');
    await press('Previous game');
    await press('Edit position');
    await press('Clear');
    await choose('Clock', '3 min');
    await page.reload();
    await press('Cancel');
    await moves().toEqual(['d4']);
  });
});

describe('clocks', () => {
  /** A game whose time passes only when the test says so. */
  async function timed(opponent, clock) {
    const app = await open('play');
    const { page, choose, field } = app;
    await page.clock.install();
    await page.reload();
    await choose('Opponent', opponent);
    await choose('Clock', clock);
    const freeze = async () => page.clock.pauseAt((await page.evaluate(() => Date.now())) + 30_000);
    const read = () => Promise.all(['White', 'Black'].map((side) => field(`${side}’s clock`).innerText()));
    return {
      ...app,
      freeze,
      pass: (seconds) => page.clock.fastForward(1000 * seconds),
      clocks: () => expect.poll(read),
    };
  }

  it('count down, add the increment, stop, and let the flag fall', async () => {
    const app = await timed('Two people', '2 min + 1 s');
    const { page, type, press, freeze, pass, clocks, text } = app;
    await freeze();
    await type('e4');
    await pass(500);
    await type('e5');
    await pass(20);
    await clocks().toEqual(['1:40', '2:00']);
    await type('Nf3');
    await pass(5);
    await press('Stop the clock');
    await pass(500);
    await clocks().toEqual(['1:41', '1:55']);
    await press('Start the clock');
    await pass(114);
    await clocks().toEqual(['1:41', '0:01.0']);
    await pass(1);
    await text('.status').toContain('White wins: Black is out of time.');
    await clocks().toEqual(['1:41', '0:00.0']);
    await page.clock.resume();
    expect(await pgnOf(app)).toMatch(/"time forfeit"\] \[TimeControl "120\+1"\].* Nf3 \{\[%clk 0:01:41\]\} 1-0$/);
    await press('Undo');
    await text('.status').toMatch(/Black to move\.\s+The clock is stopped\./);
  });

  it('stop when the game is left, and draw against a side that could not win', async () => {
    const { page, importText, type, press, freeze, pass, clocks, text } = await timed('Two people', '1 min');
    await importText('4k3/8/8/8/8/8/8/R3K3 w');
    await type('Ra2');
    await freeze();
    await type('Kd8');
    await pass(10);
    await page.reload();
    await pass(500);
    await clocks().toEqual(['0:50', '1:00']);
    await press('Start the clock');
    await pass(10);
    await press('New game');
    await pass(500);
    await press('Previous game');
    await clocks().toEqual(['0:40', '1:00']);
    await press('Start the clock');
    await pass(40);
    await text('.status').toContain('Draw: time is up, but Black could not have won.');
  });

  it('are given to the opponent, which waits while they are stopped', async () => {
    const { page, choose, type, press, moves, text } = await open('play');
    await holdOpponent(page);
    await choose('Clock', '15 min + 10 s');
    await type('Nf3');
    await page.evaluate(() => globalThis.release());
    await moves().toHaveLength(2);
    await type('g3');
    await press('Stop the clock');
    await text('.status').not.toContain('thinking');
    await press('Start the clock');
    const { clock, level } = await page.evaluate(() => globalThis.limits);
    expect([level, clock.incrementMs, Math.ceil(clock.remainingMs / 60_000)]).toEqual([3, 10_000, 15]);
    await page.evaluate(() => globalThis.release());
    await moves().toHaveLength(4);
  });
});

/** Keeps the page's messages from the opponent until `release()`, and notes the `limits` of the last search. */
function holdOpponent(page) {
  return page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    const held = [];
    Worker.prototype.postMessage = function (message, ...rest) {
      if (message.path?.[0] === 'search') globalThis.limits = message.argumentList[2].value;
      held.push(() => postMessage.call(this, message, ...rest));
    };
    globalThis.release = () => held.splice(0).forEach((post) => post());
  });
}

it('plays a premove as soon as it may, and calls off one that has become illegal', async () => {
  const { page, importText, click, drag, square, keys, marked, moves, text } = await open('play');
  const release = () => page.evaluate(() => globalThis.release());
  await holdOpponent(page);
  // Black has only the pawn to move.
  await importText('7k/p4Q2/8/8/8/P7/8/K7 w');
  await click('a1 b1 b1 c1');
  await marked('premove').toEqual(['b1', 'c1']);
  await keys('Escape');
  await marked('premove').toEqual([]);
  await drag(square('a3'), 'a4');
  await release();
  await moves().toEqual(['Kb1', expect.stringMatching(/a[56]/), 'a4']);

  await importText('7k/5Q2/8/p7/8/P7/8/K7 w');
  await click('a1 b1 a3 a4');
  await release();
  await text('.status .fault').toContain('The premove is called off.');
  await moves().toEqual(['Kb1', 'a4']);
});

it('lets a player resign, and take that back', async () => {
  const app = await open('play');
  await app.click('e2 e4');
  await app.moves().toHaveLength(2);
  await app.press('Resign');
  await app.text('.status').toContain('Black wins: White resigned.');
  await app.press('Undo');
  expect(await pgnOf(app)).toMatch(/\[Result "\*"\] 1\. e4 \S+ \*$/);
});
