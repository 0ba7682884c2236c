import { plural } from '../util/text.js';
import { defineRule, opposite, verdict, type Board, type Color, type Piece, type Square } from './index.js';

// What the opponent makes of having a runner on the goal's doorstep, were it the only one.
const PULL = 1200;

/** A side wins by reaching a region, as in king of the hill. */
export const goal = defineRule({
  name: 'goal',
  title: 'Goal',
  group: 'Winning',
  summary: 'A side wins by reaching a region.',
  options: {
    region: {
      type: 'region',
      help: "Where to go. Black's is the mirror image, unless each side is given its own.",
      required: true,
      marks: true,
    },
    pieces: { type: 'piecesPerSide', help: 'The pieces that count.', otherwise: 'All' },
    count: { type: 'number', help: 'How many of them must stand there.', min: 1, max: 676, default: 1 },
    lastReply: {
      type: 'flag',
      help: 'When white arrives first, black draws by arriving on the next move.',
      default: false,
    },
    safe: { type: 'flag', help: 'None of them may be attacked, unless there is one to spare.', default: false },
    hold: {
      type: 'flag',
      help: "They must still stand there after the other side's reply. With `safe`, either will do.",
      default: false,
    },
    blocked: { type: 'flag', help: 'One of them is enough once the whole region is occupied.', default: false },
  },
  endings: { goal: 'the goal is reached' },

  check: ({ hold, lastReply }, { refuseIf }) =>
    refuseIf(hold && lastReply, 'hold', 'it already gives the other side a reply, so leave out lastReply'),

  describe: ({ pieces, count, lastReply, safe, hold, blocked }, { names }) => [
    `A side wins by reaching the flagged squares with ${plural(count, 'piece')}${pieces ? `: ${names(pieces)}` : ''}.`,
    blocked && 'One is enough once all those squares are occupied.',
    hold && `A piece counts only if it ${safe ? 'is not attacked there, or ' : ''}outlasts the other side's reply.`,
    safe && !hold && 'They may not be attacked there, unless there is one to spare.',
    lastReply && 'If white arrives first, black can draw by arriving at once.',
  ],

  compile({ pieces, count, lastReply, safe, hold, blocked, ...options }, game) {
    const region = game.region(options.region);
    const [white, black] = [[...region.white], [...region.black]];
    const runners = game.pieces(pieces);

    function hasArrived(board: Board, color: Color, mustBeSafe = safe): boolean {
      const squares = color === 'white' ? white : black;
      let there = 0;
      for (const square of squares) if (isRunner(board.at(square), color)) there++;
      if (there === 0) return false;
      if (there < count && !(blocked && isBlocked(board, color, squares))) return false;
      // With one to spare, no single capture can undo it.
      if (!mustBeSafe || there > count) return true;
      return !squares.some(
        (square) => isRunner(board.at(square), color) && board.attackers(square, opposite(color)).length > 0,
      );
    }

    // A side does not win by the other's move, unless it is waiting for that reply.
    const isBlocked = (board: Board, color: Color, squares: Square[]): boolean =>
      (hold || color === board.mover) && !squares.some((square) => board.isEmpty(square));
    const isRunner = (piece: Piece | undefined, color: Color): boolean => piece?.color === color && runners.has(piece);
    const canDrawLevel = (board: Board): boolean =>
      board.actions().some((action) => board.after(action, () => hasArrived(board, 'black')));

    return {
      allows: ['pins', 'exchanges', ...(hold ? [] : (['null-moves'] as const))],
      end(board) {
        const { mover } = board;
        const moverIsThere = (safe || !hold) && hasArrived(board, mover);
        const otherIsThere = hasArrived(board, opposite(mover), safe && !hold);
        if (!moverIsThere && !otherIsThere) return undefined;
        if ((lastReply || (safe && !hold)) && moverIsThere && otherIsThere) return verdict(mover, 'draw', 'goal');
        const winner = moverIsThere && !(hold && otherIsThere) ? mover : opposite(mover);
        if (lastReply && winner === 'white' && board.turn === 'black' && canDrawLevel(board)) return undefined;
        return verdict(winner, 'win', 'goal');
      },
      advise: ({ movesTo }) => ({
        placement(piece) {
          if (!runners.has(piece)) return undefined;
          const rivals = [...runners].filter(
            ({ color, role, symbol }) => color === piece.color && symbol.toLowerCase() === role,
          );
          const share =
            count /
            Math.max(
              1,
              rivals.reduce((sum, one) => sum + game.countAtStart(one), 0),
            );
          // Where nothing can be checked, the race is the whole game.
          const pull = (game.optionsOf('noChecks') ? 4 : 1) * PULL * Math.sqrt(share);
          const moves = movesTo(piece, region[piece.color]);
          return (square) => pull / (moves(square) + 2);
        },
      }),
    };
  },
});
