import { defineRule, opposite, type Board, type Color, type History } from './index.js';

/** Some endings with few pieces are drawn after a few moves, as in draughts with flying kings. */
export const endgameLimit = defineRule({
  name: 'endgameLimit',
  title: 'Endgame limit',
  group: 'Draws and repetition',
  summary: 'Endings of four pieces or fewer, with a strong piece on each side, are drawn after so many moves each.',
  options: {
    piece: { type: 'pieces', help: 'The strong piece.', required: true },
    oneAgainstTwo: {
      type: 'number',
      help: 'The moves for one alone against one or two.',
      min: 1,
      otherwise: 'No limit',
    },
    oneAgainstThree: { type: 'number', help: 'The moves for one alone against three.', min: 1, otherwise: 'No limit' },
    twoAgainstTwo: {
      type: 'number',
      help: 'The moves for two strong pieces against two pieces.',
      min: 1,
      otherwise: 'No limit',
    },
    refuge: {
      type: 'region',
      help: 'While the lone piece keeps to these squares, three against it count as two.',
      otherwise: 'None',
      marks: false,
    },
  },
  endings: { 'endgame-limit': 'the moves allowed for this ending are used up' },

  check({ piece, oneAgainstTwo, oneAgainstThree, twoAgainstTwo, refuge }, { refuseIf }) {
    refuseIf(!/^\+?[a-z]$/.test(piece), 'piece', 'it must be one piece');
    refuseIf(!oneAgainstTwo && !oneAgainstThree && !twoAgainstTwo, '', 'it needs the moves for at least one ending');
    refuseIf(refuge && !oneAgainstTwo, 'refuge', 'it needs oneAgainstTwo');
  },

  describe({ piece, oneAgainstTwo, oneAgainstThree, twoAgainstTwo, refuge }, { names }) {
    const strong = names(piece);
    const drawn = (moves: number): string => `, a ${strong} among them, is drawn after ${moves} moves each.`;
    return [
      oneAgainstTwo && `A lone ${strong} against one or two pieces${drawn(oneAgainstTwo)}`,
      oneAgainstThree && `A lone ${strong} against three pieces${drawn(oneAgainstThree)}`,
      twoAgainstTwo && `A pair of ${strong}s against two pieces${drawn(twoAgainstTwo)}`,
      refuge &&
        `Three pieces count as two against a lone ${strong} that keeps to ${typeof refuge === 'string' ? refuge : refuge.white}.`,
    ];
  },

  compile({ piece, oneAgainstTwo = Infinity, oneAgainstThree = Infinity, twoAgainstTwo = Infinity, refuge }, game) {
    const strong = { white: game.piece(piece, 'white'), black: game.piece(piece, 'black') };
    const refuges = refuge === undefined ? undefined : game.region(refuge);
    const limits = [...new Set([oneAgainstTwo, oneAgainstThree, twoAgainstTwo])].filter(Number.isFinite);

    /** The moves that the position's ending is given. */
    function limitOn(board: Board): number {
      const [white, black] = [board.count('white'), board.count('black')];
      if (white + black > 4) return Infinity;
      const [whiteStrong, blackStrong] = [board.count(strong.white), board.count(strong.black)];
      if (whiteStrong === 0 || blackStrong === 0) return Infinity;
      if (white === 2 && black === 2) return whiteStrong + blackStrong > 2 ? twoAgainstTwo : Infinity;
      const lone: Color = white === 1 ? 'white' : 'black';
      if (board.count(opposite(lone)) < 3) return oneAgainstTwo;
      return refuges?.[lone].has(board.squaresOf(lone)[0]) ? Math.min(oneAgainstTwo, oneAgainstThree) : oneAgainstThree;
    }

    /** Whether endings of that limit, or a lower one, have lasted for all of it. A register would hide repetitions. */
    function hasLasted(board: Board, history: History, limit: number): boolean {
      let turns = 0;
      history.lookBack(() => limitOn(board) <= limit && ++turns < 2 * limit);
      return turns >= 2 * limit;
    }

    return {
      allows: ['pins', 'minor-draws', 'null-moves', 'exchanges'],
      judge(board, history) {
        const least = limitOn(board);
        const isOver = least < Infinity && limits.some((limit) => limit >= least && hasLasted(board, history, limit));
        return isOver ? { winner: null, reason: 'endgame-limit' } : undefined;
      },
    };
  },
});
