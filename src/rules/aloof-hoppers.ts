import { betza } from '../movement/betza.js';
import { defineRule, type Board, type Piece, type Square } from './index.js';

function winds(movement: Piece['definition']['movement']): boolean {
  const leaps = (typeof movement === 'string' ? betza(movement) : movement)?.leaps ?? [];
  return leaps.some(({ legs, curve, wraps }) => legs?.length || curve || wraps);
}

/** Hoppers have nothing to do with their own kind, like janggi's cannons. */
export const aloofHoppers = defineRule({
  name: 'aloofHoppers',
  title: 'Aloof hoppers',
  group: 'Moves',
  summary: 'Some pieces may neither hop over nor capture one another, along ranks, files and diagonals.',
  options: { pieces: { type: 'pieces', help: 'The pieces that it applies to.', required: true } },

  // The two ends of a move must say which squares it passed.
  check({ pieces }, { definition, refuseIf }) {
    const { wrap, holes, crossHoles } = definition.shape ?? {};
    refuseIf(wrap, '', 'on a board that wraps, the ends of a move do not say what it hopped');
    refuseIf(holes && crossHoles, '', 'it cannot follow a hop across a hole, so it does not go with shape.crossHoles');
    for (const letter of pieces.match(/\+?[a-z]/g) ?? []) {
      const { promoted, zones = [], ...piece } = definition.pieces[letter.slice(-1)] ?? {};
      const forms = letter.length === 1 ? [piece, ...zones] : typeof promoted === 'object' ? [promoted] : [];
      const isWinding = forms.some(({ movement }) => winds(movement));
      refuseIf(isWinding, 'pieces', `it is for pieces that move straight, and ${letter} bends or wraps`);
    }
  },

  describe: ({ pieces }, { names }) => [`A ${names(pieces)} may neither hop over nor capture another.`],

  compile({ pieces }, game) {
    const aloof = game.pieces(pieces);

    /** The first such piece on the way from one square to another, that square included. */
    function firstOnWay(board: Board, from: Square, to: Square): Square | undefined {
      for (const square of game.between(from, to)) if (isAloof(board, square)) return square;
      return isAloof(board, to) ? to : undefined;
    }

    function isAloof(board: Board, square: Square): boolean {
      const piece = board.at(square);
      return piece !== undefined && aloof.has(piece);
    }

    return {
      allows: ['pins', 'minor-draws', 'null-moves', 'exchanges'],
      forbidsOnly: { pieces: aloof },
      forbid(board, { piece, from, to }) {
        if (from === undefined || to === undefined || !piece || !aloof.has(piece)) return undefined;
        const other = firstOnWay(board, from, to);
        if (other === undefined) return undefined;
        const message = `${board.describe(from)} may not ${other === to ? 'capture' : 'hop over'} ${board.describe(other)}`;
        return { code: 'blocked', message, squares: [other] };
      },
      isHarmless: (board, attacker, target) =>
        isAloof(board, attacker) && firstOnWay(board, attacker, target) !== undefined,
    };
  },
});
