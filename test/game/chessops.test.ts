import { makeUci, parseUci } from 'chessops';
import { Chess, normalizeMove } from 'chessops/chess';
import { makeFen, parseFen } from 'chessops/fen';
import { makeSan } from 'chessops/san';
import { findVariant, Game } from 'piecework';
import { chess960Fen } from 'piecework/variants';
import { expect, test } from 'vitest';
import { dice, seeds } from '../support/random-variants.js';

function movesOf(peer) {
  return [...peer.allDests()].flatMap(([from, targets]) =>
    [...targets].flatMap((to) => {
      const promotes = peer.board.pawn.has(from) && (to < 8 || to >= 56);
      const promotions = promotes ? ['queen', 'rook', 'bishop', 'knight'] : [undefined];
      return promotions.map((promotion) => makeUci({ from, to, promotion }));
    }),
  );
}

test.each(['chess', 'chess960'])('random games of %s agree with chessops', (name) => {
  for (const seed of seeds(8)) {
    const roll = dice(seed);
    const game = new Game(findVariant(name), name === 'chess' ? undefined : chess960Fen(roll.between(0, 959)));
    const peer = Chess.fromSetup(parseFen(game.fen()).unwrap()).unwrap();
    const translate = ({ uci }) => normalizeMove(peer, parseUci(uci));
    // chessops stops its halfmove clock at 150.
    for (let ply = 0; ply < 400 && peer.halfmoves <= 150; ply++) {
      const fen = makeFen(peer.toSetup());
      const moves = game.moves();
      expect(game.fen({ castling: 'x-fen' })).toBe(fen);
      expect(
        moves
          .map((move) => makeUci(translate(move)))
          .sort()
          .join(),
        fen,
      ).toBe(movesOf(peer).sort().join());
      if (moves.length === 0) break;
      expect(game.outcome()?.reason === 'insufficient-material', fen).toBe(peer.isInsufficientMaterial());
      const move = moves.find((one) => one.castling || one.enPassant) ?? roll.pick(moves);
      const san = makeSan(peer, translate(move));
      expect(game.san(move), fen).toBe(san);
      peer.play(translate(move));
      expect(game.play(san), fen).toEqual(move);
    }
  }
});
