import fc from 'fast-check';
import * as piecework from 'piecework';
import { betza, Game, listFairyPieces, listVariants, toBetza } from 'piecework';
import { runInNewContext } from 'node:vm';
import { describe, expect, it } from 'vitest';
import { MECHANISMS, switched } from '../../web/src/design/mechanisms.js';
import { mirrored, readPlacement, resized, withPlacement } from '../../web/src/design/placement.js';
import { resizeDraft } from '../../web/src/design/resize.js';
import { paint } from '../../web/src/pieces/brush.js';
import { codeFor } from '../../web/src/pieces/code.js';
import { readLink, writeLink } from '../../web/src/play/link.js';
import { ruleSentences } from '../../web/src/play/rules-text.js';
import { anyMovement } from '../support/movements.js';

const brushes = fc.record({
  kind: fc.constantFrom('leap', 'lame', 'slide', 'cannon', 'grasshopper'),
  mode: fc.constantFrom('both', 'move', 'capture'),
  symmetry: fc.constantFrom('all', 'mirror', 'single'),
});
const offsets = fc
  .tuple(fc.integer({ min: -4, max: 4 }), fc.integer({ min: -4, max: 4 }))
  .filter(([dx, dy]) => dx !== 0 || dy !== 0);

describe('the piece designer', () => {
  it.each([
    ['W', [1, 2], 'leap', 'both', 'all', 'WN'],
    ['WN', [-2, 1], 'leap', 'both', 'all', 'W'],
    ['R', [0, 3], 'leap', 'both', 'all', 'R2'],
    ['K', [1, 1], 'slide', 'both', 'all', 'WB'],
    ['fmW', [1, 1], 'leap', 'capture', 'mirror', 'fmWfcF'],
    ['mR', [0, 1], 'cannon', 'capture', 'all', 'mRcpR'],
    ['N', [1, 2], 'lame', 'both', 'all', 'nN'],
  ])('turns %s, clicked at %j with %s, %s, %s, into %s', (before, offset, kind, mode, symmetry, after) => {
    expect(toBetza(paint(betza(before), offset, { kind, mode, symmetry }))).toBe(toBetza(betza(after)));
  });

  it('takes away with a second click what the first one added', () => {
    fc.assert(
      fc.property(
        offsets,
        brushes,
        (offset, brush) => paint(paint({ leaps: [] }, offset, brush), offset, brush).leaps.length === 0,
      ),
    );
  });

  it('writes code that builds the same Movement', () => {
    const built = (movement) =>
      runInNewContext(`${codeFor('7 new!', movement).replace(/^import.*/, '')} newMovement`, { ...piecework });
    for (const { movement } of listFairyPieces()) expect(built(movement)).toEqual(movement);
    fc.assert(fc.property(anyMovement(6), (movement) => void expect(built(movement)).toEqual(movement)));
    const designs = fc
      .array(fc.tuple(offsets, brushes), { maxLength: 6 })
      .map((clicks) => clicks.reduce((movement, click) => paint(movement, ...click), piecework.union()));
    fc.assert(fc.property(designs, (movement) => void expect(built(movement)).toEqual(movement)));
  });
});

describe('the variant designer', () => {
  it.each(listVariants())('reads and writes the start of $name as a Game does', (variant) => {
    const { start, size } = variant.definition;
    expect([...readPlacement(start, size).keys()].sort()).toEqual(
      new Game(variant)
        .pieces()
        .map(({ square }) => square)
        .sort(),
    );
    expect(withPlacement(start, readPlacement(start, size), size)).toBe(start);
    expect(ruleSentences(variant).join(' ')).not.toMatch(/undefined|null|\[object/);
  });

  it('keeps each army at its own edge when the board changes size', () => {
    expect(resized('k1r/3/3/K1R[P] b', [3, 4], [12, 5])).toBe('k1r9/12/12/12/K1R9[P] b');
    expect(resized('k1r/pp1/PP1/K1R w', [3, 4], [2, 2])).toBe('k1/K1 w');
  });

  it('keeps regions at their edge, their half or the middle', () => {
    const on = (name, size) =>
      piecework.defineVariant(resizeDraft(piecework.findVariant(name).definition, size)).definition;
    expect([12, 7].map((height) => on('shogi', [9, height]).zonePromotion.region)).toEqual(['*10-*12', '*5-*7']);
    const { p, b, k } = on('xiangqi', [11, 12]).pieces;
    expect([p.zones[0].region, b.confinedTo, k.confinedTo]).toEqual(['*7-*12', '*1-*6', 'd1-f3']);
    expect([12, 9].map((side) => on('kingofthehill', [side, side]).goal.region)).toEqual(['f6-g7', 'e5']);
    expect(on('racingkings', [8, 10]).goal.region).toEqual({ white: '*10', black: '*10' });
  });

  it('switches a mechanism back on as it was', () => {
    const { definition } = piecework.findVariant('shogi');
    const drops = MECHANISMS.find(({ key }) => key === 'drops');
    expect(switched({ ...definition, ...switched(definition, drops, false) }, drops, true).drops).toEqual(
      definition.drops,
    );
  });

  it("mirrors white's pieces in place of black's", () => {
    expect(withPlacement('', mirrored(readPlacement('q2/3/K+P*', [3, 3]), 3), [3, 3])).toBe('k+p*/3/K+P*');
  });

  it.each(MECHANISMS.filter(({ key }) => key !== 'zonePromotion'))(
    'can switch $key on and off in chess',
    (mechanism) => {
      for (const isOn of [true, false]) {
        const { definition } = piecework.defineVariant({
          ...piecework.chess.definition,
          ...switched(piecework.chess.definition, mechanism, isOn),
        });
        expect(Boolean(definition[mechanism.key])).toBe(isOn);
      }
    },
  );
});

describe('a share link', () => {
  it('carries any text', async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.string({ unit: 'grapheme' }),
        async (text) => (await readLink(await writeLink(`[${text}`))) === `[${text}`,
      ),
    );
  });

  it('is refused past the limit on a game', async () => {
    await expect(readLink(await writeLink('x'.repeat(11 * 2 ** 20)))).rejects.toThrow('10 MB');
  });
});
