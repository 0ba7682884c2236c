import { COLORS, defineRule, type ActionKind, type Color, type Piece } from './index.js';

const WHEN = ['always', 'stalemated', 'never'];
const WORDS: Readonly<Record<string, string>> = {
  always: 'may pass in place of a move, unless in check',
  stalemated: 'passes when it has no move and is not in check',
  never: 'may not pass',
};

/** A side may leave its turn unused, as in janggi and reversi. */
export const passing = defineRule({
  name: 'passing',
  title: 'Passing',
  group: 'Moves',
  summary: 'A side that has a piece on the board may pass. Type `pass`; it is written as a move on the spot, `e1e1`.',
  options: {
    when: { type: 'choice', help: 'When a side may pass.', choices: WHEN, default: 'always' },
    white: { type: 'choice', help: 'When white may.', choices: WHEN, otherwise: 'As `when` says' },
    black: { type: 'choice', help: 'When black may.', choices: WHEN, otherwise: 'As `when` says' },
    twiceEnds: { type: 'flag', help: 'Two passes running end the game, as a draw.', default: true },
  },
  endings: { passes: 'both sides have passed' },

  check({ when, white = when, black = when }, { refuseIf }) {
    refuseIf(white === 'never' && black === 'never', 'when', 'neither side could ever pass: leave the rule out');
  },

  describe: ({ when, white = when, black = when, twiceEnds }) => [
    white === black ? `A side ${WORDS[white]}.` : `White ${WORDS[white]}. Black ${WORDS[black]}.`,
    twiceEnds && white !== 'never' && black !== 'never' && 'Two passes running end the game.',
  ],

  compile({ when, white = when, black = when, twiceEnds }, game) {
    const whenMay = (color: Color): string => (color === 'white' ? white : black);
    const kindFor = (time: string): ActionKind => ({
      name: 'pass',
      endsTurn: true,
      lastResort: time === 'stalemated',
      add(board, list) {
        const { turn } = board;
        if (whenMay(turn) === time && board.count(turn) > 0) list.pass();
      },
    });
    const kinds = [...new Set(COLORS.map(whenMay))].filter((time) => time !== 'never').map(kindFor);
    const isPass = (kind: ActionKind | undefined): boolean => kind !== undefined && kinds.includes(kind);
    const passes = twiceEnds ? game.register({ name: 'passes' }) : undefined;

    return {
      allows: ['pins', 'minor-draws', 'null-moves', 'exchanges'],
      actions: kinds,
      afterMove:
        passes &&
        ((board, { kind }) => {
          if (isPass(kind)) board.set(passes, board.get(passes) + 1);
          else if (board.get(passes) !== 0) board.set(passes, 0);
        }),
      end: passes && ((board) => (board.get(passes) >= 2 ? { winner: null, reason: 'passes' } : undefined)),
      brings: () => false,
      write(board, { kind, color }, notation, before) {
        if (!isPass(kind) || before !== '') return undefined;
        // As in Fairy-Stockfish, the royal piece or else the first from a1 moves to where it stands.
        const square = board.royal(color) ?? Math.min(...board.squaresOf(color));
        const name = game.nameOf(square);
        const { pawn, letter } = board.at(square) as Piece;
        return notation === 'uci' ? name + name : pawn ? name : letter.toUpperCase() + name;
      },
    };
  },
});
