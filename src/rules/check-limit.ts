import { plural, quote } from '../util/text.js';
import { COLORS, defineRule, opposite, verdict } from './index.js';

// What the opponent makes of being one check from winning.
const LAST_CHECK = 900;

// FEN has the checks still to give as `3+3`. Lichess writes those given, as `+0+0`.
const FIELD = /^\+?\d+\+\d+$/;

function checksLeftIn(field: string, count: number): number[] {
  const counts = field.split('+').slice(-2).map(Number);
  return field.startsWith('+') ? counts.map((given) => count - given) : counts;
}

/** A side wins by giving so many checks, as in three-check. */
export const checkLimit = defineRule({
  name: 'checkLimit',
  title: 'Counting checks',
  group: 'Winning',
  summary: 'A side wins by giving enough checks.',
  options: { count: { type: 'number', help: 'How many checks win.', min: 1, max: 999, default: 3 } },
  endings: { checks: 'the last check is given' },

  check(_, { vital, optionsOf, refuseIf }) {
    refuseIf(vital.length === 0, '', 'there is no check without a royal piece');
    refuseIf(optionsOf('noChecks'), '', 'checks cannot be counted where noChecks forbids them');
  },

  describe({ count }, { definition }) {
    // The start position has the last word.
    const field = definition.start.split(/\s+/).find((one) => FIELD.test(one));
    const [white, black] = field ? checksLeftIn(field, count) : [count, count];
    return [`Giving ${plural(white, 'check')} wins${white === black ? '' : ` for white, and ${black} for black`}.`];
  },

  compile({ count }, game) {
    const left = game.register({ name: 'checksLeft', label: 'Checks left', perSide: true, initial: count, fen: false });
    return {
      allows: ['pins', 'bare-draws', 'lone-kings', 'null-moves', 'exchanges'],
      afterTurn(board) {
        if (board.get(left) > 0 && board.inCheck(opposite(board.turn))) board.set(left, board.get(left) - 1);
      },
      end(board) {
        for (const color of COLORS) if (board.get(left, color) === 0) return verdict(color, 'win', 'checks');
        return undefined;
      },
      readFen(board, { extras }) {
        const at = extras.findIndex((field) => FIELD.test(field));
        if (at < 0) return undefined;
        const [field] = extras.splice(at, 1);
        const [white, black] = checksLeftIn(field, count);
        if (Math.min(white, black) < 0 || Math.max(white, black) > count || white + black === 0) {
          return { path: 'checks', message: `${quote(field)} is not possible in a game of ${count} checks` };
        }
        board.set(left, white, 'white');
        board.set(left, black, 'black');
        return undefined;
      },
      writeFen: (board, { extras }) => void extras.push(`${board.get(left, 'white')}+${board.get(left, 'black')}`),
      advise: () => ({ aggression: 3, evaluate: (board, color) => LAST_CHECK / Math.max(1, board.get(left, color)) }),
    };
  },
});
