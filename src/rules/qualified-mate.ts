import { defineRule, opposite, verdict, type Board, type Color, type Piece } from './index.js';

function checkersOf(board: Board, color: Color): Piece[] {
  const royal = board.royal(color);
  return royal === undefined ? [] : board.attackers(royal, opposite(color)).flatMap((square) => board.at(square) ?? []);
}

/** Not every mate wins, as in shatar. */
export const qualifiedMate = defineRule({
  name: 'qualifiedMate',
  title: 'Qualified mate',
  group: 'Winning',
  summary: 'A mate wins only if the right pieces give it, or took part in the checks that led to it.',
  options: {
    checkers: {
      type: 'pieces',
      help: 'One of these must give a check in the unbroken run of checks that ends in mate. Otherwise it is a draw.',
      otherwise: 'Any piece',
    },
    notBy: { type: 'pieces', help: 'A side that mates with only these loses.', otherwise: 'None' },
  },
  endings: {
    'weak-mate': 'mate comes without a check by a strong piece',
    'forbidden-mate': 'mate by that piece is forbidden',
  },

  check: (_, { definition, refuseIf }) => refuseIf(!definition.royal, '', 'no piece is royal'),

  describe: ({ checkers, notBy }, { names }) => [
    checkers && `Mate is a draw unless a ${names(checkers)} gave one of the unbroken checks that end in it.`,
    notBy && `A side that mates with a ${names(notBy)} loses.`,
  ],

  compile({ checkers, notBy = '' }, game) {
    const [strong, barred] = [game.pieces(checkers), game.pieces(notBy)];
    return {
      allows: ['pins', 'minor-draws', 'quick-play', 'null-moves', 'exchanges'],
      overrule(board, { reason }, history) {
        if (reason !== 'checkmate') return undefined;
        const mated = board.turn;
        if (checkersOf(board, mated).every((piece) => barred.has(piece)))
          return verdict(mated, 'win', 'forbidden-mate');
        const hasStrongCheck = (): boolean => checkersOf(board, mated).some((piece) => strong.has(piece));
        let qualifies = hasStrongCheck();
        if (qualifies) return undefined;
        history.lookBack(() => {
          if (board.turn !== mated) return true;
          qualifies = hasStrongCheck();
          return !qualifies && board.inCheck(mated);
        });
        return qualifies ? undefined : { winner: null, reason: 'weak-mate' };
      },
    };
  },
});
