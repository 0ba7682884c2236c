import { listOf } from '../util/text.js';
import { COLORS, defineRule, opposite } from './index.js';
import type {
  Action,
  ActionKind,
  ActionList,
  Board,
  EditableBoard,
  Objection,
  Piece,
  RuleContext,
  Square,
  Wing,
} from './index.js';

/** A piece as it may be dropped. */
interface Droppable {
  readonly piece: Piece;
  /** The form in which a hand holds it. */
  readonly held: Piece;
  /** Where it may go, were the board empty; and the same, a file at a time. */
  readonly squares: Square[];
  readonly byFile: Square[][];
  /** How many of its kind close a file. */
  readonly perFile: number;
}

/** Hands, and putting a piece from one on an empty square, as in shogi and crazyhouse. */
export const drops = defineRule({
  name: 'drops',
  title: 'Drops',
  group: 'Hands and placing',
  summary: 'Each side has a hand. In place of a move, a piece from it may be put on an empty square, written `N@f3`.',
  options: {
    fromCaptures: { type: 'flag', help: "A captured piece, unpromoted, joins its captor's hand.", default: true },
    keepPromotion: {
      type: 'flag',
      help: 'A captured piece joins the hand as the piece that it promoted to.',
      default: false,
    },
    eitherForm: { type: 'flag', help: 'A piece may also be dropped in its promoted form: `+P@c3`.', default: false },
    region: { type: 'region', help: 'Where pieces may be dropped.', otherwise: 'Anywhere' },
    onePerFile: {
      type: 'pieces',
      help: 'Pieces that may not be dropped on a file where their side has one.',
      default: '',
    },
    perFile: {
      type: 'numbers',
      help: "By letter, how many of a side's pieces close a file to more of them.",
      otherwise: 'No limit',
    },
    noMate: { type: 'pieces', help: 'Pieces that may not be dropped to give mate.', default: '' },
    noCheck: { type: 'flag', help: 'No drop may give check.', default: false },
    forced: { type: 'flag', help: 'A side that can drop must.', default: false },
    forcedPieces: { type: 'pieces', help: 'Pieces that must be dropped as soon as they can be.', default: '' },
    castling: { type: 'flag', help: 'A king and a corner rook that are dropped in place may castle.', default: false },
    gravity: { type: 'flag', help: 'A drop must be on the first rank, or right above a taken square.', default: false },
  },

  needs: ({ fromCaptures }) => ({ hands: true, origins: fromCaptures }),

  check(options, { definition, vital, refuseIf }) {
    const hasForms = Object.values(definition.pieces).some(({ promoted }) => promoted);
    refuseIf(options.noCheck && vital.length === 0, 'noCheck', 'there is no check without a royal piece');
    refuseIf(options.noMate && vital.length === 0, 'noMate', 'there is no check without a royal piece');
    refuseIf(options.keepPromotion && !options.fromCaptures, 'keepPromotion', 'no captured piece joins a hand');
    refuseIf(options.eitherForm && !hasForms, 'eitherForm', 'no piece has a promoted form');
    refuseIf(options.castling && !definition.castling, 'castling', 'the variant has no castling');
    const { wrap = 'sideways', hexagons } = definition.shape ?? {};
    refuseIf(options.gravity && wrap !== 'sideways', 'gravity', 'a board that wraps vertically has no floor');
    refuseIf(options.gravity && hexagons?.endsWith('ranks'), 'gravity', 'hexagons in rows have no cell right below');
    refuseIf(options.forcedPieces && options.forced, 'forcedPieces', 'every drop is forced already');
  },

  describe: ({ fromCaptures, forced, forcedPieces, onePerFile, perFile = {}, noMate, ...options }, { names }) => [
    fromCaptures && `Captured pieces join your hand${options.keepPromotion ? ', and stay promoted' : ''}.`,
    `A piece in hand can be dropped in place of a move${options.eitherForm ? ', promoted or not' : ''}.`,
    forced && 'A side that can drop must.',
    forcedPieces && `A side that can drop its ${names(forcedPieces)} must.`,
    options.gravity && 'Dropped pieces stack up from the first rank.',
    onePerFile && `No ${names(onePerFile)} may be dropped on a file where its side has one.`,
    ...Object.entries(perFile).map(
      ([letter, most]) => `No ${names(letter)} may be dropped on a file where its side has ${most}.`,
    ),
    noMate && `No ${names(noMate)} may be dropped to give mate.`,
    options.noCheck && 'No drop may give check.',
    options.castling && 'A king and a corner rook that are dropped in place may castle.',
  ],

  compile({ fromCaptures, eitherForm, noCheck, forced, gravity, castling, ...options }, game) {
    const noMate = game.pieces(options.noMate);
    const urgent = forced ? game.pieces() : game.pieces(options.forcedPieces);
    const fileOf: number[] = [];
    for (const square of game.squares) fileOf[square] = game.coordOf(square)[0];
    const all = [...game.pieces()]
      .filter(({ symbol }) => symbol.length === 1 || (eitherForm && symbol.startsWith('+')))
      .map((piece): Droppable => {
        const held = game.piece(piece.origin, piece.color);
        const perFile = game.pieces(options.onePerFile).has(held) ? 1 : (options.perFile?.[held.letter] ?? Infinity);
        const squares = game.entrySquares(held, options.region);
        const byFile = Array.from({ length: game.definition.size[0] }, (_, x) =>
          squares.filter((at) => fileOf[at] === x),
        );
        return { piece, held, squares, byFile, perFile };
      });
    const droppables = new Map(all.map((one) => [one.piece, one]));
    const prizes = fromCaptures ? prizesOf(game, options.keepPromotion) : undefined;

    const floats = (board: Board, square: Square): boolean => gravity && board.isEmpty(game.step(square, [0, -1]));

    function addDrops(board: Board, list: ActionList, { piece, held, squares, byFile, perFile }: Droppable): void {
      if (perFile === Infinity && !gravity) return list.placeOnAny(piece, squares);
      const counts = byFile.map(() => 0);
      for (const square of board.squaresOf(held.color))
        if (board.at(square)?.role === held.role) counts[fileOf[square]]++;
      byFile.forEach((file, x) => {
        if (counts[x] < perFile) list.placeOnAny(piece, gravity ? file.filter((at) => !floats(board, at)) : file);
      });
    }

    function forbidCheck(board: Board, action: Action): Objection | undefined {
      if (!board.givesCheck(action)) return undefined;
      if (noCheck) return { code: 'gives-check', message: 'that gives check, which no drop may do in this game' };
      const mates = board.after(action, () => board.step === 0 && board.actions().length === 0);
      return mates ? { code: 'bad-drop', message: 'that piece may not be dropped to give mate' } : undefined;
    }

    /** The drops of some pieces, as a kind of action. */
    function kindFor(pieces: readonly Droppable[], forbid?: ActionKind['forbid']): ActionKind[] {
      const [white, black] = COLORS.map((color) => pieces.filter(({ piece }) => piece.color === color));
      const add: ActionKind['add'] = (board, list) => {
        for (const one of board.turn === 'white' ? white : black)
          if (board.inHand(one.held) > 0) addDrops(board, list, one);
      };
      return pieces.length > 0 ? [{ name: 'drop', fromHand: true, add, forbid }] : [];
    }

    // The pieces whose checks may be forbidden are a kind apart, so that the others' drops skip that test.
    const isRestricted = ({ piece }: Droppable): boolean => noCheck || noMate.has(piece);
    const kinds = [
      ...kindFor(all.filter((one) => !isRestricted(one))),
      ...kindFor(all.filter(isRestricted), forbidCheck),
    ];
    const isDrop = (kind: ActionKind | undefined): boolean => kind !== undefined && kinds.includes(kind);

    function afterDrop(board: EditableBoard, piece: Piece, square: Square): void {
      board.changeHand((droppables.get(piece) as Droppable).held, -1);
      board.setClock(0);
      if (castling) for (const wing of wingsOpenedBy(game, piece, square)) board.setCastling(piece.color, wing, true);
    }

    return {
      allows: [
        'pins',
        'null-moves',
        'exchanges',
        ...(urgent.size > 0 ? [] : (['quick-play'] as const)),
        ...(fromCaptures ? [] : (['minor-draws'] as const)),
      ],
      actions: kinds,
      priority:
        urgent.size > 0 ? (_, { kind, piece }) => Number(isDrop(kind) && urgent.has(piece as Piece)) : undefined,
      outranked: {
        code: 'must-drop',
        message: `${forced ? 'a piece' : `the ${[...urgent][0]?.name}`} in hand must be dropped first`,
      },
      ignoresQuietMoves: true,
      afterMove(board, { kind, piece, to, captured }) {
        if (isDrop(kind)) afterDrop(board, piece as Piece, to as Square);
        const prize = captured && prizes?.get(captured);
        if (prize) board.changeHand(prize, 1);
      },
      brings: (piece, square) => droppables.get(piece)?.squares.includes(square) ?? false,
      explain(board, { from, to, piece }) {
        if (from !== undefined || !piece) return undefined;
        const square = game.nameOf(to);
        const bad = (message: string, squares: Square[] = []): Objection => ({ code: 'bad-drop', message, squares });
        const droppable = droppables.get(piece);
        if (!droppable) return bad('a piece may not be dropped in its promoted form');
        const { held, squares, perFile } = droppable;
        const { name, color } = held;
        if (board.inHand(held) === 0) return { code: 'not-in-hand', message: `${color} has no ${name} in hand` };
        if (!board.isEmpty(to)) {
          return { code: 'blocked', message: `a drop needs an empty square, but there is ${board.describe(to)}` };
        }
        if (!squares.includes(to) || perFile === 0) return bad(`the ${name} may not be dropped on ${square}`);
        const others = board
          .squaresOf(color)
          .filter((at) => fileOf[at] === fileOf[to] && board.at(at)?.role === held.role);
        if (others.length >= perFile) {
          return bad(
            `${color} already has ${listOf(others.map((at) => board.describe(at)))} on the ${square[0]}-file`,
            others,
          );
        }
        return floats(board, to) ? bad(`the ${name} would have nothing to rest on at ${square}`) : undefined;
      },
      advise: () => ({ recycles: fromCaptures }),
    };
  },
});

/** By captured piece, what joins its captor's hand. */
function prizesOf(game: RuleContext, keepPromotion: boolean): ReadonlyMap<Piece, Piece> {
  const prizes = new Map<Piece, Piece>();
  for (const piece of game.pieces()) {
    const letter = keepPromotion && piece.role.length === 1 ? piece.role : piece.origin;
    if (!piece.royal) prizes.set(piece, game.piece(letter, opposite(piece.color)));
  }
  return prizes;
}

/** The wings on which a piece that has just been dropped could take part in castling. */
function wingsOpenedBy({ definition, coordOf }: RuleContext, { role, color }: Piece, square: Square): Wing[] {
  const { king = definition.royal, black, rank = 1 } = definition.castling ?? {};
  const [x, y] = coordOf(square, color);
  if (y !== rank - 1) return [];
  if (role === ((color === 'black' && black?.king) || king)) return ['kingside', 'queenside'];
  return x === 0 ? ['queenside'] : x === definition.size[0] - 1 ? ['kingside'] : [];
}
