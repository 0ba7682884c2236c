import fc from 'fast-check';
import {
  betza,
  createRandom,
  Game,
  listVariants,
  parseVariantJson,
  parseVariantsIni,
  PieceworkError,
  toVariantJson,
} from 'piecework';
import { readPgn, writePgn } from 'piecework/pgn';
import { expect, it } from 'vitest';

const SCRAPS = [...'0189/[]{}()":,=+-*~@#;\\\n xkKpP', '', '', 'null', '-1', '99999999999', '__proto__', 'é', '\0'];
const INI = `[mine:chess]\nmaxFile = 9\ncustomPiece1 = a:mRcpR\npieceDrops = true\nflagRegionWhite = *8 d4\npromotionLimit = q:1
startFen = rnbqkbnra/ppppppppp/9/9/9/9/PPPPPPPPP/RNBQKBNRA[Aa] w KQkq - 0 1\n[heir:mine]\nconnectN = 12\npromotedPieceType = n:q`;
const PGN =
  '[Event "a"]\n[Variant "Crazyhouse"]\n\n{hi} 1. e4 d5 $1 2. exd5 (2. e5 --) Qxd5 3. P@e4!? 1-0\n\n[FEN "k7/8/8/8/8/8/8/5KR1 w K -"]\n1. O-O *';

/** Plays a little, so that what was accepted is shown to work. */
function exercise(game) {
  for (let ply = 0; ply < 3 && game.moves().length > 0; ply++) game.play(game.san(game.moves().at(-1)));
  new Game(game.variant, game.fen()).outcome();
}

const READERS = {
  FEN: (damage, variant) => new Game(variant, damage(variant.definition.start)),
  SAN(damage, variant, pick) {
    const game = new Game(variant);
    game.play(damage(pick([game.san(pick(game.moves())), pick(game.moves()).uci, 'O-O', 'P@e4', 'e8=Q+'])));
    return game;
  },
  Betza: (damage) => void betza(damage('fmWfceFifmnDhlN2gQ')),
  JSON: (damage, variant) => new Game(parseVariantJson(damage(toVariantJson(variant)))),
  INI: (damage) => [...parseVariantsIni(damage(INI)).variants.values()].map((variant) => new Game(variant))[0],
  PGN: (damage) => [...readPgn(damage(PGN))].map(({ game }) => game && writePgn(game) && game.end().game())[0],
};

it.each(Object.entries(READERS))('damaged %s is refused with a PieceworkError, or else works', (_, read) => {
  const property = fc.property(fc.nat(), (seed) => {
    const random = createRandom(seed);
    const pick = (items) => items[Math.floor(random() * items.length)];
    const hit = (text) => {
      const at = Math.floor(random() * text.length);
      return text.slice(0, at) + pick(SCRAPS) + text.slice(at + pick([0, 1, 1, 3]));
    };
    let game;
    try {
      game = read((text) => (seed % 2 ? hit(text) : hit(hit(text))), pick(listVariants()), pick);
    } catch (error) {
      expect(error).toBeInstanceOf(PieceworkError);
    }
    if (game) exercise(game);
  });
  fc.assert(property, { numRuns: 250 });
});
