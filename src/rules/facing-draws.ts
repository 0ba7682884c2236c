import { defineRule, type Board, type Square } from './index.js';

// The side to move must answer; it has passed.
const OFFERED = 1;
const ACCEPTED = 2;

/** Facing royal pieces are an offer of a draw: janggi's bikjang. */
export const facingDraws = defineRule({
  name: 'facingDraws',
  title: 'Facing draws',
  group: 'Draws and repetition',
  summary:
    'When the royal pieces face each other along an open rank or file, the side to move must part them, or else pass, even in check, which ends the game as a tie.',
  endings: { facing: 'the royal pieces are left facing each other' },

  check(_, { definition, optionsOf, refuseIf }) {
    refuseIf(!definition.royal, '', 'no piece is royal');
    refuseIf(!optionsOf('passing'), '', 'it needs the rule passing');
    refuseIf(optionsOf('noFacing'), '', 'noFacing never lets them face each other');
    const { holes, crossHoles } = definition.shape ?? {};
    refuseIf(holes && crossHoles, '', 'it cannot see across a hole, so it does not go with shape.crossHoles');
  },

  compile(_, game) {
    const stage = game.register({ name: 'facing', fen: false });
    const area = Math.max(...game.squares) + 1;
    // By square: the rays along its rank and file, and whether each other square lies on one.
    const rays: Square[][][] = [];
    const isInLine: Uint8Array[] = [];
    for (const square of game.squares) {
      rays[square] = game.vectors('rank', 'file').map((vector) => game.ray(square, vector));
      isInLine[square] = new Uint8Array(area);
      for (const other of rays[square].flat()) isInLine[square][other] = 1;
    }

    function areFacing(board: Board): boolean {
      const white = board.royal('white');
      const black = board.royal('black');
      if (white === undefined || black === undefined) return false;
      return isInLine[white][black] === 1 && rays[white].some((ray) => ray.find((at) => !board.isEmpty(at)) === black);
    }

    return {
      allows: ['pins', 'exchanges'],
      forbidsOnly: { when: (board) => board.get(stage) === OFFERED },
      forbid(board, action) {
        if (board.get(stage) !== OFFERED || action.kind?.name === 'pass') return undefined;
        if (!board.after(action, () => areFacing(board))) return undefined;
        const { name } = board.at(board.royal(action.color)) ?? {};
        return {
          code: 'royals-face',
          message: `the ${name}s face each other, so ${action.color} must part them or pass`,
        };
      },
      afterMove(board, { kind }) {
        const before = board.get(stage);
        const after = !areFacing(board) ? 0 : before === OFFERED && kind?.name === 'pass' ? ACCEPTED : OFFERED;
        if (after !== before) board.set(stage, after);
      },
      isHarmless: (board) => board.get(stage) === ACCEPTED,
      end: (board) => (board.get(stage) === ACCEPTED ? { winner: null, reason: 'facing' } : undefined),
      // The board shows an offer, so FEN marks only one that was taken.
      readFen(board, { extras }) {
        if (!areFacing(board)) return undefined;
        const at = extras.indexOf('facing=accepted');
        if (at >= 0) extras.splice(at, 1);
        board.set(stage, at >= 0 ? ACCEPTED : OFFERED);
        return undefined;
      },
      writeFen(board, { extras }) {
        if (board.get(stage) === ACCEPTED) extras.push('facing=accepted');
      },
    };
  },
});
