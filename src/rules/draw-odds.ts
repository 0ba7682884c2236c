import { COLORS, defineRule, type Color } from './index.js';

/** One side wins every game that would be drawn, as in armageddon. */
export const drawOdds = defineRule({
  name: 'drawOdds',
  title: 'Draw odds',
  group: 'Draws and repetition',
  summary: 'One side wins every game that would be drawn.',
  options: { winner: { type: 'choice', help: 'The side that wins them.', choices: COLORS, default: 'black' } },
  endings: { 'draw-odds': 'a draw counts as a win for one side' },

  check(_, { optionsOf, refuseIf }) {
    for (const rule of ['repetition', 'moveLimit']) {
      refuseIf(optionsOf(rule)?.claim, '', `there is no draw to claim: set ${rule}.claim to null`);
    }
  },

  describe: ({ winner }) => [`A game that would be drawn is won by ${winner}.`],

  compile: ({ winner }) => ({
    // A dead position does not stop play, as a win must. It is played on to the move limit.
    allows: ['pins', 'null-moves', 'exchanges'],
    overrule: (_, verdict) => (verdict.winner ? undefined : { winner: winner as Color, reason: 'draw-odds' }),
  }),
});
