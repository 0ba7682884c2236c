import { defineRule } from './index.js';

/** No piece may go where it could never move again, as in shogi. */
export const noDeadEnds = defineRule({
  name: 'noDeadEnds',
  title: 'No dead ends',
  group: 'Moves',
  summary: 'No piece may be moved or put where it could never move again.',

  compile: (_, game) => ({
    allows: ['pins', 'minor-draws', 'quick-play', 'null-moves', 'exchanges'],
    bars: (piece, square) =>
      game.canMoveFrom(piece, square)
        ? undefined
        : { code: 'dead-end', message: `the ${piece.name} could never move again from ${game.nameOf(square)}` },
  }),
});
