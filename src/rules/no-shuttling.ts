import { defineRule, opposite, verdict, type Action } from './index.js';

// There, back, there and back.
const SHUTTLES = 4;

/** Going back and forth with one piece loses, as in modern janggi. */
export const noShuttling = defineRule({
  name: 'noShuttling',
  title: 'No shuttling',
  group: 'Draws and repetition',
  summary:
    'A side loses by moving a piece to a square and then twice away and back, unless it was in check or something was captured meanwhile.',
  options: { pieces: { type: 'pieces', help: 'The pieces that it applies to.', otherwise: 'All' } },
  endings: { shuttling: 'moving back and forth is forbidden' },

  describe: ({ pieces }, { names }) => [
    `A side loses by moving a ${pieces ? names(pieces) : 'piece'} to a square and then twice away and back, unless it was in check or something was captured meanwhile.`,
  ],

  compile({ pieces }, game) {
    const bound = game.pieces(pieces);
    return {
      allows: ['pins', 'minor-draws', 'null-moves', 'exchanges'],
      judge(board, history) {
        if (board.clock <= 2 * SHUTTLES) return undefined;
        const mover = opposite(board.turn);
        // The side's moves, from the latest back.
        const moves: Action[] = [];
        let mayPass = true;
        history.lookBack((action) => {
          if (!action || action.captured) return false;
          if (action.color !== mover) return true;
          if (board.inCheck(mover)) return false;
          const later = moves.at(-1);
          // One pass before the last move does not excuse it.
          if (action.from === undefined && action.to === undefined && moves.length === 1 && mayPass) {
            mayPass = false;
            return true;
          }
          const fits = later
            ? action.to === later.from && (action.from === later.to || moves.length === SHUTTLES)
            : action.from !== undefined && action.piece && bound.has(action.piece);
          return Boolean(fits) && moves.push(action) <= SHUTTLES;
        });
        return moves.length > SHUTTLES ? verdict(mover, 'loss', 'shuttling') : undefined;
      },
    };
  },
});
