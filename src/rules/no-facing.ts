import { slide } from '../movement/builders.js';
import { defineRule, opposite } from './index.js';

/** The royal pieces may not see each other, as in xiangqi. */
export const noFacing = defineRule({
  name: 'noFacing',
  title: 'No facing',
  group: 'Moves',
  summary: 'The royal pieces may not face each other along an open rank or file.',

  check: (_, { definition, refuseIf }) => refuseIf(!definition.royal, '', 'no piece is royal'),

  compile: () => ({
    allows: ['pins', 'quick-play', 'null-moves', 'exchanges'],
    // Each checks the other along open lines, so the ordinary test for check enforces the rule.
    checksBy: ({ royal }) => (royal ? slide('orthogonal', { only: 'capture' }) : undefined),
    explainDanger(board, square, { name, color, royal }) {
      const rival = board.royal(opposite(color));
      if (!royal || rival === undefined || board.isEmpty(square)) return undefined;
      if (board.attackers(square, opposite(color)).length > 0) return undefined;
      return { code: 'royals-face', message: `the ${name} would face ${board.describe(rival)}`, squares: [rival] };
    },
  }),
});
