import { createRandom, findVariant, Game, listVariants, parseVariantsIni } from 'piecework';
import { describe, expect, it } from 'vitest';
import { loadFfish } from '../support/ffish.js';
import { dice, seeds } from '../support/random-variants.js';

const movesOf = (game) =>
  game
    .moves()
    .map(({ uci }) => uci)
    .sort();

function load(text, name = 'v') {
  const { variants, refused } = parseVariantsIni(text);
  if (refused.has(name)) throw refused.get(name);
  return variants.get(name);
}

const refusal = (text, name = 'v') => parseVariantsIni(text).refused.get(name);

describe('parents', () => {
  it.each(listVariants().map(({ name }) => name))('%s plays as our own does', (name) => {
    const [ours, read] = [new Game(findVariant(name)), new Game(load(`[v:${name}]`))];
    const random = createRandom(7);
    for (let ply = 0; ply < 120 && !ours.outcome(); ply++) {
      const moves = movesOf(ours);
      expect(movesOf(read)).toEqual(moves);
      const move = moves[Math.floor(random() * moves.length)];
      for (const game of [ours, read]) game.play(move);
    }
    expect(read.outcome()?.winner).toBe(ours.outcome()?.winner);
  });
});

describe('against Fairy-Stockfish', () => {
  const SECTIONS = {
    'sidestep:chess': 'customPiece1 = p:fsmWfcFifmnD\npawnTypes = p',
    'flagged:chess': 'customPiece1 = p:fmWfceFifmnD',
    'onewing:chess': 'startFen = r3k3/pppppppp/8/8/8/8/PPPPPPPP/4K2R w KQkq - 0 1',
    'uncaught:chess': 'customPiece1 = p:fKifmnD\npawnTypes = p',
    'relettered:chess': 'centaur = n\nqueen = q',
    'restepped:grasshopper': 'doubleStep = true',
    'oldstyle:chess': 'promotionRank = 7\ndoubleStepRank = 3\nflagPiece = n\nwhiteFlag = *6\nblackFlag = *3',
    'hillhouse:3check': 'pieceDrops = true\ncapturesToHand = true\ndropChecks = false\nfirstRankPawnDrops = true',
    'penned:losalamos':
      'mobilityRegionWhiteQueen = *1 *2 *3\npromotedPieceType = n:q\npromotionPieceTypes = r\nmustCapture = true',
    stack:
      'maxFile = e\nmaxRank = 4\nimmobile = o\npieceDrops = true\nenclosingDrop = top\nconnectN = 3\nstartFen = 5/5/5/5[OOOOOOoooooo] w',
  };

  const PARENTS = 'chess capablanca crazyhouse gardner grand horde losalamos 3check antichess atomic'.split(' ');
  const OPTIONS = [
    ...'mustCapture mustDrop blastOnCapture checkCounting firstRankPawnDrops immobilityIllegal'
      .split(' ')
      .map((flag) => `${flag} = true`),
    ...'checking dropChecks doubleStep castling mandatoryPawnPromotion'.split(' ').map((flag) => `${flag} = false`),
    ...['cannon = r', 'horse = n', 'commoner = k', 'customPiece1 = n:gQ', 'king = k:N', 'promotionPieceTypes = nr'],
    ...['connectN = 5\nconnectHorizontal = false', 'flagPiece = n\nflagRegion = c3', 'promotionLimit = q:1'],
    ...['promotedPieceType = n:q', 'doubleStepRegionWhite = *2 *5', 'pieceDrops = true\ncapturesToHand = true'],
    ...['k', 'q', 'np'].map(
      (types) => `extinctionValue = loss\nextinctionPseudoRoyal = true\nextinctionPieceTypes = ${types}`,
    ),
  ];

  /** Plays a section at random in both programs, which must agree on the moves, the FENs and the result. */
  async function compare(text, name, random) {
    const ffish = await loadFfish();
    ffish.loadVariantConfig(text);
    const variant = load(text, name);
    const [board, game] = [new ffish.Board(name), new Game(variant)];
    for (let ply = 0; ply < 100; ply++) {
      const moves = board.legalMoves().split(' ').filter(Boolean).sort();
      expect(movesOf(game), text + board.fen()).toEqual(moves);
      // Without a king there are no checks to count.
      const fen = variant.definition.checkLimit ? board.fen() : board.fen().replace(/ \d\+\d/, '');
      expect(movesOf(new Game(variant, fen)), text + fen).toEqual(moves);
      if (moves.length === 0) {
        expect(game.outcome().winner, text).toBe({ '1-0': 'white', '0-1': 'black', '1/2-1/2': null }[board.result()]);
        break;
      }
      const move = moves[Math.floor(random() * moves.length)];
      board.push(move);
      game.play(move);
    }
    board.delete();
  }

  it.each(Object.entries(SECTIONS))('[%s] plays alike', (heading, options) =>
    compare(`[${heading}]\n${options}\n`, heading.split(':')[0], createRandom(3)),
  );

  it('options in random combinations play alike, or are refused', async () => {
    let loaded = 0;
    for (const seed of seeds(60)) {
      const { pick } = dice(seed);
      const text = `[mix${seed}:${pick(PARENTS)}]\n${pick(OPTIONS)}\n${pick(OPTIONS)}\n${pick(OPTIONS)}\n`;
      if (refusal(text, `mix${seed}`)) continue;
      loaded++;
      await compare(text, `mix${seed}`, createRandom(seed));
    }
    expect(loaded).toBeGreaterThan(20);
  });

  it("lets only the far side of horde's en passant ranks capture", () => {
    const game = new Game(load('[v:horde]\ndoubleStepRegionWhite = *5'), '4k3/2p5/8/1P6/8/8/8/8 w');
    game.play('b5b7');
    expect(movesOf(game)).not.toContain('c7b6');
  });
});

describe('reading', () => {
  it('takes a file as people save it', () => {
    const messy =
      '\ufeff# note\r\n\r\n [ v : Chess ] \r\n; note\r\n\tMUSTCAPTURE=True # why\r\nflagregion =  D4   e5\r\n';
    expect(load(messy).definition).toEqual(load('[v:chess]\nmustCapture = true\nflagRegion = d4 e5').definition);
  });

  it('passes over display options, and unsupported ones at their defaults', () => {
    const text = '[v:chess]\npocketSize = 3\npieceValueMg = p:1\ngating = false\nwallingRule = none';
    expect(load(text).definition).toEqual(load('[v:chess]').definition);
  });

  it('lets an heir undo what its parent is refused for', () => {
    const { variants, refused } = parseVariantsIni('[a:chess]\npass = true\n[b:a]\npass = false\n[c:a]');
    expect([[...variants.keys()], [...refused.keys()]]).toEqual([['b'], ['a', 'c']]);
  });

  it('takes boards up to 26×26', () => {
    const text = `[v]\nking = k\nmaxFile = z\nmaxRank = 26\nstartFen = 25k/${'26/'.repeat(24)}K25 b`;
    expect(movesOf(new Game(load(text)))).toEqual(['z26y25', 'z26y26', 'z26z25']);
  });

  it('treats __proto__ as text', () => {
    expect(load('[__proto__:chess]', '__proto__').name).toBe('__proto__');
    expect(refusal('[v:chess]\n__proto__ = x').problems[0].path).toBe('__proto__');
    expect(refusal('[v:constructor]').code).toBe('unsupported-rule');
  });
});

describe('refusals', () => {
  it.each([
    ['gating = true', 'unsupported-rule', 'not supported'],
    ['customPiece1 = a:DD', 'unsupported-rule', 'a rider other than'],
    ['customPiece1 = a:fRbpR', 'unsupported-rule', 'different ways of passing'],
    ['blastOnCapture = true', 'unsupported-rule', 'not with a king'],
    ['castlingKingPiece = q', 'unsupported-rule', 'no other piece may castle'],
    ['extinctionPseudoRoyal = true\nextinctionPieceTypes = r', 'unsupported-rule', 'with which the king castles'],
    [
      'extinctionPseudoRoyal = true\nextinctionPieceTypes = n\npieceDrops = true\ncapturesToHand = true',
      'unsupported-rule',
      'a spare n',
    ],
    [
      'extinctionPseudoRoyal = true\nextinctionPieceTypes = n\npromotionPawnTypes = n',
      'unsupported-rule',
      'its own kind',
    ],
    ['immobilityIllegal = true\nking = k:fW', 'unsupported-rule', 'for the king'],
    ['king = k:KgQ\nchecking = false', 'unsupported-rule', 'hops or is lame'],
    ['king = k:nN\ncheckCounting = true', 'unsupported-rule', 'hops or is lame'],
    ['startFen = 4k3/8/8/8/8/8/8/R3K3 w K', 'unsupported-rule', 'right K, but the only rooks are on the other wing'],
    ['startFen = 4k1rr/8/8/8/8/8/8/4K3 w kq', 'unsupported-rule', 'right q, but the only rooks are on the other wing'],
    ['promotedPieceType = p:q\npromotionLimit = q:1', 'unsupported-rule', 'what the pawn becomes'],
    ['mustCaptrue = true', 'invalid-variant', 'Did you mean "mustCapture"?'],
    ['castling = maybe', 'invalid-variant', 'true or false'],
    ['maxRank = 27', 'invalid-variant', 'from 1 to 26'],
    ['flagRegion = j9', 'invalid-variant', '"j9" is off the board'],
    ['flagPiece = z', 'invalid-variant', 'no piece "z"'],
    ['customPiece1 = a:X', 'invalid-variant', 'not a known atom'],
    ['startFen = 8/8 w', 'invalid-variant', 'placement'],
  ])('%s', (option, code, words) => {
    const error = refusal(`[v:chess]\n\n${option}`);
    expect(error.code).toBe(code);
    expect(error.problems[0]).toMatchObject({ path: option.split(' ')[0], line: 3 });
    expect(error.message).toContain(words);
  });

  it.each([
    ['[v:w]\n[w:v]', 'v', 'loop: "v" from "w" from "v"'],
    ['[v:chess]\n[V:chess]', 'v', 'already on line 1'],
    ['[v:chess]\nfers = a\nwazir = A', 'v', 'the letter a is also given to fers'],
    ['[v:atomik]', 'v', 'Did you mean "atomic"?'],
    ['[v:chess\npass = true', 'v', 'is not like [name]'],
    ['[v:chess]\nmustCapture', 'v', 'is not like key = value'],
    ['pass = true\n[v:chess]', '(no section)', 'before the first [section]'],
  ])('names the fault in %j, and loads the rest', (text, name, words) => {
    const { variants, refused } = parseVariantsIni(`${text}\n[fine:chess]`);
    expect(refused.get(name).message).toContain(words);
    expect(variants.has('fine')).toBe(true);
  });

  it('throws for what is no text, or too long', () => {
    expect(() => parseVariantsIni(undefined)).toThrow('text must be');
    expect(() => parseVariantsIni(' '.repeat(2 ** 21 + 1))).toThrow('2 MB');
  });
});
