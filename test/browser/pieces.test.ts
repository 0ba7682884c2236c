import { betza } from 'piecework';
import { movementSvg } from 'piecework/render';
import { expect, it } from 'vitest';
import { expectLogToHold } from '../support/trial-code.js';
import { PHONE, usePlayground } from './support.js';

const open = usePlayground();

async function openPieces(options) {
  const app = await open('pieces', options);
  const { page, field } = app;
  const lines = () => page.locator('.log p').allTextContents();
  return {
    ...app,
    lines,
    log: () => expect.poll(lines),
    tool: (name) => page.getByRole('radio', { name, exact: true }).check(),
    clickGrid: (offset) => page.locator(`[data-offset="${offset}"]`).click(),
    betzaText: () => expect.poll(() => field('Betza').inputValue()),
    code: () => app.text('[aria-label=TypeScript]'),
    isOffered: (name) => page.getByRole('button', { name, exact: true }).isEnabled(),
  };
}

it('lets no piece block a FastPiece or be taken by it, and logs each call from the constructor on', async () => {
  const { page, square, choose, click, press, tool, marked, text, log, lines } = await openPieces();
  await choose('Piece', 'FastPiece');
  await text().toContain('Moves any distance sideways.');
  await tool('Enemy');
  await click('f4');
  await marked('move').toEqual(['a4', 'b4', 'c4', 'e4', 'f4', 'g4', 'h4']);
  await marked('capture').toEqual([]);
  await tool('Move');
  await click('f4 h4');
  await press('RIGHT');
  await click('h6');
  await page.reload();
  await log().toEqual([
    "import { FastPiece, Piece } from 'piecework/pieces';",
    "const dot = new FastPiece('Dot', Piece.RED, [3, 4]);",
    "dot.move('RIGHT', 2); // → true",
    "String(dot); // → 'Dot the red fast piece (5, 4)'",
    "dot.move('RIGHT', 2); // → true",
    "String(dot); // → 'Dot the red fast piece (7, 4)'",
    "dot.move('RIGHT', 1); // → false",
    `// dot.move('UP', 2) throws: direction must be "LEFT" or "RIGHT", not "UP".`,
  ]);
  expectLogToHold(await lines());
  expect(await square('f4').locator('img').count()).toBe(1);
});

it('asks a chess piece for every move and capture, whether it can or not', async () => {
  const { page, square, choose, click, drag, press, tool, marked, log, lines } = await openPieces();
  await click('c2 d5');
  await drag(square('d4'), 'f5');
  await expect
    .poll(async () => (await lines()).slice(-4))
    .toEqual([
      'knight.take(friend1); // → false',
      'knight.move([3, 4]); // → false',
      'knight.take(enemy1); // → true',
      'knight.position; // → [5, 4]',
    ]);
  expectLogToHold(await lines());
  await press('Undo');
  await marked('capture').toEqual(['f5']);

  // The board's moves stop at the friend, and the rook's own do not.
  await choose('Piece', 'Rook');
  await tool('Friend');
  await click('d6');
  await expect.poll(() => page.locator('.beyond').count()).toBe(2);
  await tool('Move');
  await click('d8');
  await log().toContain('rook.move([3, 7]); // → true');
  expectLogToHold(await lines());
});

it('follows a horse over the plane, and gives the board back as it was', async () => {
  const { field, choose, click, press, text, marked, log, lines } = await openPieces();
  await choose('Piece', 'Horse');
  await click('k21');
  await press('N');
  await log().toContain('// Mr. Ed gallops like the wind from (10, 20) to (10, 30).');
  await marked('selected').toEqual(['k10']);
  await text('.labels').toContain('41');
  expectLogToHold(await lines());
  await choose('Piece', 'Zebra');
  await click('c2');
  await log().toContain("movesFrom('e5', true).includes('c2'); // → false");
  expectLogToHold(await lines());
  expect(await field('Width').inputValue()).toBe('8');
});

it('shows the board and the latest result together on a phone, and moves by finger', async () => {
  const { page, square, finger, log } = await openPieces({ ...PHONE, viewport: { width: 360, height: 740 } });
  await finger.tap(square('f5'));
  await finger.drag(square('f5'), square('f6'));
  await log().toContain('knight.move([5, 5]); // → false');
  const { y, height } = await page.locator('.log').boundingBox();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  expect(y + height).toBeLessThanOrEqual(740);
});

it("shows a knight's distances", async () => {
  const { page, click, press, tool, text } = await openPieces();
  await press('Clear the others');
  await tool('Place');
  await click('a1');
  await page.getByLabel('Heat map').check();
  await text().toContain('63 squares without capturing, in at most 6 moves');
  expect(await page.locator('.heat[data-mark=b2]').textContent()).toBe('4');
});

it('designs a piece by clicks and by Betza, and plays it', async () => {
  const { field, press, click, clickGrid, betzaText, code, moves } = await openPieces();
  await field('Betza').fill('W');
  await clickGrid('1,3');
  await field('Name').fill('strider');
  await betzaText().toBe('WC');
  await code().toMatch(/striderMovement = union\(\s*step\('orthogonal'\),\s*leap\(1, 3\)/);
  await press('Play it');
  await field('Betza').waitFor({ state: 'detached' });
  await click('b1 c4');
  await moves().toContain('Nc4');
});

it("draws a bent piece as the library does, and shows the library's moves for it", async () => {
  const { page, field, clickGrid, betzaText, marked } = await openPieces();
  const diagram = async () => decodeURIComponent(await page.locator('.design-grid image').getAttribute('href'));
  for (const [text, side] of Object.entries({ qN: 13, zB: 9, oNN: 9, FyafsF: 9, afsW: 9 })) {
    await field('Betza').fill(text);
    await expect.poll(diagram).toContain(movementSvg(betza(text), { size: [side, side], bare: true }));
  }
  expect(await diagram()).toContain('example-path');
  await marked('move').toEqual(['b3', 'b5', 'c6', 'e2', 'e6', 'f3']);
  await marked('capture').toEqual(['f5']);
  await field('Betza').fill('FyafsF');
  await clickGrid('1,3');
  await betzaText().toBe('F');
});

it('changes a saved piece only when asked, and never to a faulty text or a part of one', async () => {
  const { page, field, press, text, code, betzaText, isOffered } = await openPieces();
  await press('Save for Design');
  await field('Betza').fill('');
  await field('Betza').pressSequentially('WNX');
  await text('.fault').toMatch(/X/);
  await code().toContain("slide('sideways', { upTo: 3 })");
  expect([await isOffered('Play it'), await isOffered('Save the changes')]).toEqual([false, false]);

  await field('Betza').fill('Q');
  await press('Play it');
  await field('Betza').waitFor({ state: 'detached' });
  await page.reload();
  await page.getByRole('link', { name: 'Pieces' }).click();
  await betzaText().toBe('Q');
  await press('Back to the saved one');
  await code().toContain("slide('sideways', { upTo: 3 })");
  expect(await isOffered('Saved')).toBe(false);

  await field('Name').fill('queen');
  await field('Betza').fill('Q');
  await press('Save for Design');
  await press('crab');
  await code().toContain("slide('sideways', { upTo: 3 })");
});

it('keeps a design that Betza cannot write when a letter is typed and deleted', async () => {
  const { field, press, keys, clickGrid, betzaText, code } = await openPieces();
  await press('Clear');
  await clickGrid('1,4');
  await betzaText().toBe('');
  for (const letter of ['N', 'x']) {
    await field('Betza').pressSequentially(letter);
    await betzaText().toBe(letter);
    await keys('Backspace');
    await betzaText().toBe('');
    await code().toContain('leap(1, 4)');
  }
  await field('Betza').pressSequentially('WD');
  await code().toContain('leap(0, 2)');
  await press('Undo');
  await code().toContain('= leap(1, 4);');
});

it('keeps an unsaved design when another is begun, also after a reload', async () => {
  const { page, field, choose, press, betzaText } = await openPieces();
  await field('Betza').fill('WA');
  await choose('Piece', 'Zebra');
  await press('Design from this');
  await betzaText().toBe('Z');
  await press('Go back');
  await betzaText().toBe('WA');
  await press('Design from this');
  await page.reload();
  await betzaText().toBe('Z');
  await press('Your work');
  await page.getByRole('dialog').getByRole('button', { name: /^crab/ }).click();
  await betzaText().toBe('WA');
});

it('says why a piece cannot be played until it is changed', async () => {
  const { page, field, press, text } = await openPieces();
  // Three camel's leaps lead from a knight's square to the enemy king's.
  await field('Betza').fill('aaC');
  await press('Play it');
  await text('.notice').toContain('cannot take the knights’ place');
  await field('Betza').fill('C');
  await expect.poll(() => page.locator('.notice').count()).toBe(0);
});

it('heads the log with the lines that version 1 stored, until the board is set up anew', async () => {
  const { page, click, press, lines, log } = await openPieces();
  const data = {
    ...{ subject: 'Knight', size: [8, 8], at: [4, 5], others: { a1: 'enemy' }, hasMoved: true, health: 100 },
    log: ['knight.move([4, 5]); // → true', 'It cannot go to a1:\nit does not move that way.'],
    showsHeat: false,
    design: { name: 'crab', movement: betza('W'), betza: 'W' },
  };
  await page.evaluate(
    (text) => {
      localStorage.clear();
      sessionStorage.clear();
      localStorage.setItem('piecework.pieces', text);
    },
    JSON.stringify({ version: 1, data }),
  );
  await page.reload();
  await click('d4');
  await page.reload();
  await log().toContain('knight.position; // → [3, 3]');
  const comments = ['// knight.move([4, 5]); // → true', '// It cannot go to a1:', '// it does not move that way.'];
  expect((await lines()).slice(0, 3)).toEqual(comments);
  await press('Clear the others');
  await log().not.toContain(comments[0]);
});

it('maps the heat of a piece of many paths on the largest board', async () => {
  const { field, choose, page, text } = await openPieces();
  await choose('Width', '26');
  await choose('Height', '26');
  await page.getByRole('checkbox', { name: /^Heat map/ }).check();
  await field('Betza').fill('aQ');
  await text().toContain('It reaches 673 squares without capturing, in at most 1 move.');
  await field('Betza').fill('R');
  await text().toContain('It reaches 673 squares without capturing, in at most 2 moves.');
});

it('leaves a horse where it has galloped to when the board is set up by hand', async () => {
  const { page, choose, click, press, tool, log } = await openPieces();
  await choose('Piece', 'Horse');
  for (const direction of ['E', 'E']) await press(direction);
  await log().toContain("String(unit); // → 'Mr. Ed the Horse (30, 10)'");
  await tool('Enemy');
  await click('a1');
  await page.reload();
  await log().toContain("const unit = new Horse(30, 10, 'Mr. Ed', options);");
  await choose('Piece', 'Hero on a horse');
  await log().toContain("const unit = new BigDarnHero(9, 10, 'Thog', options);");
});

it('goes to the designer when a design is begun from a piece, and marks faulty Betza', async () => {
  const { page, field, press, betzaText } = await openPieces(PHONE);
  await press('Design from this');
  await betzaText().toBe('N');
  const { y, height } = await page.locator('.design-grid:focus').boundingBox();
  expect([y >= 0, y + height <= PHONE.viewport.height]).toEqual([true, true]);
  await field('Betza').fill('N(');
  await expect.poll(() => field('Betza').getAttribute('aria-invalid')).toBe('true');
});
