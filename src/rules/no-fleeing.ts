import { defineRule, opposite } from './index.js';

/** The royal piece may not walk out of check, as in makpong. */
export const noFleeing = defineRule({
  name: 'noFleeing',
  title: 'No fleeing',
  group: 'Moves',
  summary: 'A royal piece in check may move only to capture the one piece that checks it.',

  check: (_, { definition, refuseIf }) => refuseIf(!definition.royal, '', 'no piece is royal'),

  compile: (_, game) => ({
    allows: ['pins', 'bare-draws', 'null-moves', 'exchanges'],
    forbidsOnly: { pieces: game.pieces(game.definition.royal ?? '') },
    forbid(board, { color, piece, from, to }) {
      if (!piece?.royal || from === undefined || !board.inCheck(color)) return undefined;
      const checkers = board.attackers(from, opposite(color));
      if (checkers.length === 1 && checkers[0] === to) return undefined;
      const message = `the ${piece.name} is in check, and may move only to capture a piece that checks it alone`;
      return { message, squares: checkers };
    },
    advise: () => ({ aggression: 2 }),
  }),
});
