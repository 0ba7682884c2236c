import { quote } from '../util/text.js';
import { defineRule, opposite, type Board, type Color } from './index.js';

/** How many of each the stronger side has, which decides how long it may take to mate a lone piece. */
interface Force {
  readonly rooks: number;
  readonly elephants: number;
  readonly knights: number;
}

const FULL_COUNT = 64;
const MAX_LIMIT = 9999;
// Plies are numbered modulo this, to fit a register.
const PLIES = 1_000_000_000;

function honourLimit({ rooks, elephants, knights }: Force): number {
  if (rooks > 0) return rooks > 1 ? 8 : 16;
  if (elephants > 1) return 22;
  if (knights > 1) return 32;
  return elephants > 0 ? 44 : FULL_COUNT;
}

function aseanLimit({ rooks, elephants, knights }: Force): number {
  return rooks > 0 ? 16 : elephants > 0 ? 44 : knights > 0 ? FULL_COUNT : 0;
}

function plyOf({ moveNumber, turn }: Board): number {
  return 2 * moveNumber + Number(turn === 'black');
}

/** An endgame must be won within a count of moves, as in makruk. */
export const counting = defineRule({
  name: 'counting',
  title: 'Endgame counting',
  group: 'Draws and repetition',
  summary: 'In the endgame the moves are counted, and a draw can be claimed if no mate comes in time.',
  options: {
    style: {
      type: 'choice',
      help: 'Whose rules say when the count starts, and how far it runs.',
      choices: ['makruk', 'cambodian', 'asean'],
      default: 'makruk',
    },
    rooks: { type: 'pieces', help: 'The pieces that shorten the count the most.', otherwise: 'None' },
    elephants: { type: 'pieces', help: 'The pieces that shorten it less.', otherwise: 'None' },
    knights: { type: 'pieces', help: 'The pieces that shorten it the least.', otherwise: 'None' },
  },
  endings: { counting: 'the count has run out' },

  describe: ({ style }) => [
    style === 'makruk' && 'Once no pawn is left, a draw can be claimed after 64 moves.',
    style === 'cambodian' && 'Once a side is down to three pieces, a draw can be claimed after 64 moves.',
    style === 'asean'
      ? 'Once no pawn is left, a lone king must be mated in 16, 44 or 64 moves, by the strongest piece against it.'
      : 'Without pawns, a lone king must be mated by a count of 8 to 64, which starts from the number of pieces.',
  ],

  compile({ style, rooks = '', elephants = '', knights = '' }, game) {
    // In plies. Keeping the start of the count, and not the count, lets positions repeat while it runs.
    const limit = game.register({ name: 'countLimit', fen: false });
    const start = game.register({ name: 'countStart', fen: false });
    const pawnLetters = [...game.pieces()].flatMap(({ pawn, letter }) => (pawn ? letter : [])).join('');
    const [countPawns, countRooks, countElephants, countKnights] = [pawnLetters, rooks, elephants, knights].map(
      (letters) => {
        const pieces = [...game.pieces(letters)].filter(({ symbol, role }) => symbol.toLowerCase() === role);
        return (board: Board, color?: Color): number => {
          let count = 0;
          for (const piece of pieces) if (!color || piece.color === color) count += board.count(piece);
          return count;
        };
      },
    );

    /** The moves that a side may count to, or 0 if it may not count. */
    function limitFor(board: Board, color: Color): number {
      const [own, enemy] = [board.count(color), opposite(color)];
      if (own > 1 && style !== 'makruk') {
        return style === 'cambodian' && own <= 3 && board.count(enemy) > 1 ? FULL_COUNT - 1 : 0;
      }
      if (countPawns(board) > 0 || (style !== 'asean' && board.count(enemy) === 1)) return 0;
      if (own > 1) return FULL_COUNT;
      const force = {
        rooks: countRooks(board, enemy),
        elephants: countElephants(board, enemy),
        knights: countKnights(board, enemy),
      };
      return style === 'asean' ? aseanLimit(force) : honourLimit(force) - Number(style === 'cambodian');
    }

    const countOf = (board: Board): number => (plyOf(board) - board.get(start) + PLIES) % PLIES;
    const startFor = (ply: number, count: number): number => (ply - count + PLIES) % PLIES;

    return {
      allows: ['pins', 'minor-draws', 'quick-play', 'null-moves', 'exchanges'],
      afterMove(board, { color, captured, promotion }) {
        const enemy = opposite(color);
        const begin = (moves: number, count: number): void => {
          board.set(limit, 2 * moves);
          board.set(start, startFor(plyOf(board) + 1, count));
        };
        // A lone king that takes the last pawn starts counting with that very move.
        if (captured?.pawn && style !== 'asean' && board.count(color) === 1 && limitFor(board, color) > 0) {
          begin(limitFor(board, color), 2 * (board.count(enemy) + 1) - 1);
        }
        const isAlone = board.count(enemy) === 1;
        if (board.get(limit) > 0 && !(isAlone && (captured ?? promotion))) return;
        const moves = limitFor(board, enemy);
        if (moves > 0) begin(moves, isAlone && style !== 'asean' ? 2 * (board.count(color) + 1) : 0);
      },
      claim: (board) => (board.get(limit) > 0 && countOf(board) > board.get(limit) ? 'counting' : undefined),

      // While a count runs, FEN has its limit in place of the en passant square, and the count in place of the clock.
      readFen(board, fields) {
        const at = fields.extras.findIndex((field) => field.startsWith('countLimit='));
        const text = at < 0 ? fields.enPassant : fields.extras.splice(at, 1)[0].slice('countLimit='.length);
        if (at < 0 && !/^\d/.test(text)) return undefined;
        if (at < 0) fields.enPassant = '-';
        if (!/^\d+$/.test(text) || Number(text) > MAX_LIMIT) {
          return {
            path: 'counting limit',
            message: `it must be a whole number up to ${MAX_LIMIT}, not ${quote(text)}`,
          };
        }
        // A faulty clock is left for the reader of FEN to report.
        if (Number(text) === 0 || !/^\d{1,9}$/.test(fields.clock)) return undefined;
        board.set(limit, Number(text));
        board.set(start, startFor(plyOf(board), Number(fields.clock)));
        fields.clock = '0';
        return undefined;
      },
      writeFen(board, fields) {
        if (board.get(limit) === 0) return;
        if (fields.enPassant === '-') fields.enPassant = `${board.get(limit)}`;
        else fields.extras.push(`countLimit=${board.get(limit)}`);
        fields.clock = `${countOf(board)}`;
      },
    };
  },
});
