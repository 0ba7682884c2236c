import { COLORS, defineRule, opposite, verdict } from './index.js';
import type { Board, Color, EditableBoard, Hooks, Piece, RuleContext, Square } from './index.js';

/** A capture destroys the captor and its neighbours, as in atomic chess. */
export const blast = defineRule({
  name: 'blast',
  title: 'Blasts',
  group: 'Captures',
  summary: 'A capture destroys the captor and the pieces next to it.',
  options: {
    spares: { type: 'pieces', help: 'The pieces that survive next to a blast.', otherwise: 'The pawns' },
    immune: { type: 'pieces', help: 'The pieces that survive any blast, even as the captor.', default: '' },
    rubble: { type: 'flag', help: 'Each piece destroyed next to the capture leaves a wall.', default: false },
    toHand: {
      type: 'flag',
      help: 'Each piece destroyed joins the hand of the side that it did not belong to.',
      default: false,
    },
  },
  endings: { blast: 'a king is blown up' },

  needs: ({ toHand }) => ({ origins: toHand }),

  check({ spares = '', toHand }, { vital, optionsOf, refuseIf }) {
    const sparesVital = vital.some((letter) => spares.match(/\+?[a-z]/g)?.some((spared) => spared === letter));
    refuseIf(sparesVital, 'spares', 'a piece that can be checked cannot also be spared by blasts');
    refuseIf(toHand && !optionsOf('drops'), 'toHand', 'the variant has no drops');
  },

  describe: ({ spares, immune, rubble, toHand }, { names }) => [
    'A capture destroys the captor and the pieces around it.',
    spares !== '' && `A ${spares === undefined ? 'pawn' : names(spares)} survives next to a blast.`,
    immune && `No blast destroys any ${names(immune)}.`,
    rubble && 'Pieces destroyed around a capture leave walls.',
    toHand && "Destroyed pieces go to the other side's hand.",
  ],

  compile({ spares, rubble, toHand, ...options }, game) {
    const immune = game.pieces(options.immune);
    const spared = spares === undefined ? new Set([...game.pieces()].filter(({ pawn }) => pawn)) : game.pieces(spares);
    const around: Square[][] = [];
    for (const square of game.squares) around[square] = game.neighbours(square);

    function destroy(board: EditableBoard, square: Square, piece: Piece, leavesWall: boolean): void {
      if (immune.has(piece)) return;
      if (leavesWall) board.put(square, 'wall');
      else board.remove(square);
      if (toHand && !piece.royal) board.changeHand(game.piece(piece.origin, opposite(piece.color)), 1);
    }

    function wouldLose(board: Board, square: Square, color: Color | undefined): boolean {
      const piece = board.at(square);
      return piece !== undefined && piece.color === color && !immune.has(piece) && board.isVital(square);
    }

    return {
      allows: ['quiet-pins', 'bare-draws', 'lone-kings', 'null-moves', 'exchanges'],
      ignoresQuietMoves: true,
      afterMove(board, { to, captured }) {
        if (!captured || to === undefined) return;
        const captor = board.at(to);
        if (captor) destroy(board, to, captor, false);
        for (const square of around[to]) {
          const piece = board.at(square);
          if (piece && !spared.has(piece)) destroy(board, square, piece, rubble);
        }
      },
      end(board) {
        for (const color of COLORS) if (board.hasLostRoyal(color)) return verdict(color, 'loss', 'blast');
        return undefined;
      },
      isDead: immune.size === 0 ? deadPositionTest(game) : undefined,
      // Nobody may capture where the blast would take a vital piece of their own.
      isHarmless: (board, attacker, target) =>
        around[target].some((next) => wouldLose(board, next, board.at(attacker)?.color)),
      explainDanger: (board, square, { name }) =>
        board.isEmpty(square) || (rubble && board.isWall(square))
          ? { code: 'blasts-own-king', message: `the blast would destroy your own ${name}` }
          : undefined,
      advise: () => ({ aggression: 3 }),
    };
  },
});

/**
 * A king cannot capture, so it guards no square. Against a lone king, then, one rook or bishop or two knights cannot
 * mate. Nor can a bishop blow up a king by taking a bishop on the other colour.
 */
function deadPositionTest(game: RuleContext): Hooks['isDead'] {
  const orthodox = new Map(
    [...game.pieces()].map((piece) => [piece, [...'KRBN'].find((atom) => game.movesLike(piece, atom))]),
  );
  const hasOddKing = [...orthodox].some(([{ royal }, atom]) => royal && atom !== 'K');
  // On a single rank or file, a rook covers every square that a king has.
  if (hasOddKing || (game.definition.stalemate ?? 'draw') !== 'draw' || Math.min(...game.definition.size) < 2)
    return undefined;
  const shadeOf = (square: Square): number => game.coordOf(square).reduce((x, y) => x + y) % 2;

  return (board) => {
    if (board.count('white') + board.count('black') > 4) return false;
    if (COLORS.some((color) => board.royal(color) === undefined)) return false;
    const [white, black] = COLORS.map((color) => board.squaresOf(color).filter((at) => at !== board.royal(color)));
    const army = [...white, ...black].map((square) => orthodox.get(board.at(square) as Piece) ?? '?').join('');
    const isTooWeak =
      white.length > 0 && black.length > 0
        ? army === 'BB' && shadeOf(white[0]) !== shadeOf(black[0])
        : ['R', 'B', 'N', 'NN'].includes(army);
    return isTooWeak && !game.squares.some((square) => board.isWall(square));
  };
}
