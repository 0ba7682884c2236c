import { COLORS, defineRule, type Board, type Color, type Verdict } from './index.js';

const OCCASIONS: Readonly<Record<string, string>> = {
  draws: 'any of these rules would draw the game',
  stalemate: 'a side is stalemated',
  'full-board': 'the board is full',
};

/** The pieces on the board are counted to name a winner, as in reversi and janggi. */
export const materialCount = defineRule({
  name: 'materialCount',
  title: 'Counting material',
  group: 'Winning',
  summary: 'The pieces on the board are counted, and the side with more wins. Equal counts draw.',
  options: {
    when: {
      type: 'choices',
      help: 'When to count: in place of any draw, on stalemate, or as soon as no square is empty.',
      choices: Object.keys(OCCASIONS),
      default: ['draws'],
    },
    values: { type: 'numbers', help: 'Points for each piece. Those left out have none.', otherwise: 'One each' },
    blackBonus: { type: 'number', help: 'Points that black gets for moving second.', default: 0 },
    fewerWins: { type: 'flag', help: 'The side with less wins.', default: false },
  },
  endings: { material: 'the pieces are counted' },

  check({ when }, { optionsOf, refuseIf }) {
    refuseIf(when.length === 0, 'when', 'it needs some time at which to count');
    for (const rule of when.includes('draws') ? ['repetition', 'moveLimit'] : []) {
      refuseIf(optionsOf(rule)?.claim, 'when', `there is no draw to claim: set ${rule}.claim to null`);
    }
  },

  describe: ({ when, values, blackBonus, fewerWins }, { names }) => [
    `When ${when.map((one) => OCCASIONS[one]).join(' or ')}, the side with ${fewerWins ? 'fewer' : 'more'} ${values ? 'points' : 'pieces'} on the board wins.`,
    values &&
      `Points: ${
        Object.entries(values)
          .map(([letter, value]) => `${names(letter)} ${value}`)
          .join(', ') || 'none'
      }.`,
    blackBonus > 0 && `Black's count starts at ${blackBonus}.`,
  ],

  compile({ when, values, blackBonus, fewerWins }, game) {
    const { squares } = game;
    const [white, black] = COLORS.map((color) =>
      Object.entries(values ?? {}).map(([letter, value]) => ({ piece: game.piece(letter, color), value })),
    );

    function points(board: Board, color: Color): number {
      let sum = values ? 0 : board.count(color);
      for (const { piece, value } of color === 'white' ? white : black) sum += value * board.count(piece);
      return color === 'white' ? sum : sum + blackBonus;
    }

    function count(board: Board): Verdict {
      const lead = (points(board, 'white') - points(board, 'black')) * (fewerWins ? -1 : 1);
      return { winner: lead === 0 ? null : lead > 0 ? 'white' : 'black', reason: 'material' };
    }

    function countIfFull(board: Board): Verdict | undefined {
      for (let at = 0; at < squares.length; at++) if (board.isEmpty(squares[at])) return undefined;
      return count(board);
    }

    return {
      allows: ['pins', ...(fewerWins ? [] : (['null-moves', 'exchanges'] as const))],
      end: when.includes('full-board') ? countIfFull : undefined,
      overrule(board, { winner, reason }) {
        const isDue = (reason === 'stalemate' && when.includes('stalemate')) || (!winner && when.includes('draws'));
        return isDue ? count(board) : undefined;
      },
      // Where there is a king to mate, or pieces to be rid of, the opponent has its own idea of their worth.
      advise: () =>
        game.definition.royal || fewerWins ? {} : { evaluate: (board, color) => 20 * points(board, color) },
    };
  },
});
