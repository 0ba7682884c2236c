import { defineRule, opposite, verdict, type Board, type Color } from './index.js';

function armySize(board: Board, color: Color): number {
  return board.count(color) + board.inHand(color);
}

/** A side with one piece left loses, as in shatranj. */
export const bareKing = defineRule({
  name: 'bareKing',
  title: 'Bare king',
  group: 'Winning',
  summary: 'A side that is down to one piece loses, unless its next move leaves the other with one too, which draws.',
  endings: { 'bare-king': 'a king is left bare' },

  compile(_, game) {
    const lonePiecesCanWin = game.optionsOf('goal') ?? game.optionsOf('line');
    return {
      allows: ['pins', 'null-moves', 'exchanges'],
      end(board) {
        const waiting = opposite(board.mover);
        const waiter = armySize(board, waiting);
        const mover = armySize(board, board.mover);
        if (mover <= 1 && waiter >= 2) return verdict(waiting, 'win', 'bare-king');
        // Against two pieces, it first gets a move in which to bare the other king.
        return waiter <= 1 && mover >= 3 ? verdict(waiting, 'loss', 'bare-king') : undefined;
      },
      judge: (board) =>
        !lonePiecesCanWin && armySize(board, 'white') + armySize(board, 'black') === 2
          ? { winner: null, reason: 'insufficient-material' }
          : undefined,
    };
  },
});
