import { defineRule, type Piece, type Square } from './index.js';

/** The square on which a piece promotes decides what it becomes, as in Grant Acedrex. */
export const promotionBySquare = defineRule({
  name: 'promotionBySquare',
  title: 'Promotion by square',
  group: 'Promotion',
  summary: 'A piece promotes to the kind of piece that started on that square.',
  options: {
    otherwise: {
      type: 'pieces',
      help: "What it may become where none of the promotion's choices started, as on the king's square.",
      otherwise: 'Any choice',
    },
  },

  check({ otherwise = '' }, { definition: { promotion }, refuseIf }) {
    refuseIf(!promotion, '', 'the variant has no promotion');
    const { choices = otherwise } = promotion ?? {};
    const lists = typeof choices === 'string' ? [choices] : [choices.white, choices.black];
    const stray = [...otherwise].find((letter) => lists.some((list) => !list.includes(letter)));
    refuseIf(stray, 'otherwise', `${stray} is not among the promotion's choices`);
  },

  describe: ({ otherwise }, { names }) => [
    'A piece promotes to the kind of piece that started on that square.',
    otherwise && `Where that is not among the choices, it becomes the ${names(otherwise)}.`,
  ],

  compile({ otherwise }, game) {
    const { choices = '' } = game.definition.promotion ?? {};
    const allowedFor = ({ color }: Piece, square: Square): string | undefined => {
      const first = game.atStart(square)?.role;
      return first && (typeof choices === 'string' ? choices : choices[color]).includes(first) ? first : otherwise;
    };
    const promoting = [...game.pieces()].filter((piece) => game.squares.some((to) => game.promotesOn(piece, to)));
    return {
      allows: ['pins', 'minor-draws', 'null-moves', 'exchanges'],
      forbidsOnly: { pieces: new Set(promoting) },
      forbid(_, { piece, promotion, to }) {
        if (!piece || !promotion || to === undefined || !game.promotesOn(piece, to)) return undefined;
        if (allowedFor(piece, to)?.includes(promotion.role) ?? true) return undefined;
        return {
          code: 'bad-promotion',
          message: `the ${piece.name} cannot become the ${promotion.name} on ${game.nameOf(to)}`,
        };
      },
    };
  },
});
