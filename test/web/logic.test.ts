import fc from 'fast-check';
import * as piecework from 'piecework';
import { betza, Game, listFairyPieces, listVariants, toBetza } from 'piecework';
import { runInNewContext } from 'node:vm';
import { describe, expect, it } from 'vitest';
import { MECHANISMS, optionsIn, switched, withOptions } from '../../web/src/design/mechanisms.js';
import { mirrored, readPlacement, resized, withPlacement } from '../../web/src/design/placement.js';
import { resizeDraft } from '../../web/src/design/resize.js';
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

describe('the variant designer', () => {
  it.each(listVariants().filter(({ definition }) => !definition.shape?.hexagons))(
    'reads and writes the start of $name as a Game does',
    (variant) => {
      const { start, size } = variant.definition;
      const game = new Game(variant);
      const filled = [...game.pieces().map(({ square }) => square), ...game.walls()];
      expect([...readPlacement(start, size).keys()].sort()).toEqual(filled.sort());
      expect(withPlacement(start, readPlacement(start, size), size)).toBe(start);
      expect(piecework.describeRules(variant).join(' ')).not.toMatch(/undefined|null|\[object/);
    },
  );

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

  const mechanism = (name) => MECHANISMS.find((one) => one.name === name);
  const flip = (draft, name, isOn) => ({ ...draft, ...switched(draft, mechanism(name), isOn) });
  const definitionOf = (name) => piecework.findVariant(name).definition;

  it('switches a mechanism back on as it was', () => {
    const again = flip(flip(definitionOf('shogi'), 'drops', false), 'drops', true);
    expect(piecework.defineVariant(again).definition.drops).toEqual(definitionOf('shogi').drops);
  });

  it.each([
    ['crazyhouse', 'drops', '4k3/8/8/8/8/8/8/4K3[Nn] w - - 0 1'],
    ['3check', 'checkLimit', '4k3/8/8/8/8/8/8/4K3 w - - 2+3 0 1'],
  ])('takes out of the start of %s what only %s reads', (variant, rule, start) => {
    const draft = { ...definitionOf(variant), start };
    expect(flip(draft, rule, false).start).toBe('4k3/8/8/8/8/8/8/4K3 w - - 0 1');
    expect(flip(draft, 'moveLimit', false).start).toBe(start);
  });

  it('edits a rule that was stored under its short key', () => {
    const draft = definitionOf('3check');
    expect(optionsIn(draft, mechanism('checkLimit'))).toEqual({ count: 3 });
    const edited = { ...draft, ...withOptions(draft, mechanism('checkLimit'), { count: 5 }) };
    expect(piecework.defineVariant(edited).definition.checkLimit).toBe(5);
  });

  it('starts a rule with options that make a game', () => {
    const on = (name) => piecework.defineVariant(flip({ ...definitionOf('chess'), name: 'new' }, name, true));
    expect(on('goal').definition.goal).toEqual({ region: 'd4-e5', pieces: 'k' });
    expect(on('line').definition.line.length).toBe(5);
  });

  it("mirrors white's pieces in place of black's", () => {
    expect(withPlacement('', mirrored(readPlacement('q2/3/K+P*', [3, 3]), 3), [3, 3])).toBe('k+p*/3/K+P*');
  });

  it.each(MECHANISMS)('switches $name on in chess with no option missing, and off without a trace', (one) => {
    const on = flip(definitionOf('chess'), one.name, true);
    const required = Object.keys(one.options).filter((key) => one.options[key].required);
    expect(Object.keys(optionsIn(on, one))).toEqual(expect.arrayContaining(required));
    const off = piecework.defineVariant(flip(on, one.name, false)).definition;
    expect(optionsIn(off, one)).toBeUndefined();
  });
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
