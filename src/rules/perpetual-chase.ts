import {
  COLORS,
  defineRule,
  opposite,
  verdict,
  type Action,
  type Board,
  type Color,
  type Piece,
  type Square,
} from './index.js';

interface Attack {
  readonly from: Square;
  readonly to: Square;
  /** Whether the capture is legal, and would win something. */
  readonly threatens: boolean;
}

function checkersOf(board: Board, color: Color): Square[] {
  const royal = board.royal(color);
  return royal === undefined ? [] : board.attackers(royal, opposite(color));
}

/**
 * Whether a capture keeps the captor's royal piece safe, and `look` then holds. The checks from the squares in `known`
 * were there before the exchange and would be answered first, so they do not count.
 */
function afterCapture(board: Board, from: Square, to: Square, known: readonly Square[], look = () => true): boolean {
  const piece = board.at(from) as Piece;
  return board.suppose((edited) => {
    edited.remove(from);
    edited.put(to, piece);
    if (!board.inCheck(piece.color)) return look();
    const checkers = piece.royal ? [] : checkersOf(board, piece.color);
    return checkers.length > 0 && checkers.every((square) => known.includes(square)) && look();
  });
}

/** Repeating by threats to capture loses, as in xiangqi under the Asian rules. */
export const perpetualChaseLoses = defineRule({
  name: 'perpetualChaseLoses',
  title: 'Perpetual chase loses',
  group: 'Draws and repetition',
  summary:
    'A side that brings about a repetition by threatening the same piece anew on every move loses. A threat is a legal capture of an unprotected or more valuable piece, other than an offer to exchange like for like. The royal piece may chase.',
  options: {
    values: {
      type: 'numbers',
      help: 'Ranks the pieces. Attacking a higher one is a threat even if that is protected.',
      otherwise: 'All are equal',
    },
    minors: { type: 'pieces', help: 'Pieces that may chase, and that may be chased.', otherwise: 'None' },
    minorsFrom: { type: 'region', help: 'Where those pieces may no longer be chased.', otherwise: 'Nowhere' },
  },
  endings: { 'perpetual-chase': 'perpetual chasing is forbidden' },

  check(_, { optionsOf, refuseIf }) {
    const { claim, automatic } = optionsOf('repetition') ?? {};
    refuseIf(!(claim ?? automatic), '', 'it needs a repetition count');
  },

  describe: () => [
    'A side that brings about a repetition by chasing one unprotected or more valuable piece on every move loses.',
  ],

  compile({ values = {}, minors = '', minorsFrom = '' }, game) {
    const { claim, automatic } = game.optionsOf('repetition') ?? {};
    const needed = Number(claim ?? automatic);
    const [minor, guarded] = [game.pieces(minors), game.region(minorsFrom)];

    function isThreat(board: Board, from: Square, to: Square): boolean {
      const [attacker, victim] = [board.at(from), board.at(to)] as Piece[];
      if (attacker.royal || minor.has(attacker)) return false;
      const known = COLORS.flatMap((color) => checkersOf(board, color));
      const isExchange = attacker.role === victim.role && board.attacks(to, from);
      if (isExchange && afterCapture(board, to, from, known)) return false;
      const isProtected = (): boolean =>
        board.attackers(to, victim.color).some((defender) => afterCapture(board, defender, to, known));
      return afterCapture(board, from, to, known, () => values[victim.role] > values[attacker.role] || !isProtected());
    }

    /** A side's attacks on the pieces that stand on some squares, but for those that may be chased. */
    function attacksOn(board: Board, squares: readonly Square[], color: Color): Attack[] {
      return squares.flatMap((to) => {
        const victim = board.at(to);
        if (!victim || victim.color === color || victim.royal) return [];
        if (minor.has(victim) && !guarded[victim.color].has(to)) return [];
        return board.attackers(to, color).map((from) => ({ from, to, threatens: isThreat(board, from, to) }));
      });
    }

    /** Those of some pieces that an action would threaten by a new attack, or by leaving their defenders unable to act. */
    function chasedBy(board: Board, action: Action, squares: readonly Square[]): Square[] {
      const before = attacksOn(board, squares, action.color);
      const isNew = ({ from, to }: Attack): boolean => {
        const origin = from === action.to ? action.from : from;
        const old = before.find((attack) => attack.from === origin && attack.to === to);
        return !old || (!old.threatens && board.attackers(to, opposite(action.color)).length > 0);
      };
      return board.after(action, () =>
        attacksOn(board, squares, action.color).flatMap((attack) =>
          attack.threatens && isNew(attack) ? attack.to : [],
        ),
      );
    }

    return {
      allows: ['pins', 'bare-draws', 'null-moves', 'exchanges'],
      judge(board, history) {
        if (history.repetitions < needed) return undefined;
        // By side, where the enemies stand that each of its moves has chased, from the last move back.
        const chased = { white: board.squaresOf('black'), black: board.squaresOf('white') };
        // The move that first brought the position about counts too.
        let turns = history.turnsSince(needed) + 1;
        history.lookBack((action) => {
          if (!action) {
            chased.white = chased.black = [];
            return false;
          }
          const { color, from, to } = action;
          if (chased[color].length > 0) chased[color] = chasedBy(board, action, chased[color]);
          chased[opposite(color)] = chased[opposite(color)].flatMap((square) =>
            square === to ? (from ?? []) : square,
          );
          return --turns > 0 && chased.white.length + chased.black.length > 0;
        });
        const chasers = COLORS.filter((color) => chased[color].length > 0);
        return chasers.length === 1 ? verdict(chasers[0], 'loss', 'perpetual-chase') : undefined;
      },
    };
  },
});
