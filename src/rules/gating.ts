import { COLORS, defineRule, opposite } from './index.js';
import type {
  Action,
  ActionKind,
  ActionList,
  Board,
  Color,
  EditableBoard,
  Objection,
  Piece,
  Region,
  Square,
} from './index.js';

const MAX_FILES = 10;

/** A piece from the hand may enter behind one that leaves the first rank for the first time, as in Seirawan chess. */
export const gating = defineRule({
  name: 'gating',
  title: 'Gating',
  group: 'Hands and placing',
  summary:
    'When a piece of the first rank first moves, one from the hand may take its square in the same turn, written `Nf3/H`. ' +
    "FEN's castling field lists the files where that can still happen.",

  needs: () => ({ hands: true }),

  check(_, { definition: { size, shape }, refuseIf }) {
    refuseIf(size[0] > MAX_FILES, '', `FEN can name the gates of at most ${MAX_FILES} files`);
    refuseIf(
      /[kq]/.test(shape?.files ?? ''),
      '',
      'FEN would take a gate on the k-file or the q-file for a castling right',
    );
  },

  describe: () => [
    'When a piece of the first rank first moves, one from the hand may take its square in the same turn.',
  ],

  compile(_, game) {
    const { castling, royal } = game.definition;
    const drops = game.optionsOf('drops');
    const keepsCaptures = drops !== undefined && drops.fromCaptures !== false;
    /** One bit for each file whose piece has yet to move. */
    const gates = game.register({ name: 'gates', perSide: true, fen: false });
    const [white, black] = COLORS.map((color) => {
      const rank = game.squares.filter((square) => game.coordOf(square, color)[1] === 0);
      const bits = new Int32Array(Math.max(...game.squares) + 1);
      rank.forEach((square, x) => (bits[square] = 1 << x));
      const held = [...game.pieces()].filter((one) => one.color === color && one.symbol.length === 1 && !one.royal);
      /** By square, the pieces that may be gated there. */
      const entrants: Piece[][] = Array.from(bits, () => []);
      for (const piece of held)
        for (const at of game.entrySquares(piece, drops?.region as Region | undefined))
          if (bits[at] !== 0) entrants[at].push(piece);
      return { rank, bits, entrants, files: rank.map((square) => game.nameOf(square)[0].toUpperCase()) };
    });
    const sideOf = (color: Color): typeof white => (color === 'white' ? white : black);
    const bitOf = (color: Color, square: Square | undefined): number =>
      square === undefined ? 0 : sideOf(color).bits[square];
    const mayGate = (board: Board, color: Color): boolean => keepsCaptures || board.inHand(color) > 0;

    function close(board: EditableBoard, color: Color, bits: number): void {
      if (bits !== 0 && (board.get(gates, color) & bits) !== 0)
        board.set(gates, board.get(gates, color) & ~bits, color);
    }

    function offer(board: Board, list: ActionList, square: Square, prize: string | undefined): void {
      const { bits, entrants } = sideOf(board.turn);
      if ((board.get(gates) & bits[square]) === 0 || !board.isEmpty(square)) return;
      const pieces = entrants[square];
      for (let at = 0; at < pieces.length; at++) {
        const held = board.inHand(pieces[at]);
        if (held > 1 || (held === 1 && pieces[at].letter !== prize)) list.place(pieces[at], square);
      }
    }

    const letterInHand = ({ role, origin }: Piece): string =>
      drops?.keepPromotion && role.length === 1 ? role : origin;

    const gate: ActionKind = {
      name: 'gate',
      optional: true,
      endsTurn: true,
      add(board, list) {
        const { from, rook, captured } = board.last as Action;
        // What the move has just captured comes too late to be gated.
        const prize = keepsCaptures && captured ? letterInHand(captured) : undefined;
        if (from !== undefined) offer(board, list, from, prize);
        if (rook !== undefined) offer(board, list, rook, prize);
      },
    };

    /** The files of a side's pieces on its first rank: all, or those of some roles. */
    function filesOf(board: Board, color: Color, roles?: string | null): number {
      const fits = (piece?: Piece): boolean =>
        piece?.color === color && (roles === undefined || !!roles?.includes(piece.role));
      return sideOf(color).rank.reduce((bits, square) => bits | (fits(board.at(square)) ? bitOf(color, square) : 0), 0);
    }

    function castlers(board: Board, color: Color): [kings: number, rooks: number] {
      if (!castling) return [0, 0];
      const { king = royal ?? null, rooks = 'r' } = { ...castling, ...(color === 'black' && castling.black) };
      return [filesOf(board, color, king), filesOf(board, color, rooks)];
    }

    /** The gates that some capitals of the castling field stand for. `K` and `Q` imply those of king and outermost rook. */
    function gatesIn(board: Board, color: Color, letters: string): number {
      const [kings, rooks] = castlers(board, color);
      const [first, last] = [rooks & -rooks, rooks && 1 << (31 - Math.clz32(rooks))];
      const kingside = letters.includes('K') && kings !== 0 && last > kings ? kings | last : 0;
      const queenside = letters.includes('Q') && first !== 0 && first < kings ? kings | first : 0;
      return sideOf(color).files.reduce(
        (bits, file, x) => bits | (letters.includes(file) ? 1 << x : 0),
        kingside | queenside,
      );
    }

    const spell = (color: Color, bits: number): string =>
      sideOf(color)
        .files.filter((_, x) => (bits >> x) & 1)
        .join('');
    const capitalsOf = (field: string, color: Color): string =>
      field.replace(color === 'white' ? /[^A-Z]/g : /[^a-z]/g, '').toUpperCase();
    const join = ([ours, theirs]: string[]): string => ours + theirs.toLowerCase() || '-';

    return {
      allows: ['pins', 'minor-draws', 'null-moves', 'exchanges'],
      followUps: [gate],
      afterMove(board, { kind, color, piece, from, to, rook }) {
        if (kind === gate) board.changeHand(piece as Piece, -1);
        close(board, opposite(color), bitOf(opposite(color), to));
        close(board, color, bitOf(color, to));
        // In Chess960 the rook may end where either piece began.
        if (rook !== undefined)
          for (const left of [from, rook]) if (!board.isEmpty(left)) close(board, color, bitOf(color, left));
      },
      // Unless captures refill it, an empty hand has closed every gate.
      nextTurn: (board, { color, from, rook }) =>
        (board.get(gates) & (bitOf(color, from) | bitOf(color, rook))) !== 0 &&
        (!keepsCaptures || board.inHand(color) > 0)
          ? gate
          : undefined,
      keepsTurnFrom: [...white.rank, ...black.rank],
      // The gate that a piece has left stays open to the end of its turn.
      afterTurn(board) {
        const { turn } = board;
        if (board.get(gates) === 0) return;
        const { rank } = sideOf(turn);
        let closed = mayGate(board, turn) ? 0 : -1;
        for (let x = 0; x < rank.length; x++) if (board.isEmpty(rank[x])) closed |= 1 << x;
        close(board, turn, closed);
      },
      brings: (piece, square) => sideOf(piece.color).entrants[square].includes(piece),
      explain(board, { from, to, piece, promotion }) {
        const entrant = from === undefined ? piece : promotion;
        if (!entrant || (from === undefined && drops && board.step === 0)) return undefined;
        const { name, color } = entrant;
        const bad = (message: string): Objection => ({ code: 'bad-drop', message });
        if (board.inHand(entrant) === 0) return { code: 'not-in-hand', message: `${color} has no ${name} in hand` };
        if (from === undefined)
          return bad(`the ${name} can be gated only with a piece's first move, on the square that it leaves`);
        const square = game.nameOf(from);
        if ((board.get(gates) & bitOf(color, from)) === 0)
          return bad(`there is no gate on ${square}: only a piece's first move from the first rank opens one`);
        const allowed = sideOf(color).entrants[from].includes(entrant);
        const uci = square + game.nameOf(to) + entrant.letter;
        return bad(allowed ? `to gate the ${name}, write ${uci}` : `the ${name} may not be put on ${square}`);
      },
      write(board, { kind, piece, to }, notation, before) {
        if (kind !== gate) return undefined;
        const { letter } = piece as Piece;
        const { from, rook } = board.last as Action;
        const square = game.nameOf(to as Square);
        if (notation === 'san') return `${before}/${letter.toUpperCase()}${rook === undefined ? '' : square}`;
        // Gating on the rook's square is written as the rook taking its king.
        return (to === rook ? square + game.nameOf(from as Square) : before) + letter;
      },
      readFen(board, fields) {
        // What is neither a wing nor a file is left for the castling field to refuse.
        if (!new RegExp(`^[KQ${[...white.files, ...black.files].join('')}]+$`, 'i').test(fields.castling))
          return undefined;
        const rights = COLORS.map((color) => {
          const letters = capitalsOf(fields.castling, color);
          if (!mayGate(board, color)) return letters;
          const open = gatesIn(board, color, letters) & filesOf(board, color);
          const [kings, rooks] = castlers(board, color);
          board.set(gates, open, color);
          // Without K or Q, a king and a rook that both have gates have not moved, and may castle.
          return letters.replace(/[^KQ]/g, '') || ((open & kings) === 0 ? '' : spell(color, open & rooks));
        });
        fields.castling = join(rights);
        return undefined;
      },
      writeFen(board, fields) {
        const rights = COLORS.map((color) => {
          const letters = capitalsOf(fields.castling, color);
          return (
            letters + spell(color, board.get(gates, color) & filesOf(board, color) & ~gatesIn(board, color, letters))
          );
        });
        fields.castling = join(rights);
      },
    };
  },
});
