import { defineRule, opposite } from './index.js';

/** No move may give check, as in racing kings. */
export const noChecks = defineRule({
  name: 'noChecks',
  title: 'No checks',
  group: 'Moves',
  summary: 'No move may give check.',

  check: (_, { vital, refuseIf }) => refuseIf(vital.length === 0, '', 'there is no check without a royal piece'),

  compile: () => ({
    allows: ['pins', 'minor-draws', 'null-moves', 'exchanges'],
    forbid(board, action) {
      if (!board.givesCheck(action)) return undefined;
      const royal = board.royal(opposite(action.color));
      const message = 'that gives check, which no move may do in this game';
      return { code: 'gives-check', message, squares: royal === undefined ? [] : [royal] };
    },
    advise: () => ({ aggression: 0 }),
  }),
});
