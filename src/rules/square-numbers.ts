import { listOf } from '../util/text.js';
import { COLORS, defineRule } from './index.js';

/** Play is on the dark squares, which players call by number, as in draughts. */
export const squareNumbers = defineRule({
  name: 'squareNumbers',
  title: 'Numbered squares',
  group: 'Moves',
  summary:
    'Only the dark squares are used, a1 among them. They are numbered, and moves are written like 32-28 or 28x19.',
  options: {
    from: {
      type: 'choice',
      help: "The side at whose right hand square 1 lies. The numbers run rank by rank to the other side's edge.",
      choices: ['white', 'black'],
      default: 'black',
    },
  },

  check: (_, { isChequered, refuseIf }) =>
    refuseIf(!isChequered, '', 'light and dark squares do not alternate on a board of this shape'),

  describe: ({ from }) => [`Play is on the dark squares, which are numbered from ${from}'s edge of the board.`],

  compile({ from }, game) {
    const dark = game.squares.filter((square) => (game.coordOf(square)[0] + game.coordOf(square)[1]) % 2 === 0);
    const ordered = dark.toSorted((a, b) => game.coordOf(b)[1] - game.coordOf(a)[1]);
    if (from === 'white') ordered.reverse();
    const numbers = new Map(ordered.map((square, at) => [square, at + 1]));
    return {
      allows: ['pins', 'minor-draws', 'null-moves', 'exchanges'],
      numberOf: (square) => numbers.get(square),
      bars: (_, square) =>
        numbers.has(square) ? undefined : { code: 'confined', message: `${game.nameOf(square)} is a light square` },
      readFen(board) {
        const stray = COLORS.flatMap((color) => board.squaresOf(color)).filter((square) => !numbers.has(square));
        const message = `play is on the dark squares, so no piece can stand on ${listOf(stray.map(game.nameOf))}`;
        return stray.length > 0 ? { path: 'placement', message } : undefined;
      },
    };
  },
});
