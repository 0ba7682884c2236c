import { defineRule, verdict, type Board, type Color, type Piece, type Square } from './index.js';

const MAJOR_POINTS = 5;

/** Shogi's 27-point rule, which decides a game whose king has entered the enemy's camp and can hardly be mated. */
export const impasse = defineRule({
  name: 'impasse',
  title: 'Impasse',
  group: 'Winning',
  summary:
    'A side wins when its turn comes with its king in the promotion zone, out of check, and enough pieces with it.',
  options: {
    count: { type: 'number', help: 'How many other pieces must stand in the zone.', max: 676, default: 10 },
    points: {
      type: 'number',
      help: 'What the pieces in the zone and in hand must be worth. White, who moves first, needs one more.',
      default: 27,
    },
    majors: {
      type: 'pieces',
      help: 'The pieces that are worth 5, promoted or not. The rest are worth 1.',
      otherwise: '`rb`',
    },
  },
  endings: { impasse: 'impasse, with the king in the far zone and enough points' },

  describe: ({ count, points }, { definition: { royal, zonePromotion }, names }) => [
    royal &&
      zonePromotion &&
      `A side wins by impasse if its turn comes with its ${names(royal)} out of check in the far zone, ${count} more ` +
        `pieces there, and ${points} points there and in hand, or ${points + 1} for white.`,
  ],

  compile({ count, points, majors = 'rb' }, game) {
    // A game that extends shogi and does away with the zone has no impasse.
    const zone = game.region(game.definition.zonePromotion?.region ?? '');
    const pointsOf = ({ origin, royal }: Piece): number => (royal ? 0 : majors.includes(origin) ? MAJOR_POINTS : 1);
    const plain = [...game.pieces()].filter(({ symbol }) => symbol.length === 1);

    function hasEntered(board: Board, color: Color): boolean {
      return (color === 'white' ? zone.white : zone.black).has(board.royal(color) as Square);
    }

    /** How many pieces, and how many points, a side still lacks. */
    function shortfall(board: Board, color: Color): [pieces: number, points: number] {
      const there = board.squaresOf(color).filter((square) => zone[color].has(square));
      let total = 0;
      for (const square of there) total += pointsOf(board.at(square) as Piece);
      for (const piece of plain) if (piece.color === color) total += board.inHand(piece) * pointsOf(piece);
      return [Math.max(0, count + 1 - there.length), Math.max(0, points + Number(color === 'white') - total)];
    }

    return {
      allows: ['pins', 'null-moves', 'exchanges'],
      end(board) {
        const { turn } = board;
        const wins =
          hasEntered(board, turn) && shortfall(board, turn).every((lack) => lack === 0) && !board.inCheck(turn);
        return wins ? verdict(turn, 'win', 'impasse') : undefined;
      },
      advise: () => ({
        evaluate(board, color) {
          if (!hasEntered(board, color)) return 0;
          const [pieces, lacking] = shortfall(board, color);
          return Math.max(0, 1000 - 60 * pieces - 30 * lacking);
        },
      }),
    };
  },
});
