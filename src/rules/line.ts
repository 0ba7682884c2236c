import { defineRule, verdict, type Axis, type Board, type Color, type RuleContext, type Square } from './index.js';

const AXES: readonly Axis[] = ['rank', 'file', 'diagonal'];
const VERBS = { win: 'win', loss: 'lose', draw: 'draw' };
const SIGNS = { win: 1, loss: -1, draw: 0 };

/** Squares of which a side must hold so many. */
interface Pattern {
  readonly squares: readonly Square[];
  readonly needed: number;
}

/** The game ends when a side has enough pieces in a row, as in Connect Four. */
export const line = defineRule({
  name: 'line',
  title: 'Pieces in a row',
  group: 'Winning',
  summary: 'The game ends when a side has enough pieces in a row.',
  options: {
    length: { type: 'number', help: 'How many. It is needed unless there is a block.', min: 2, max: 26 },
    pieces: { type: 'pieces', help: 'The pieces that count.', otherwise: 'All' },
    directions: {
      type: 'choices',
      help: 'Which ways a line may run. On hexagons it runs diagonally only if you say so.',
      choices: AXES,
      default: AXES,
    },
    result: { type: 'result', help: 'The result for the side with the line.', default: 'win' },
    gaps: { type: 'flag', help: 'Anything may lie between the pieces of a line.', default: false },
    block: { type: 'number', help: 'A filled square this wide counts too.', min: 2, max: 26, otherwise: 'None' },
  },
  endings: { line: 'a line is complete' },

  check({ length, directions, block }, { definition, refuseIf }) {
    refuseIf(!length && !block, 'length', 'it is missing');
    refuseIf(length && length > Math.max(...definition.size), 'length', 'no line so long fits on the board');
    refuseIf(block && block > Math.min(...definition.size), 'block', 'no block so wide fits on the board');
    refuseIf(block && definition.shape?.hexagons, 'block', 'hexagons do not fill a square');
    refuseIf(directions.length === 0, 'directions', 'a line needs some way to run');
  },

  describe: ({ length, result, gaps, block }) => [
    length && `${length} pieces ${gaps ? 'on one line, however far apart,' : 'in a row'} ${VERBS[result]}.`,
    block && `Pieces that fill a square of ${block} by ${block} ${VERBS[result]}.`,
  ],

  compile({ length, pieces, result, gaps, block }, game) {
    const axes = (game.optionsOf('line')?.directions ?? []) as Axis[];
    const members = game.pieces(pieces);
    const patterns = [...(length ? lines(game, length, axes, gaps) : []), ...(block ? blocks(game, block) : [])];
    // By square, the patterns that hold it, and those to look at when it is taken: one without gaps needs its first square.
    const through: Pattern[][] = [];
    const watched: Pattern[][] = [];
    for (const square of game.squares) [through[square], watched[square]] = [[], []];
    for (const pattern of patterns) {
      const { squares, needed } = pattern;
      for (const square of squares) through[square].push(pattern);
      for (const square of squares.slice(0, squares.length - needed + 1)) watched[square].push(pattern);
    }

    function counts(board: Board, square: Square, color: Color): boolean {
      const piece = board.at(square);
      return piece?.color === color && members.has(piece);
    }

    function isComplete(board: Board, { squares, needed }: Pattern, color: Color): boolean {
      let spare = squares.length - needed;
      for (const square of squares) if (!counts(board, square, color) && --spare < 0) return false;
      return true;
    }

    /** Rewards the patterns that could still be completed, and the fuller ones by far the most. */
    function promise(board: Board, color: Color): number {
      let score = 0;
      for (const square of board.squaresOf(color)) {
        for (const { squares, needed } of through[square]) {
          let own = 0;
          let spare = squares.length - needed;
          for (let at = 0; at < squares.length && spare >= 0; at++) {
            if (counts(board, squares[at], color)) own++;
            else if (!board.isEmpty(squares[at]) && board.at(squares[at])?.color !== color) spare--;
          }
          if (spare >= 0) score += 2 * own * own;
        }
      }
      return score;
    }

    return {
      allows: ['pins', 'exchanges'],
      end(board) {
        const { mover } = board;
        return board.squaresOf(mover).some((square) => watched[square].some((one) => isComplete(board, one, mover)))
          ? verdict(mover, result, 'line')
          : undefined;
      },
      advise: () => ({ evaluate: (board, color) => SIGNS[result] * promise(board, color) }),
    };
  },
});

/** Every stretch of a length, or with `gaps` every line from edge to edge or round a ring that is long enough. */
function lines(game: RuleContext, length: number, axes: readonly Axis[], gaps: boolean): Pattern[] {
  const vectors = game.vectors(...axes).filter(([x, y]) => y > 0 || (y === 0 && x > 0));
  return game.squares.flatMap((square) =>
    vectors.flatMap(([x, y]) => {
      const squares = [square, ...game.ray(square, [x, y])];
      const before = game.step(square, [-x, -y]);
      const isStart = before === undefined || (before === squares.at(-1) && square === Math.min(...squares));
      if (squares.length < length || (gaps && !isStart)) return [];
      return { squares: gaps ? squares : squares.slice(0, length), needed: length };
    }),
  );
}

function blocks(game: RuleContext, width: number): Pattern[] {
  const offsets = Array.from({ length: width * width }, (_, at) => [at % width, Math.floor(at / width)] as const);
  return game.squares
    .map((corner) => ({
      squares: offsets.flatMap((offset) => game.step(corner, offset) ?? []),
      needed: offsets.length,
    }))
    .filter(({ squares, needed }) => squares.length === needed);
}
