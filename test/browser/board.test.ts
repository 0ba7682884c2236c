import { defineVariant, findVariant, Game } from 'piecework';
import { PgnGame, writePgn } from 'piecework/pgn';
import { boardLayout } from 'piecework/render';
import { describe, expect, it } from 'vitest';
import { linkTo, PHONE, usePlayground } from './support.js';

const open = usePlayground();

/** Opens a variant, or the built-in one of a name, as a game between two people. */
async function openGame(variant, fen, options) {
  const game = new Game(typeof variant === 'string' ? findVariant(variant) : variant, fen);
  const record = PgnGame.from(game);
  record.tags.set('White', 'Anna');
  const app = await open(linkTo(writePgn(record)), options);
  await app.text('.board-area').toContain('Anna');
  return app;
}

const pieceOn = (app, name) => expect.poll(() => app.square(name).locator('img').count());

describe('a finger', () => {
  const HANDS = '8/1P6/7k/8/8/8/8/K5N1[Nb] w - - 0 1';

  it('chooses a piece in hand by a tap, drags another, and promotes', async () => {
    const { page, finger, square, moves, marked } = await openGame('crazyhouse', HANDS, PHONE);
    await finger.tap(page.getByLabel('knight, 1 in hand'));
    await marked('move').toContain('d4');
    await finger.tap(square('d4'));
    await finger.drag(page.getByLabel('bishop, 1 in hand'), square('h7'));
    await moves().toEqual(['N@d4', 'B@h7']);
    await finger.drag(square('b7'), square('b8'));
    await finger.tap(page.getByRole('button', { name: 'Queen' }));
    await square('b8').locator('.promoted').waitFor();
  });

  it('only scrolls, when it starts on a square that the chosen piece could go to', async () => {
    const { page, finger, square, moves, marked } = await openGame('chess', undefined, PHONE);
    await finger.tap(square('g1'));
    await marked('move').toEqual(['f3', 'h3']);
    await finger.scroll(square('f3'));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await moves().toEqual([]);
    await marked('selected').toEqual(['g1']);
  });

  it('may slip a little in a tap', async () => {
    const { finger, square, moves, marked } = await openGame('chess', undefined, PHONE);
    await finger.slip(square('g1'), 12);
    await marked('selected').toEqual(['g1']);
    await finger.slip(square('e2'), 4);
    await marked('selected').toEqual(['e2']);
    await finger.slip(square('e4'), 4);
    await moves().toEqual(['e4']);
  });
});

describe('a board of any shape', () => {
  const rooks = (name, size, shape, start) => defineVariant({ name, size, shape, pieces: { r: 'R' }, start });
  const SHAPES = [
    [findVariant('glinski'), 'k1 k3', 'f7 f6'],
    [findVariant('xiangqi'), 'b3 e3', 'h10 g8'],
    [findVariant('draughts'), 'd4 e5', 'g7 h6'],
    [rooks('holed-torus', [5, 5], { holes: 'c1 c5', wrap: 'both' }, '1r3/5/5/5/R4 w'), 'a1 e1', 'b5 e5'],
    [rooks('honeycomb', [5, 4], { hexagons: 'odd-ranks' }, 'r4/5/5/R4 w'), 'a1 e1', 'a4 e4'],
    [rooks('largest', [26, 26], undefined, `r25/${'26/'.repeat(24)}R25 w`), 'a1 z1', 'a26 y26'],
  ].map(([variant, tapped, dragged]) => ({ name: variant.name, variant, tapped, dragged }));

  it.for(SHAPES)('$name fits a phone, names each cell, and takes taps and drags', async (shape) => {
    const app = await openGame(shape.variant, undefined, PHONE);
    const { page, finger, square } = app;
    // What a finger would find in the middle of each cell, and just inside each of its corners.
    const { cells, width } = boardLayout({ variant: shape.variant });
    const found = await page.locator('.board').evaluate(
      (board, [cells, width]) => {
        const box = board.getBoundingClientRect();
        const scale = box.width / width;
        const nameAt = ([x, y]) =>
          document.elementFromPoint(box.x + x * scale, box.y + y * scale)?.closest('[data-square]')?.dataset.square;
        return cells.map(({ centre, outline }) => {
          const inside = outline.map((corner) => corner.map((part, axis) => 0.7 * part + 0.3 * centre[axis]));
          return [...new Set([centre, ...inside].map(nameAt))].join();
        });
      },
      [cells, width],
    );
    expect(found).toEqual(cells.map(({ name }) => name));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);

    const [tapped, dragged] = [shape.tapped.split(' '), shape.dragged.split(' ')];
    for (const name of tapped) await finger.tap(square(name));
    await pieceOn(app, tapped[1]).toBe(1);
    await finger.drag(...dragged.map(square));
    await pieceOn(app, dragged[1]).toBe(1);
    for (const name of [tapped[0], dragged[0]]) await pieceOn(app, name).toBe(0);
  });
});

describe('a turn of several steps', () => {
  it('is shown step by step, taken back by Escape, and refused with a reason', async () => {
    const app = await openGame('duck');
    const { square, click, drag, keys, moves, text } = app;
    await drag(square('e2'), 'e4');
    await pieceOn(app, 'e4').toBe(1);
    await keys('Escape');
    await pieceOn(app, 'e2').toBe(1);
    await click('d2 d4 d7');
    await text('.status').toContain('d7');
    await click('d5');
    await moves().toEqual(['d4,d5']);
    await pieceOn(app, 'd5').toBe(1);
  });

  it('jumps landing by landing', async () => {
    const app = await openGame('checkers', '7m/8/8/4m3/8/2m5/1M6/8 w');
    await app.drag(app.square('b2'), 'd4');
    await pieceOn(app, 'c3').toBe(0);
    await app.moves().toEqual([]);
    await app.drag(app.square('d4'), 'f6');
    await app.moves().toHaveLength(1);
    await pieceOn(app, 'e5').toBe(0);
  });

  it('may be a pass', async () => {
    const { press, moves } = await openGame('janggi');
    await press('Pass');
    await moves().toHaveLength(1);
  });
});

it('takes the keyboard alone, and tells screen readers what the cursor is on', async () => {
  const { page, keys, moves } = await openGame('crazyhouse', '7k/4P3/8/8/8/8/8/K7[n] w - - 0 1');
  const said = () => expect.poll(() => page.locator('#announcer').textContent());
  await page.getByRole('application').focus();
  await keys('ArrowUp ArrowUp ArrowUp ArrowUp ArrowUp');
  await said().toBe('e7, white pawn');
  await keys('Enter ArrowUp');
  await said().toBe('e8, can move here');
  await keys('Space');
  await page.getByRole('button', { name: 'Rook' }).press('Enter');
  await moves().toEqual(['e8=R+']);
  await keys('ArrowRight');
  await said().toBe('f8');
  await page.getByLabel('knight, 1 in hand').press('Enter');
  await page.getByRole('application').press('Enter');
  await moves().toEqual(['e8=R+', 'N@f8']);
});

it('calls off a drag at Escape, or off the board', async () => {
  const { page, square, keys, click, moves } = await openGame('chess');
  const lift = async (from, to) => {
    await square(from).hover();
    await page.mouse.down();
    await square(to).hover();
    await page.locator('.carried').waitFor();
  };
  await lift('e2', 'e4');
  await keys('Escape');
  await page.mouse.up();
  await lift('d2', 'd4');
  await page.mouse.move(2, 2);
  await page.mouse.up();
  expect(await page.locator('.carried, [data-lifted], [data-over]').count()).toBe(0);
  await click('c2 c4');
  await moves().toEqual(['c4']);
});

it('draws arrows and rings with the right button, and rubs them out', async () => {
  const { page, square, click } = await openGame('chess');
  const arrows = (color) =>
    expect.poll(() => page.locator(`.arrow.${color}`).evaluateAll((all) => all.map((one) => one.dataset.arrow)));
  const draw = async (from, to) => {
    await square(from).hover();
    await page.mouse.down({ button: 'right' });
    await square(to).hover();
    await page.mouse.up({ button: 'right' });
  };
  await draw('g1', 'f3');
  await draw('e4', 'e4');
  await arrows('green').toEqual(['g1f3', 'e4e4']);
  await draw('g1', 'f3');
  await arrows('green').toEqual(['e4e4']);
  await page.keyboard.down('Control');
  await draw('e4', 'e4');
  await page.keyboard.up('Control');
  await arrows('red').toEqual(['e4e4']);
  await arrows('green').toEqual([]);
  await click('a4');
  await arrows('red').toEqual([]);
});

it('slides a piece that was tapped, but not one that was dragged', async () => {
  const { page, square, click, drag, moves } = await openGame('chess', undefined, { reducedMotion: 'no-preference' });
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
