import { COLORS, defineRule, verdict, type Axis, type Board, type Color, type Square } from './index.js';

const AXES: readonly Axis[] = ['rank', 'file', 'diagonal'];
const VERBS = { win: 'wins', loss: 'loses', draw: 'draws' };
// What the opponent makes of each piece that a chain still lacks.
const PER_GAP = { win: -80, loss: 80, draw: 0 };

/** The game ends when a chain of one side's pieces joins two regions, as in Gale and Hex. */
export const connection = defineRule({
  name: 'connection',
  title: 'Connection',
  group: 'Winning',
  summary: "The game ends when a chain of a side's pieces joins two regions.",
  options: {
    from: { type: 'region', help: 'Where the chain starts.', required: true, marks: true },
    to: { type: 'region', help: 'Where it ends.', required: true, marks: true },
    pieces: { type: 'pieces', help: 'The pieces that count.', otherwise: 'All' },
    directions: {
      type: 'choices',
      help: 'Which ways neighbours are joined. Hexagons are joined diagonally only if you say so.',
      choices: AXES,
      default: AXES,
    },
    onward: { type: 'flag', help: 'Each link must lead to a later file, or straight up its own.', default: false },
    result: { type: 'result', help: 'The result for the side with the chain.', default: 'win' },
  },
  endings: { connection: 'a chain joins its two ends' },

  check({ directions, onward }, { definition: { shape }, refuseIf }) {
    refuseIf(onward && shape?.hexagons?.endsWith('ranks'), 'onward', 'hexagons in rows have no straight files');
    refuseIf(onward && shape?.wrap, 'onward', 'on a board that wraps, no file or rank comes later than another');
    refuseIf(directions.length === 0, 'directions', 'a chain needs some way to run');
  },

  describe: ({ result, onward }) => [
    `A side whose pieces join its two flagged regions in a chain ${VERBS[result]}.`,
    onward && 'The chain may never turn left or straight down.',
  ],

  compile({ pieces, onward, result, ...options }, game) {
    const members = game.pieces(pieces);
    const [from, to] = [game.region(options.from), game.region(options.to)];
    const [white, black] = COLORS.map((color) => [...from[color]]);
    const near: Square[][] = [];
    const axes = (game.optionsOf('connection')?.directions ?? []) as Axis[];
    const links = game.vectors(...axes).filter(([x, y]) => !onward || (x || y) > 0);
    for (const square of game.squares) near[square] = links.flatMap((vector) => game.step(square, vector) ?? []);

    /** The fewest empty squares that a side must fill to have its chain, or `limit + 1` if it takes more than that. */
    function gapsOf(board: Board, color: Color, limit: number): number {
      const seen = new Uint8Array(near.length);
      let chain: Square[] = [];
      let gaps: Square[] = [];
      const visit = (square: Square): void => {
        if (seen[square]++ > 0) return;
        const piece = board.at(square);
        if (piece?.color === color && members.has(piece)) chain.push(square);
        else if (board.isEmpty(square)) gaps.push(square);
      };
      (color === 'white' ? white : black).forEach(visit);
      for (let filled = 0; filled <= limit && chain.length + gaps.length > 0; filled++) {
        for (const square of chain) {
          if (to[color].has(square)) return filled;
          near[square].forEach(visit);
        }
        [chain, gaps] = [gaps, []];
      }
      return limit + 1;
    }

    const [width, height] = game.definition.size;
    return {
      allows: ['pins', 'exchanges'],
      end: (board) => (gapsOf(board, board.mover, 0) === 0 ? verdict(board.mover, result, 'connection') : undefined),
      advise: () => ({ evaluate: (board, color) => PER_GAP[result] * gapsOf(board, color, width + height) }),
    };
  },
});
