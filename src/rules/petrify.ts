import { defineRule, opposite, type Action, type Board, type Objection } from './index.js';

/** A piece that captures turns into a wall, as in petrified chess. */
export const petrify = defineRule({
  name: 'petrify',
  title: 'Petrifying',
  group: 'Captures',
  summary: 'A piece that captures turns to stone: it becomes a wall, which nothing may enter or pass.',
  options: {
    pieces: { type: 'pieces', help: 'The pieces that turn to stone.', otherwise: 'All' },
    shields: { type: 'flag', help: 'The new wall may block a check on its own side.', default: true },
  },

  describe: ({ pieces, shields }, { names }) => [
    `Any ${pieces ? names(pieces) : 'piece'} that captures turns into a wall.`,
    !shields && 'The capture must be safe even without that wall.',
  ],

  compile({ pieces, shields }, game) {
    const brittle = game.pieces(pieces);

    function forbid(board: Board, action: Action): Objection | undefined {
      const { piece, captured, to, color } = action;
      if (!captured || !piece || to === undefined || !brittle.has(piece)) return undefined;
      const isExposed = board.after(action, () =>
        board.suppose((bare) => {
          bare.remove(to);
          // A capture that destroys the enemy's last vital piece wins first.
          return bare.inCheck(color) && bare.squaresOf(opposite(color)).some((square) => bare.isVital(square));
        }),
      );
      return isExposed ? { code: 'leaves-check', message: 'without the new wall you would be in check' } : undefined;
    }

    return {
      allows: ['quiet-pins', 'bare-draws', 'null-moves'],
      forbid: shields ? undefined : forbid,
      afterMove(board, { piece, captured, to }) {
        if (captured && piece && to !== undefined && brittle.has(piece)) board.put(to, 'wall');
      },
      // A vital piece cannot afford to capture, so it gives no check.
      isHarmless(board, attacker) {
        const piece = board.at(attacker);
        return piece !== undefined && brittle.has(piece) && board.isVital(attacker);
      },
      explainDanger: (board, square, { name }) =>
        board.isWall(square) ? `that would turn your own ${name} to stone` : undefined,
    };
  },
});
