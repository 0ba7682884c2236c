import { makeUci, parseUci } from 'chessops';
import { normalizeMove } from 'chessops/chess';
import { makeFen } from 'chessops/fen';
import { defaultPosition } from 'chessops/variant';
import { findVariant, Game } from 'piecework';
import { expect, test } from 'vitest';
import { dice, seeds } from '../support/random-variants.js';

const PROMOTIONS = ['queen', 'rook', 'bishop', 'knight'];

function movesOf(peer) {
  if (peer.isEnd() && !peer.isInsufficientMaterial()) return [];
  const choices = peer.rules === 'antichess' ? [...PROMOTIONS, 'king'] : PROMOTIONS;
  const moves = [...peer.allDests()].flatMap(([from, targets]) =>
    [...targets].flatMap((to) => {
      const promotes = peer.board.pawn.has(from) && (to < 8 || to >= 56);
      return (promotes ? choices : [undefined]).map((promotion) => ({ from, to, promotion }));
    }),
  );
  const held = ['pawn', ...PROMOTIONS].filter((role) => peer.pockets?.[peer.turn][role] > 0);
  const drops = held.flatMap((role) => [...peer.dropDests()].map((to) => ({ role, to })));
  return [...moves, ...drops.filter((drop) => peer.isLegal(drop))].map(makeUci).sort();
}

test.each(['kingofthehill', '3check', 'racingkings', 'antichess', 'horde', 'atomic', 'crazyhouse'])(
  'random games of %s agree with chessops',
  (name) => {
    for (const seed of seeds(10)) {
      const roll = dice(seed);
      const game = new Game(findVariant(name));
      const peer = defaultPosition(name);
      const translate = ({ uci }) => normalizeMove(peer, parseUci(uci));
      const listOf = (one) =>
        one
          .moves()
          .map((move) => makeUci(translate(move)))
          .sort()
          .join();
      for (let ply = 0; ply < 250; ply++) {
        const fen = makeFen(peer.toSetup());
        const expected = movesOf(peer).join();
        expect([listOf(game), listOf(new Game(game.variant, fen))], fen).toEqual([expected, expected]);
        const outcome = game.outcome();
        if (outcome?.reason === 'insufficient-material') expect(peer.isInsufficientMaterial(), fen).toBe(true);
        if (expected === '') {
          expect(outcome.winner, fen).toBe(peer.outcome().winner ?? null);
          break;
        }
        const moves = game.moves();
        const move = moves.find((one) => one.castling || one.enPassant) ?? roll.pick(moves);
        peer.play(translate(move));
        game.play(move);
      }
    }
  },
);
