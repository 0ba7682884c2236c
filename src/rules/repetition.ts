import { defineRule, opposite, type Color, type Hooks } from './index.js';

interface Counts {
  readonly claim?: number;
  readonly automatic?: number;
  readonly winner?: string;
}

/** What the rule does, apart from its words, so that a program which plays only chess carries no more. */
export function compileRepetition({ claim, automatic, winner }: Counts): Hooks {
  return {
    allows: ['pins', 'null-moves', 'exchanges', ...(winner ? [] : (['minor-draws', 'quick-play'] as const))],
    judge({ mover }, history) {
      if (!automatic || history.repetitions < automatic) return undefined;
      const color = winner === 'repeater' ? mover : winner === 'opponent' ? opposite(mover) : (winner as Color);
      return { winner: color ?? null, reason: 'repetition' };
    },
    claim: (_, history) => (claim && history.repetitions >= claim ? 'repetition' : undefined),
  };
}

/** A position that has stood often enough draws the game, or decides it. */
export const repetition = /* @__PURE__ */ defineRule({
  name: 'repetition',
  title: 'Repetition',
  group: 'Draws and repetition',
  summary: 'The game is drawn, or decided, when a position has stood often enough.',
  options: {
    claim: {
      type: 'number',
      help: 'How many times it must stand for a draw to be claimed.',
      min: 2,
      otherwise: 'Never',
    },
    automatic: { type: 'number', help: 'How many times it must stand to end the game.', min: 2, otherwise: 'Never' },
    winner: {
      type: 'choice',
      help: 'Who then wins. The repeater is the side whose move repeated the position.',
      choices: ['white', 'black', 'repeater', 'opponent'],
      otherwise: 'Nobody',
    },
  },
  endings: { repetition: 'the position has been repeated' },

  check({ claim, automatic, winner }, { refuseIf }) {
    refuseIf(claim && automatic && claim > automatic, 'claim', `it comes after the automatic ${automatic}`);
    refuseIf(winner && !automatic, 'winner', 'it needs an automatic count');
    refuseIf(winner && claim, 'claim', 'a repetition with a winner is no draw to claim: set it to null');
  },

  describe: ({ claim, automatic, winner }) => [
    claim && `A draw can be claimed when a position has stood ${claim} times.`,
    !claim && automatic && !winner && `The game is drawn when a position has stood ${automatic} times.`,
    winner === 'opponent' && `A side that makes a position stand ${automatic} times loses.`,
    winner === 'repeater' && `A side that makes a position stand ${automatic} times wins.`,
    (winner === 'white' || winner === 'black') && `When a position has stood ${automatic} times, ${winner} wins.`,
  ],

  compile: compileRepetition,
});
