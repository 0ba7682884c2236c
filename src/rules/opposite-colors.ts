import { defineRule, type Board, type Piece, type Region, type Square } from './index.js';

/** Pieces that are dropped must end up evenly on light and dark squares, like the bishops of placement chess. */
export const oppositeColors = defineRule({
  name: 'oppositeColors',
  title: 'Opposite colours',
  group: 'Hands and placing',
  summary: "A side's pieces of some kinds must be dropped evenly on light and dark squares.",
  options: { pieces: { type: 'pieces', help: 'The kinds of piece.', required: true } },

  check(_, { optionsOf, refuseIf, isChequered }) {
    refuseIf(!isChequered, '', 'light and dark squares do not alternate on a board of this shape');
    refuseIf(!optionsOf('drops'), '', 'the variant has no drops');
  },

  describe: ({ pieces }, { names }) => [
    `Each ${names(pieces)} must be dropped so that its side has them evenly on light and dark squares.`,
  ],

  compile({ pieces }, game) {
    const region = game.optionsOf('drops')?.region as Region | undefined;
    const kinds = [...game.pieces(pieces)]
      .filter(({ symbol }) => symbol.length === 1)
      .map((piece) => ({ piece, targets: game.entrySquares(piece, region) }));
    const shadeOf = (square: Square): 'dark' | 'light' => {
      const [x, y] = game.coordOf(square);
      return (x + y) % 2 === 0 ? 'dark' : 'light';
    };
    const countOn = (board: Board, { role, color }: Piece, shade: string): number =>
      board.squaresOf(color).filter((at) => board.at(at)?.role === role && shadeOf(at) === shade).length;

    return {
      allows: ['pins', 'minor-draws', 'quick-play', 'null-moves', 'exchanges'],
      forbid(board, { kind, color, piece: dropped, to }) {
        if (kind?.name !== 'drop' || to === undefined) return undefined;
        const shade = shadeOf(to);
        for (const { piece, targets } of kinds) {
          if (piece.color !== color || board.inHand(piece) === 0) continue;
          const half = (board.count(piece) + board.inHand(piece)) / 2;
          const there = countOn(board, piece, shade);
          if (piece === dropped) {
            if (there >= half)
              return { code: 'bad-drop', message: `the ${piece.name} must go on the other colour of square` };
            continue;
          }
          const room = targets.filter((at) => at !== to && board.isEmpty(at) && shadeOf(at) === shade).length;
          if (there + room < Math.floor(half)) {
            return { code: 'bad-drop', message: `that would leave no ${shade} square for the ${piece.name}` };
          }
        }
        return undefined;
      },
    };
  },
});
