import { defineRule, opposite } from './index.js';

/** The two sides may not castle on the same wing. */
export const oppositeCastling = defineRule({
  name: 'oppositeCastling',
  title: 'Opposite castling',
  group: 'Moves',
  summary: 'Once a side has castled, the other may castle only on the other wing.',

  check: (_, { definition, refuseIf }) => refuseIf(!definition.castling, '', 'the variant has no castling'),

  compile: (_, game) => ({
    allows: ['pins', 'minor-draws', 'quick-play', 'null-moves', 'exchanges'],
    afterMove(board, { color, from, rook }) {
      if (from === undefined || rook === undefined) return;
      const wing = game.coordOf(rook)[0] > game.coordOf(from)[0] ? 'kingside' : 'queenside';
      board.setCastling(opposite(color), wing, false);
    },
  }),
});
