import { defineRule, opposite, type Board, type Color, type EditableBoard, type Square } from './index.js';

// What the opponent makes of a piece in a corner, where no row can enclose it, and of one that opens the way there.
const CORNER = 400;
const BESIDE_CORNER = -100;

/** Enemy pieces change sides when a piece arrives near them, as in reversi and ataxx. */
export const flipping = defineRule({
  name: 'flipping',
  title: 'Flipping',
  group: 'Captures',
  summary: 'When a piece moves or is placed, enemy pieces near it change sides. Royal pieces never do.',
  options: {
    which: {
      type: 'choice',
      help: 'Each row of enemies between it and a friend, or every enemy next to it.',
      choices: ['enclosed', 'adjacent'],
      default: 'enclosed',
    },
    needsFriend: { type: 'flag', help: 'A placed piece flips only if a friend is next to it.', default: false },
  },

  describe: ({ which, needsFriend }) => [
    which === 'enclosed'
      ? 'A row of enemies that an arriving piece shuts in against a friend changes sides.'
      : 'The enemies next to an arriving piece change sides.',
    needsFriend && 'A placed piece does that only if a friend is next to it.',
  ],

  compile({ which, needsFriend }, game) {
    const reachesFar = which === 'enclosed';
    const vectors = game.vectors();
    const rays: Square[][][] = [];
    for (const square of game.squares) {
      rays[square] = vectors
        .map((vector) => game.ray(square, vector))
        .filter(({ length }) => length > Number(reachesFar));
    }
    const counts = new Int32Array(vectors.length);
    const flippable = [...game.pieces()].filter(({ royal }) => !royal);
    const twins = new Map(flippable.map((piece) => [piece, game.piece(piece.letter, opposite(piece.color))]));

    function flip(board: EditableBoard, square: Square, color: Color): void {
      const piece = board.at(square);
      const twin = piece && piece.color !== color ? twins.get(piece) : undefined;
      if (twin) board.put(square, twin);
    }

    /** How many enemies stand at the start of a ray with a friend right behind them. */
    function enclosedOn(board: Board, ray: readonly Square[], color: Color): number {
      for (let at = 0; at < ray.length; at++) {
        const piece = board.at(ray[at]);
        if (piece === undefined) return 0;
        if (piece.color === color) return at;
      }
      return 0;
    }

    const isCorner = (square: Square): boolean =>
      vectors.every(([x, y]) => game.step(square, [x, y]) === undefined || game.step(square, [-x, -y]) === undefined);
    const worthOf = (square: Square): number =>
      isCorner(square) ? CORNER : game.neighbours(square).some(isCorner) ? BESIDE_CORNER : 0;

    return {
      afterMove(board, { from, to, piece, color }) {
        if (to === undefined || !piece) return;
        if (needsFriend && from === undefined && !game.neighbours(to).some((next) => board.at(next)?.color === color))
          return;
        // On a board that wraps, rays may cross, so none is flipped until all are measured.
        const around = rays[to];
        for (let way = 0; way < around.length; way++)
          counts[way] = reachesFar ? enclosedOn(board, around[way], color) : 1;
        for (let way = 0; way < around.length; way++) {
          for (let at = 0; at < counts[way]; at++) flip(board, around[way][at], color);
        }
      },
      advise: () => (reachesFar ? { placement: ({ royal }) => (royal ? undefined : worthOf) } : {}),
    };
  },
});
