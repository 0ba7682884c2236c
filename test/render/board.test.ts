import { chess, defineVariant, findVariant, Game } from 'piecework';
import { boardSvg, boardText } from 'piecework/render';
import { expect, test } from 'vitest';
import { errorOf } from '../support/errors.js';

const gardner = () => new Game(findVariant('gardner'));

/** The squares that carry a class of mark, read off the picture's own labels. */
function marked(svg, name) {
  const labels = [...svg.matchAll(/<text x="(\d+)" y="(\d+)">(\w+)</g)];
  return [...svg.matchAll(new RegExp(`translate\\((\\d+) (\\d+)\\)">\\n<\\w+ class="${name}"`, 'g'))].map(
    ([, x, y]) => labels.find((label) => label[1] === x)[3] + labels.find((label) => Math.abs(label[2] - y) < 10)[3],
  );
}

test('text shows the board from either side', () => {
  expect(boardText(gardner())).toBe(
    '5  r n b q k\n4  p p p p p\n3  . . . . .\n2  P P P P P\n1  R N B Q K\n   a b c d e',
  );
  expect(boardText(gardner(), { flip: true })).toMatch(/^1 {2}K Q B N R\n[^]*\n5 {2}k q b n r\n {3}e d c b a$/);
});

test('text brackets highlights and lists arrows', () => {
  const lines = boardText(gardner(), { highlights: ['B1'], arrows: [['b1', 'c3']] }).split('\n');
  expect(lines.slice(4)).toEqual(['1   R  [N]  B   Q   K', '    a   b   c   d   e', '', 'Arrows: b1 -> c3']);
});

test.for([false, true])('SVG marks the last move, check and highlights, with flip %s', (flip) => {
  const game = new Game(chess);
  for (const move of ['f3', 'e5', 'g4', 'Qh4']) game.play(move);
  const svg = boardSvg(game, { flip, highlights: ['g3'], arrows: [['h4', 'h8']] });
  expect(['last-move', 'check', 'highlight'].map((name) => marked(svg, name))).toEqual([['d8', 'h4'], ['e1'], ['g3']]);
  expect(svg).toContain(flip ? 'rotate(90.00)' : 'rotate(-90.00)');
  expect(boardSvg(new Game(chess))).not.toContain('class=');
});

test.for([
  [{ highlights: ['i9'] }, 'highlights[0]'],
  [{ highlights: 'e4' }, 'highlights'],
  [{ arrows: ['e2e4'] }, 'arrows[0]'],
  [{ arrows: [['e2', 'e2']] }, 'arrows[0]'],
  [{ flip: 1 }, 'flip'],
  [{ flipped: true }, 'flipped'],
] as const)('%j is refused', ([options, place]) => {
  for (const draw of [boardText, boardSvg]) {
    expect(errorOf(() => draw(new Game(chess), options as never)).message).toContain(place);
  }
});

test("a 26×26 board is drawn whole, and a user's title stays text", () => {
  const start = `25k/${'26/'.repeat(24)}K25 w - - 0 1`;
  const game = new Game(
    defineVariant({ name: 'vast', title: '<b>', size: [26, 26], pieces: { k: 'K' }, royal: 'k', start }),
  );
  expect(boardText(game)).toMatch(/^26 {2}(\. ){25}k\n[^]*\n 1 {2}K( \.){25}\n {4}a .* z$/);
  const svg = boardSvg(game, { flip: true, highlights: ['z26', 'b10'] });
  expect(marked(svg, 'highlight')).toEqual(['z26', 'b10']);
  expect(svg).toContain('<title>&#60;b&#62;: 25k/');
});
