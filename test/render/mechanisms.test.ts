import { defineVariant, Game } from 'piecework';
import { boardSvg, boardText } from 'piecework/render';
import { expect, test } from 'vitest';

const variant = defineVariant({ name: 'mix', extends: 'gardner', drops: {}, checkLimit: 3 });
const FEN = '4k/5/2*2/Q~4/K4[NPPr] w - - 1+3 0 1';
const count = (svg, name) => svg.split(`class="${name}`).length - 1;

test('text shows walls, promoted pieces, hands and checks', () => {
  expect(boardText(new Game(variant, FEN)).split('\n').slice(2)).toEqual([
    '3  .  .  *  .  .',
    '2  Q~ .  .  .  .',
    '1  K  .  .  .  .',
    '   a  b  c  d  e',
    '',
    "White's hand: P×2 N",
    "Black's hand: r",
    'White has 1 check to give',
    'Black has 3 checks to give',
  ]);
});

test('SVG shows them too, with each hand at its own end', () => {
  const game = new Game(variant, FEN);
  expect(['wall', 'promoted', 'hand', 'checks'].map((name) => count(boardSvg(game), name))).toEqual([1, 1, 2, 2]);
  expect(boardSvg(game)).toMatch(/hand black[^]*hand white[^]*>2</);
  expect(boardSvg(game, { flip: true })).toMatch(/hand white[^]*hand black/);
});

test('a guarded piece in check is marked', () => {
  const extinction = { pieces: 'k', guarded: true };
  const guarded = defineVariant({ name: 'guarded', extends: 'gardner', royal: null, extinction });
  expect(count(boardSvg(new Game(guarded, '4k/5/5/5/K3R b')), 'check"')).toBe(1);
});
