import { readdirSync, readFileSync } from 'node:fs';
import { defineVariant, describeKeys, findVariant, Game, listFairyPieces, listRules, listVariants } from 'piecework';
import { describeRules, toBetza } from 'piecework';
import { playtestGame } from 'piecework/opponent';
import { describe, expect, it } from 'vitest';
import { addPiece, freeLetter, removePiece, setValue, switchRule } from '../../web/src/design/edits.js';
import { findingsIn } from '../../web/src/design/findings.js';
import { fieldsOf, isSwitch, KEYS, valueAt, withValue } from '../../web/src/design/form.js';
import { readPlacement, writePlacement } from '../../web/src/design/placement.js';
import { mirrored } from '../../web/src/design/reshape.js';
import { fileOf, judge, NOTHING_ASIDE } from '../../web/src/design/work.js';

const SWITCHES = Object.keys(KEYS).filter((name) => isSwitch(KEYS[name]));

const json = (value) => JSON.parse(JSON.stringify(value));
const workOf = (name, keys = {}) => ({ draft: { ...findVariant(name).definition, ...keys }, aside: NOTHING_ASIDE });
const findings = (work) => findingsIn(work, judge(fileOf(work.draft)));
const pointedAt = (work) => findings(work).map(({ field }) => field?.path);
const gameOf = ({ draft }, fen) => new Game(defineVariant(draft), fen);
// Each step goes through JSON, as a reload would take it.
const after = (work, ...steps) => steps.reduce((last, [change, ...rest]) => json(change(last, ...rest)), work);
const set = (path, value) => [setValue, path, value];
const [on, off] = [true, false].map((isOn) => (name) => [switchRule, name, isOn]);

it('names no rule and no shape of the library in its code', () => {
  const folder = new URL('../../web/src/design/', import.meta.url);
  const code = readdirSync(folder)
    .map((file) => readFileSync(new URL(file, folder), 'utf8'))
    .join('')
    .replace(/\/\*[^]*?\*\/|\/\/.*/g, '');
  const shapes = Object.entries(describeKeys().shape.keys).flatMap(([key, { choices = [] }]) => [key, ...choices]);
  // These are also a line of text, a type of field and an attribute of a text area.
  const names = [...listRules().map(({ name }) => name), ...shapes].filter((name) => !/^(line|files|wrap)$/.test(name));
  expect(names.filter((name) => new RegExp(`['".]${name}\\b`).test(code))).toEqual([]);
});

describe.each(listVariants())('$name', (variant) => {
  const { definition } = variant;
  const work = workOf(variant.name);

  it('has a field for all that it holds, and nothing to mend', () => {
    const { name, title, size, start } = definition;
    let copy = { name, title, size, start, pieces: {} };
    for (const { path, key } of fieldsOf(definition)) {
      const value = valueAt(definition, path);
      // What holds other fields starts empty, and only they fill it.
      const empty = key.type === 'list' ? value?.map(() => ({})) : {};
      if (value !== undefined) copy = withValue(copy, path, key.keys && typeof value === 'object' ? empty : value);
    }
    const inUse = Object.entries(definition).filter(([, value]) => value !== false);
    expect(defineVariant(json(copy)).definition).toEqual(Object.fromEntries(inUse));
    expect(findings(work)).toEqual([]);
  });

  it('has its start read and written as a Game does', () => {
    const game = new Game(variant);
    const placement = readPlacement(definition.start, definition);
    expect([...placement.keys()].sort()).toEqual(
      [...game.pieces().map(({ square }) => square), ...game.walls()].sort(),
    );
    expect(writePlacement(placement, definition)).toBe(/^[^ []*/.exec(game.fen())[0]);
    expect(describeRules(variant).join(' ')).not.toMatch(/undefined|null|\[object/);
  });

  it('comes back from having no rules and a tiny board', () => {
    const rules = SWITCHES.filter((name) => valueAt(definition, name));
    const sizes = [[3, 3], [13, 12], definition.size].map((size) => set('size', size));
    expect(after(work, ...rules.map(off), ...sizes, ...rules.map(on)).draft).toEqual(definition);
    expect(after(work, ...sizes).draft).toEqual(definition);
  });

  it('is sound without its first or last piece, or says which field mends it', () => {
    const letters = Object.keys(definition.pieces);
    for (const letter of [letters[0], letters.at(-1)]) {
      const left = findings(removePiece(work, letter)).filter(({ isWarning }) => !isWarning);
      expect(left.filter(({ field, message }) => !field || /no piece "/.test(message))).toEqual([]);
    }
  });

  it('can be playtested from its file', () => {
    const game = new Game(judge(fileOf(definition)).variant);
    expect(playtestGame(game, { nodes: 20, maxPlies: 2 }).moves).toHaveLength(2);
  });
});

describe('a rule', () => {
  it.each(SWITCHES)('%s goes on in chess with no option missing, and off without a trace', (name) => {
    const chess = after(workOf('chess'), ...(valueAt(findVariant('chess').definition, name) ? [off(name)] : []));
    const work = after({ ...chess, aside: NOTHING_ASIDE }, on(name));
    expect(findings(work).filter(({ field, message }) => !field || /missing/.test(message))).toEqual([]);
    expect(after(work, off(name)).draft).toEqual(chess.draft);
  });

  it('starts with options that make a game', () => {
    expect(after(workOf('chess'), on('goal')).draft.rules.goal).toEqual({ region: 'd4-e5', pieces: 'k' });
    expect(after(workOf('chess'), on('line')).draft.rules.line.length).toBe(5);
    expect(gameOf(after(workOf('nocastle', { castling: undefined }), on('castling'))).fen()).toContain('KQkq');
  });

  it.each([
    ['crazyhouse', off('drops'), on('drops'), '4k3/8/8/8/8/8/8/4K3[Nn] w - - 0 1'],
    ['3check', off('checkLimit'), on('checkLimit'), '4k3/8/8/8/8/8/8/4K3 w - - 2+3 0 1'],
    ['3check', set('checkLimit.count', 1), set('checkLimit.count', 3), '4k3/8/8/8/8/8/8/4K3 w - - 2+3 0 1'],
  ])('leaves in the start of %s only what it can read, and gets the rest back', (name, there, back, start) => {
    const work = after(workOf(name, { start }), there, off('moveLimit'));
    expect(work.draft.start).toBe('4k3/8/8/8/8/8/8/4K3 w - - 0 1');
    expect(after(work, back).draft.start).toBe(start);
  });

  it('is not overruled by a start that only repeated it, even by way of a faulty count', () => {
    const work = workOf('3check', { start: '4k3/8/8/8/8/8/8/R3K3 w - - 3+3 0 1' });
    const five = after(work, set('checkLimit.count', 0), set('checkLimit.count', 5));
    expect([gameOf(five).checksLeft('white'), findings(five)]).toEqual([5, []]);
    expect(pointedAt({ ...work, draft: { ...work.draft, checkLimit: 5 } })).toEqual(['start']);
  });
});

describe('the board', () => {
  const on = (name, size) => defineVariant(after(workOf(name), set('size', size)).draft).definition;

  it('keeps each army at its own edge', () => {
    const start = (fen, from, to) =>
      after(workOf('crazyhouse', { size: from, start: fen }), set('size', to)).draft.start;
    expect(start('k1r/3/3/K1R[P] b', [3, 4], [12, 5])).toBe('k1r9/12/12/12/K1R9[P] b');
    expect(start('k1r/pp1/PP1/K1R w', [3, 4], [2, 2])).toBe('k1/K1 w');
    expect(start('k3r/5/5/K3R w', [3, 4], [5, 4])).toBe('k3r/5/5/K3R w');
  });

  it('keeps regions at their edge, their half or the middle', () => {
    expect([12, 7].map((height) => on('shogi', [9, height]).zonePromotion.region)).toEqual(['*10-*12', '*5-*7']);
    const { p, b, k } = on('xiangqi', [11, 12]).pieces;
    expect([p.zones[0].region, b.confinedTo, k.confinedTo]).toEqual(['*7-*12', '*1-*6', 'd1-f3']);
    expect([12, 9].map((side) => on('kingofthehill', [side, side]).goal.region)).toEqual(['f6-g7', 'e5']);
    expect(on('racingkings', [8, 10]).goal.region).toEqual({ white: '*10', black: '*10' });
    expect(on('glinski', [13, 13]).shape.files).toBe('abcdefghiklmn');
  });

  it('keeps the armies in the middle of a hexagon', () => {
    const wider = on('mccooey', [13, 11]);
    const placement = readPlacement(wider.start, wider);
    expect(['g1', 'g11', 'h1', 'h10', 'f1'].map((cell) => placement.get(cell))).toEqual(['B', 'b', 'K', 'k', 'Q']);
    expect(wider.pieces.p.firstMoveFrom).toBe('d1 e2 f3 h3 i2 k1');
    expect(findings(after(workOf('glinski'), set('size', [9, 11])))).toEqual([]);
  });

  it('ends a region at an edge that cuts it, until the board grows again', () => {
    expect(on('xiangqi', [5, 10]).pieces.k.confinedTo).toBe('d1-e3');
    const { draft } = after(workOf('xiangqi'), set('size', [5, 10]), set('size', [9, 10]));
    expect(draft.pieces.k.confinedTo).toBe('d1-f3');
  });

  it('moves the regions of a rule that was off meanwhile', () => {
    const work = after(workOf('shogi'), off('zonePromotion'), set('size', [9, 12]), [
      switchRule,
      'zonePromotion',
      true,
    ]);
    expect(work.draft.zonePromotion.region).toBe('*10-*12');
  });

  it('keeps the pieces through holes that are typed a letter at a time', () => {
    const typed = ['*', 'a', 'a2', 'a2-', 'a2-b', 'a2-b3'].map((holes) => set('shape.holes', holes));
    const work = after(workOf('chess'), ...typed);
    expect(gameOf(work).fen()).toContain('/8/6/PPPPPP/RNBQKBNR');
    expect(findings(work).map(({ message }) => message)).toEqual([expect.stringContaining('cuts off 2 pieces')]);
    expect(pointedAt(work)).toEqual(['shape.holes']);
    expect(after(work, set('shape.holes', undefined)).draft).toEqual(findVariant('chess').definition);
  });

  it('carries along a start that was typed while the shape was faulty', () => {
    const typed = [set('shape.holes', '?'), set('start', 'k7/p7/8/8/8/8/8/K7 w'), set('shape.holes', undefined)];
    expect(after(workOf('chess'), ...typed, set('size', [5, 4])).draft.start).toBe('k4/p4/5/K4 w');
  });

  it('follows new letters for the files', () => {
    const { draft } = after(workOf('kingofthehill'), set('shape.files', 'stuv'), set('shape.files', 'stuvwxyz'));
    expect(defineVariant(draft).definition.goal.region).toBe('v4-w5');
  });

  it('warns of missing kings, even once the cut is forgotten', () => {
    const narrow = after(workOf('chess'), set('size', [4, 8]));
    expect(pointedAt(narrow)).toEqual(['size', 'start']);
    expect(pointedAt(after(narrow, set('start', 'rnbq/pppp/4/4/4/P3/1PPP/RNBQ w')))).toEqual(['start']);
  });

  it('lets no king castle past its rook unnoticed', () => {
    const wide = after(workOf('chess'), set('size', [12, 8]));
    const game = gameOf(wide, 'r3k2r4/12/12/12/12/12/12/R3K2R4 w KQkq');
    expect([game.play('O-O').to, findings(wide)]).toEqual(['g1', []]);
    expect(pointedAt(after(wide, set('castling.kingside', undefined)))).toEqual(['castling.kingside']);
  });

  it("mirrors white's pieces in place of black's, file by file", () => {
    const mirror = (fen, board) => writePlacement(mirrored(readPlacement(fen, board), board), board);
    expect(mirror('q2/3/K+P*', { size: [3, 3] })).toBe('k+p*/3/K+P*');
    expect(mirror('1/3/RK1', { size: [3, 3], shape: { hexagons: 'hexagon' } })).toBe('k/r2/RK1');
  });
});

describe('a piece', () => {
  it.each(['chess', 'berolina', 'grand'])('that only advances promotes when it is added to %s', (name) => {
    for (const [movement, isPawn] of [
      ['fmFfceWifmnA', true],
      ['fR', undefined],
    ]) {
      const work = addPiece(workOf(name), 'z', { movement });
      const [width, height] = work.draft.size;
      const ranks = [`${width}`, `Z${width - 1}`, ...Array(height - 3).fill(width), `K${width - 2}k`];
      const promotions = gameOf(work, `${ranks.join('/')} w`)
        .moves()
        .filter(({ promotion }) => promotion === 'q');
      expect([work.draft.pieces.z.pawn, promotions.length, findings(work)]).toEqual([isPawn, 1, []]);
    }
  });

  it('that would be stranded in shogi points at its promoted form', () => {
    expect(pointedAt(addPiece(workOf('shogi'), 'z', { movement: 'fW' }))).toEqual(['pieces.z.promoted']);
  });

  it('of the fairy list, bent or not, makes a sound game of chess', () => {
    for (const { names, movement } of listFairyPieces()) {
      const work = workOf('chess');
      const piece = { name: names[0], movement: toBetza(movement) };
      expect(findings(addPiece(work, freeLetter(work.draft, piece.name), piece))).toEqual([]);
    }
  });

  it.each([
    ['grand', 'q', 'promotion.limits', { c: 1, a: 1, r: 2, b: 2, n: 2 }],
    ['shogi', 'p', 'drops', {}],
    ['chess', 'r', 'castling', undefined],
    ['pocketknight', 'n', 'promotion.choices', 'qrb'],
  ])('that leaves %s leaves a sound game', (name, letter, path, value) => {
    const work = json(removePiece(workOf(name), letter));
    expect([findings(work), valueAt(work.draft, path)]).toEqual([[], value]);
  });
});

it.each([
  [set('pieces.n.movement', 'NX'), 'pieces.n.movement'],
  [set('pieces.p.zones', [{ region: 'z9', movement: 'W' }]), 'pieces.p.zones.0.region'],
  [set('pieces.p.promoted', { movement: '?' }), 'pieces.p.promoted.movement'],
  [set('promotion.region', { white: '*8', black: '*9' }), 'promotion.region'],
  [set('look.sides.white', 'red'), 'look.sides.black'],
  [set('shape.hexagons', 'hexagon'), 'shape.hexagons'],
  [set('shape.files', 'ab'), 'shape.files'],
  [set('checkLimit.count', 0), 'checkLimit.count'],
  [set('start', '8/8 w'), 'start'],
])('points from %j at its field', (step, path) => {
  expect(pointedAt(after(workOf('chess'), step))).toEqual([path]);
});

it('links a problem to the other fields that it names', () => {
  const related = (name) =>
    findings(after(workOf('chess'), on(name))).flatMap((one) => one.related.map(({ path }) => path));
  expect(related('drawOdds')).toEqual(['repetition.claim', 'moveLimit.claim']);
  expect(related('facingDraws')).toEqual(['passing']);
});

it('leads to the field that the library says to clear, by its name in the form', () => {
  const found = findings(after(workOf('chess'), on('drawOdds')));
  expect(found.map(({ remedy }) => remedy.path)).toEqual(['repetition.claim', 'moveLimit.claim']);
  expect(found[0].message).toMatch(/clear “Repetition › .+”\.$/);
});
