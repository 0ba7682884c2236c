import { defineRule, opposite, verdict } from './index.js';

/** Repeating by checks loses, as in shogi and xiangqi. */
export const perpetualCheckLoses = defineRule({
  name: 'perpetualCheckLoses',
  title: 'Perpetual check loses',
  group: 'Draws and repetition',
  summary: 'A side that brings about a repetition by checking on every move loses.',
  endings: { 'perpetual-check': 'perpetual check is forbidden' },

  check(_, { vital, optionsOf, refuseIf }) {
    const { claim, automatic } = optionsOf('repetition') ?? {};
    refuseIf(vital.length === 0, '', 'there is no check without a royal piece');
    refuseIf(!(claim ?? automatic), '', 'it needs a repetition count');
  },

  compile(_, game) {
    const { claim, automatic } = game.optionsOf('repetition') ?? {};
    const needed = Number(claim ?? automatic);
    return {
      allows: ['pins', 'bare-draws', 'null-moves', 'exchanges'],
      judge(board, history) {
        if (history.repetitions < needed) return undefined;
        const alwaysChecks = { white: true, black: true };
        history.replay(history.turnsSince(needed), () => {
          alwaysChecks[opposite(board.turn)] &&= board.inCheck(board.turn);
        });
        if (alwaysChecks.white === alwaysChecks.black) return undefined;
        return verdict(alwaysChecks.white ? 'white' : 'black', 'loss', 'perpetual-check');
      },
    };
  },
});
