import { capitalise } from '../util/text.js';
import { COLORS, defineRule, opposite, verdict, type Board, type Color, type Wing } from './index.js';

const WINGS: readonly Wing[] = ['kingside', 'queenside'];

/** A side wins by castling, and loses with its right to. */
export const castlingWins = defineRule({
  name: 'castlingWins',
  title: 'Winning by castling',
  group: 'Winning',
  summary: 'A side wins by castling on certain wings, and loses once it no longer has the right to.',
  options: {
    white: { type: 'choices', choices: WINGS, help: 'The wings on which white wins.', default: [] },
    black: { type: 'choices', choices: WINGS, help: 'The wings on which black wins.', default: [] },
  },
  endings: { castling: 'the king has castled', 'castling-lost': 'the right to castle is lost' },

  check({ white, black }, { definition, refuseIf }) {
    refuseIf(!definition.castling, '', 'the variant has no castling');
    refuseIf(white.length + black.length === 0, '', 'it needs a wing for white or for black');
  },

  describe: (wings) =>
    COLORS.filter((color) => wings[color].length > 0).map(
      (color) => `${capitalise(color)} wins by castling ${wings[color].join(' or ')}, and loses with the right to.`,
    ),

  compile(options, game) {
    const wings = options as Record<Color, readonly Wing[]>;
    // Castling ends the right too, so the position alone does not tell a win from a loss.
    const hasWon = game.register({ name: 'castled', perSide: true });
    const hasLost = (board: Board, color: Color): boolean =>
      wings[color].length > 0 && !wings[color].some((wing) => board.mayCastle(color, wing));
    return {
      allows: ['pins', 'null-moves'],
      afterMove(board, { color, from, rook }) {
        if (from === undefined || rook === undefined) return;
        const wing = game.coordOf(rook)[0] > game.coordOf(from)[0] ? 'kingside' : 'queenside';
        if (wings[color].includes(wing)) board.set(hasWon, 1);
      },
      end(board) {
        for (const color of COLORS) if (board.get(hasWon, color) !== 0) return verdict(color, 'win', 'castling');
        // When rook takes rook and both rights go, it falls on the side that moved.
        const loser = [board.mover, opposite(board.mover)].find((color) => hasLost(board, color));
        return loser && verdict(loser, 'loss', 'castling-lost');
      },
    };
  },
});
