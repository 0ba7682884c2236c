import { defineVariant, findVariant, Game } from 'piecework';
import { boardLayout, boardSvg, boardText, pieceSvg, withSideNames } from 'piecework/render';
import { expect, test } from 'vitest';

const start = (name) => new Game(findVariant(name));

test.for([
  ['chess', 'White beats black.'],
  ['xiangqi', 'Red beats black.'],
  ['janggi', 'Blue beats red.'],
  ['minishogi', 'Sente beats gote.'],
  ['flipello', 'Black beats white.'],
])('%s has its own names for the sides', ([name, sentence]) => {
  expect(withSideNames(findVariant(name), 'White beats black.')).toBe(sentence);
});

test('side names leave alone what the user typed, and longer words', () => {
  expect(withSideNames(findVariant('shogi'), '"white" is no whiteboard for white')).toBe(
    '"white" is no whiteboard for sente',
  );
  expect(withSideNames(findVariant('shogi'), '')).toBe('');
});

test('a first mover who is called black has the dark stones', () => {
  const stone = (name, color) => pieceSvg({ variant: findVariant(name), letter: 'p', color });
  expect(stone('flipello', 'white')).toBe(stone('clobber', 'black'));
  expect(boardText(start('flipello'))).toContain('Black: x   White: o');
});

test('a river breaks the files of xiangqi but not of janggi, and both have two palaces', () => {
  const [xiangqi, janggi] = ['xiangqi', 'janggi'].map((name) => boardSvg(start(name)));
  expect(xiangqi).toContain('M4.5 0.5V4.5');
  expect(janggi).toContain('M4.5 0.5V9.5');
  for (const diagonal of ['M3.5 0.5L5.5 2.5', 'M3.5 7.5L5.5 9.5']) {
    expect(xiangqi).toContain(diagonal);
    expect(janggi).toContain(diagonal);
  }
});

test("a piece's own picture comes before its movement", () => {
  const variant = defineVariant({ name: 'zoo', extends: 'chess', pieces: { q: { picture: 'lion' } } });
  expect(pieceSvg({ variant, letter: 'q', color: 'white' })).toBe(
    pieceSvg({ letter: 'q', color: 'white', name: 'lion' }),
  );
});

test.for(['checkers', 'draughts', 'brazilian'])('%s has stones, with a key to them', (name) => {
  expect(boardText(start(name))).toContain('White: o, king O');
});

test('the numbers of the squares stand beside the board, and turn with it', () => {
  const top = (flip) => boardText(start('draughts'), { flip }).split('\n')[0].replace(/ +/g, ' ');
  expect([top(false), top(true)]).toEqual(['10 x x x x x 1 2 3 4 5', ' 1 o o o o o 50 49 48 47 46']);
});

test("a variant's layout has its lines and its numbers", () => {
  const layoutOf = (name) => boardLayout({ variant: findVariant(name) });
  expect(layoutOf('chess')).toEqual(boardLayout({ size: [8, 8] }));
  expect(layoutOf('shogi').lines).toMatchObject({ crossing: false, river: false });
  expect(layoutOf('janggi').lines).toMatchObject({ crossing: true, river: false });
  expect(layoutOf('xiangqi').lines).toMatchObject({ crossing: true, river: true });
  const { cells, lines } = layoutOf('draughts');
  const numberOn = (square) => cells.find(({ name }) => name === square).number;
  expect([...['b10', 'a1', 'i1', 'b1'].map(numberOn), lines]).toEqual([1, 46, 50, undefined, undefined]);
  expect(() => boardLayout({ variant: findVariant('chess'), size: [4, 4] })).toThrow(/size.*left out/);
  expect(() => boardLayout({ variant: 'chess' })).toThrow(/a Variant/);
});

test('a wall is drawn as its variant draws it', () => {
  const wallIn = (name) => pieceSvg({ variant: name && findVariant(name), letter: '*', color: 'white' });
  expect(new Set(['chess', 'duck', 'amazons'].map(wallIn)).size).toBe(3);
  expect(wallIn(undefined)).toBe(wallIn('chess'));
});
