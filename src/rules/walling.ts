import { defineRule, opposite } from './index.js';
import type {
  Action,
  ActionKind,
  Attempt,
  Board,
  Color,
  EditableBoard,
  Objection,
  Piece,
  Register,
  Square,
} from './index.js';

const PLACES: Readonly<Record<string, string>> = {
  anywhere: 'on an empty square',
  arrow: 'on an empty square that the piece could move on to',
  behind: 'on the square that the piece has left',
  edge: 'on an empty square at the edge of the board or beside another wall',
};

/** A side puts a wall on the board each turn, as in amazons, isolation and duck chess. */
export const walling = defineRule({
  name: 'walling',
  title: 'Placing walls',
  group: 'Hands and placing',
  summary: 'After each move, a side puts a wall on the board. Its square follows a comma: `e4,d5`.',
  options: {
    where: {
      type: 'choice',
      help: 'On any empty square, one that the piece could move on to, the one that it left, or one at an edge or wall.',
      choices: Object.keys(PLACES),
      default: 'anywhere',
    },
    region: { type: 'region', help: 'The only squares that may be walled.', otherwise: 'All' },
    single: { type: 'flag', help: 'The new wall takes the place of all others, like the duck.', default: false },
    instead: { type: 'flag', help: 'A turn is a move or a wall, and no wall answers a check.', default: false },
    shields: { type: 'flag', help: "Check is judged only once the turn's wall stands.", default: false },
  },

  check({ where, instead, shields }, { definition: { shape, start }, vital, refuseIf }) {
    const hasRim = shape?.wrap !== 'both' || shape.holes || start.includes('*');
    refuseIf(where === 'edge' && !hasRim, 'where', 'a board that wraps both ways has no edge');
    refuseIf(instead && (where === 'arrow' || where === 'behind'), 'instead', `a wall placed "${where}" needs a move`);
    refuseIf(instead && shields, 'shields', 'it is for a wall that follows a move');
    refuseIf(shields && vital.length === 0, 'shields', 'there is no check without a royal piece');
  },

  describe: ({ where, region, single, instead, shields }) => [
    `${instead ? 'In place of a move, a side may' : 'After each move, a side must'} ${single ? 'put the one wall anew' : 'put a wall'} ${PLACES[where]}.`,
    region !== undefined && 'Some squares may never be walled.',
    shields && 'That wall may block a check.',
  ],

  compile({ where, single, instead, shields, ...options }, game) {
    const region = game.region(options.region ?? '*');
    const [white, black] = [[...region.white], [...region.black]];
    const sides: Square[][] = [];
    for (const square of where === 'edge' ? game.squares : []) sides[square] = game.neighbours(square, 'rank', 'file');
    const { walls = 'block' } = game.definition.look ?? {};
    const noun = walls === 'block' ? 'wall' : walls;
    const sideCount = game.vectors('rank', 'file').length;

    // A blast clears no room for the wall. Until that stands, this has a bit for each square around it that was taken.
    const blasted = !instead && game.optionsOf('blast') ? game.register({ name: 'blasted', fen: false }) : undefined;
    const around = (square: Square): Square[] => [square, ...game.neighbours(square)];

    function noteBlast(board: EditableBoard, { captured, to }: Action, register: Register): void {
      const taken = captured ? around(to as Square).map((square) => !board.isEmpty(square)) : [];
      board.set(
        register,
        taken.reduce((bits, isTaken, at) => bits | (Number(isTaken) << at), 0),
      );
    }

    function blastedSquares(board: Board): Square[] {
      const bits = blasted ? board.get(blasted) : 0;
      return bits === 0 ? [] : around(board.last?.to as Square).filter((_, at) => (bits >> at) & 1);
    }

    /** Where the wall could go, if the square is empty and in the region. */
    function targets(board: Board): readonly Square[] {
      const { turn, last } = board;
      if (where === 'behind') return [last?.from as Square];
      if (where === 'arrow') return board.destinations(last?.to as Square);
      const squares = turn === 'white' ? white : black;
      if (where === 'anywhere') return squares;
      return squares.filter((at) => sides[at].length < sideCount || sides[at].some((next) => board.isWall(next)));
    }

    function play(board: EditableBoard, { to }: Action): void {
      if (single) for (const square of game.squares) if (board.isWall(square)) board.remove(square);
      board.put(to as Square, 'wall');
    }

    const needsRegionTest = options.region !== undefined && (where === 'arrow' || where === 'behind');

    /** Where the wall could go, if the square is empty. */
    function allowed(board: Board): readonly Square[] {
      if (!needsRegionTest && !blasted) return targets(board);
      const closed = blastedSquares(board);
      return targets(board).filter((square) => region[board.turn].has(square) && !closed.includes(square));
    }

    const wall: ActionKind = {
      name: 'wall',
      endsTurn: true,
      appends: true,
      play,
      add(board, list) {
        if (!instead || board.count(board.turn) > 0) list.chooseAny(allowed(board));
      },
      forbid: instead
        ? (board) => (board.inCheck(board.turn) ? 'a side in check must move, and may not put a wall' : undefined)
        : undefined,
    };

    /** A wall can bear on check only if it shields, or takes the place of another. Otherwise any square will do. */
    const canWall = (board: Board): boolean =>
      shields || single ? board.actions().length > 0 : allowed(board).some((square) => board.isEmpty(square));

    // As a rule the square that the piece leaves can take the wall, and then nothing need be tried.
    const takesOrigin = !shields && (where === 'anywhere' || where === 'behind');
    function forbid(board: Board, action: Action): Objection | undefined {
      const { from, color } = action;
      if (from === undefined || (takesOrigin && region[color].has(from))) return undefined;
      if (board.after(action, () => canWall(board))) return undefined;
      return shields
        ? { code: 'leaves-check', message: `after that move, no ${noun} would keep you out of check` }
        : `after that move there would be no square for the ${noun}`;
    }

    function explain(board: Board, { to, from, piece, kind }: Attempt): Objection | undefined {
      const { last, turn } = board;
      const name = game.nameOf(to);
      const isDue = !instead && last?.from !== undefined;
      if (kind === wall && !instead && !isDue) return `a piece must move first, and the ${noun} follows after a comma`;
      if (kind ? kind !== wall : !isDue || (piece && from !== last?.to)) return undefined;
      if (single && board.isWall(to)) return `the ${noun} must leave ${name}`;
      if (!board.isEmpty(to)) {
        return { code: 'blocked', message: `the ${noun} needs an empty square, but there is ${board.describe(to)}` };
      }
      if (blastedSquares(board).includes(to))
        return `the ${noun} may not go on ${name}, which the blast has just cleared`;
      if (!region[turn].has(to)) return `no ${noun} may ever stand on ${name}`;
      return targets(board).includes(to) ? undefined : `the ${noun} goes ${PLACES[where]}, not on ${name}`;
    }

    /** Fairy-Stockfish writes a wall as a second move, from where the first ended. */
    function write(board: Board, action: Action, notation: 'uci' | 'san', before: string): string | undefined {
      if (action.kind !== wall) return instead && notation === 'uci' ? writeBareMove(action) : undefined;
      const name = game.nameOf(action.to as Square);
      const move = instead ? writeStandingStill(board, notation) : before;
      return `${move},${notation === 'uci' ? (/([a-z]\d+)\D?$/.exec(move)?.[1] ?? '') : ''}${name}`;
    }

    /** In place of the move, the first piece from a1 goes to where it stands. */
    function writeStandingStill(board: Board, notation: 'uci' | 'san'): string {
      const square = Math.min(...board.squaresOf(board.turn));
      const name = game.nameOf(square);
      const { pawn, letter } = board.at(square) as Piece;
      return notation === 'uci' ? name + name : pawn ? name : letter.toUpperCase() + name;
    }

    /** In place of the wall, that engine needs a1. */
    function writeBareMove({ from, to, promotion, rook }: Action): string | undefined {
      if (from === undefined || to === undefined) return undefined;
      const target = game.nameOf(rook !== undefined && game.definition.castling?.chess960 ? rook : to);
      return `${game.nameOf(from)}${target}${promotion?.letter[0] ?? ''},${target}a1`;
    }

    /** The piece's move is only half the turn, and once the enemy has nothing left to guard, the game is won. */
    function isHarmless(board: Board, _: Square, target: Square): boolean {
      const piece = board.at(target);
      if (board.step === 0 || piece?.color !== board.turn) return false;
      if (board.step === 1) return board.last?.from !== undefined;
      const enemy = opposite(piece.color);
      const hasLostAll = !board.squaresOf(enemy).some((square) => board.isVital(square));
      return hasLostAll && game.countAtStart(game.piece(piece.letter, enemy)) > 0;
    }

    return {
      allows: shields ? [] : ['pins', ...(where === 'anywhere' && single ? (['exchanges'] as const) : [])],
      actions: instead ? [wall] : undefined,
      followUps: instead ? undefined : [wall],
      nextTurn: instead ? undefined : (_, { from }) => (from === undefined ? undefined : wall),
      forbid: instead || (takesOrigin && options.region === undefined) ? undefined : forbid,
      forbidsOnly: { pieces: game.pieces() },
      afterMove: blasted && ((board, action) => noteBlast(board, action, blasted)),
      isHarmless: shields ? isHarmless : undefined,
      brings: () => false,
      explain,
      write,
      // Where walls pile up, the game is one of room to move.
      advise: () => (single ? {} : { evaluate: room }),
    };
  },
});

function room(board: Board, color: Color): number {
  let score = 0;
  for (const square of board.squaresOf(color)) score += 30 * Math.sqrt(board.destinations(square).length);
  return score;
}
