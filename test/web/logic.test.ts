import fc from 'fast-check';
import * as piecework from 'piecework';
import { betza, Game, listFairyPieces, toBetza } from 'piecework';
import { runInNewContext } from 'node:vm';
import { describe, expect, it } from 'vitest';
import { paint, reachedWithin } from '../../web/src/pieces/brush.js';
import { codeFor } from '../../web/src/pieces/code.js';
import { readLink, writeLink } from '../../web/src/play/link.js';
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

it("marks a bent piece's landings on the design grid, and not its first leg", () => {
  const marked = (text) => reachedWithin(betza(text), 4).map(({ at }) => String(at));
  expect(marked('afsW').sort()).toEqual(marked('N').sort());
});

describe('the board', () => {
  it("shows each player's counters", () => {
    const game = new Game(piecework.findVariant('3check'), '4k3/8/8/8/8/8/8/4K3 w - - 2+3 0 1');
    expect(piecework.describeCounters(game, 'white')).toEqual(['Checks left: 2']);
    expect(piecework.describeCounters(game, 'black')).toEqual(['Checks left: 3']);
    expect(piecework.describeCounters(new Game(piecework.chess), 'white')).toEqual([]);
  });
});

describe('a share link', () => {
  it('carries any text', async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.string({ unit: 'grapheme' }),
        async (text) => (await readLink(await writeLink({ pgn: `[${text}` }))).pgn === `[${text}`,
      ),
    );
  });

  it('is refused past the limit on a game', async () => {
    await expect(readLink(await writeLink({ pgn: 'x'.repeat(11 * 2 ** 20) }))).rejects.toThrow('10 MB');
  });
});
