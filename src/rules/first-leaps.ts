import { betza } from '../movement/betza.js';
import { COLORS, defineRule, opposite, type Color, type Piece, type RuleContext, type Square } from './index.js';

type Leap = ReturnType<typeof betza>['leaps'][number];

function leapsOf(movement: Piece['definition']['movement']): readonly Leap[] {
  return (typeof movement === 'string' ? betza(movement) : movement)?.leaps ?? [];
}

/** By origin, the squares that a piece reaches only by a first-move leap. Each is worked out when it is first needed. */
function firstTargets(game: RuleContext, piece: Piece): (from: Square) => readonly Square[] {
  const known: Square[][] = [];
  return (from) =>
    (known[from] ??= game.squares.filter(
      (to) => game.canMove(piece, from, to) && !game.canMove(piece, from, to, true),
    ));
}

/** A first-move leap is a right that is lost for good, as in Cambodian chess. */
export const firstLeaps = defineRule({
  name: 'firstLeaps',
  title: 'First leaps',
  group: 'Moves',
  summary: 'A piece on the first rank has its first-move leaps only until it has moved, and a royal one not in check.',
  options: {
    pieces: { type: 'pieces', help: 'The pieces that it applies to. Their leaps must not capture.', required: true },
    spoilers: {
      type: 'pieces',
      help: "Enemies that end the royal piece's right by moving to its rank or file.",
      otherwise: 'None',
    },
    safePassage: { type: 'flag', help: 'The royal piece may not leap over an attacked square.', default: false },
  },

  check({ pieces, safePassage }, { definition, refuseIf }) {
    refuseIf(definition.castling, '', "it keeps its rights in FEN's castling field, so castling must be null");
    for (const [letter, { movement }] of Object.entries(definition.pieces)) {
      if (!pieces?.includes(letter)) continue;
      const first = leapsOf(movement).filter(({ firstMove }) => firstMove);
      const isSound = first.length > 0 && first.every(({ mode }) => mode === 'move');
      refuseIf(!isSound, 'pieces', `${letter} needs first-move leaps that do not capture, such as ifmD`);
      const isWinding = first.some(({ legs, curve, wraps }) => legs ?? curve ?? wraps);
      refuseIf(
        safePassage && isWinding,
        'safePassage',
        `it is for straight leaps, and those of ${letter} bend or wrap`,
      );
    }
  },

  describe: ({ pieces, spoilers, safePassage }, { names }) => [
    `A ${names(pieces)} has its first-move leap only until it has moved, and never out of check.`,
    safePassage && 'The royal piece may not leap over an attacked square.',
    spoilers && `The royal piece also loses its leap when an enemy ${names(spoilers)} moves to its rank or file.`,
  ],

  compile({ pieces, spoilers = '', safePassage }, game) {
    // A bit for each file. FEN lists those files where chess has its castling rights: `DEde`.
    const rights = game.register({ name: 'firstLeaps', perSide: true, fen: false });
    const targets = new Map([...game.pieces(pieces)].map((piece) => [piece, firstTargets(game, piece)]));
    const spoiling = game.pieces(spoilers);
    const homesOf = (color: Color): Map<Square, number> =>
      new Map(game.squares.flatMap((at) => (game.coordOf(at, color)[1] === 0 ? [[at, game.coordOf(at)[0]]] : [])));
    const homes = { white: homesOf('white'), black: homesOf('black') };
    const bitOf = (color: Color, square: Square | undefined): number => {
      const file = homes[color].get(square as Square);
      return file === undefined ? 0 : 1 << file;
    };
    const letterOf = (color: Color, square: Square): string =>
      color === 'white' ? game.nameOf(square)[0].toUpperCase() : game.nameOf(square)[0];
    const areInLine = (a: Square, b: Square): boolean =>
      game.coordOf(a).some((at, axis) => at === game.coordOf(b)[axis]);

    return {
      allows: ['pins', 'minor-draws', 'null-moves', 'exchanges'],
      forbidsOnly: { pieces: game.pieces(pieces) },
      forbid(board, { color, kind, piece, from, to, captured }) {
        if (kind || captured || !piece) return undefined;
        if (
          !targets
            .get(piece)?.(from as Square)
            .includes(to as Square)
        )
          return undefined;
        if ((board.get(rights) & bitOf(color, from)) === 0) {
          return `${board.describe(from as Square)} has lost the right to its first leap`;
        }
        if (!piece.royal) return undefined;
        if (board.inCheck(color)) return `the ${piece.name} may not leap out of check`;
        const passed = safePassage ? game.between(from as Square, to as Square) : [];
        const attacked = passed.find((square) => board.attackers(square, opposite(color)).length > 0);
        return attacked === undefined
          ? undefined
          : `the ${piece.name} may not leap over ${game.nameOf(attacked)}, which is attacked`;
      },
      afterMove(board, { color, piece, from, to }) {
        const enemy = opposite(color);
        const royal = piece && spoiling.has(piece) ? board.royal(enemy) : undefined;
        const spoils = royal !== undefined && to !== undefined && areInLine(royal, to);
        const own = board.get(rights, color) & bitOf(color, from);
        const theirs = board.get(rights, enemy) & (bitOf(enemy, to) | (spoils ? bitOf(enemy, royal) : 0));
        if (own !== 0) board.set(rights, board.get(rights, color) ^ own, color);
        if (theirs !== 0) board.set(rights, board.get(rights, enemy) ^ theirs, enemy);
      },
      // As with castling, a right whose piece is not in place is dropped.
      readFen(board, fields) {
        for (const color of COLORS) {
          for (const [square, file] of homes[color]) {
            const piece = board.at(square);
            if (!fields.castling.includes(letterOf(color, square)) || piece?.color !== color || !targets.has(piece))
              continue;
            board.set(rights, board.get(rights, color) | (1 << file), color);
            fields.castling = fields.castling.replace(letterOf(color, square), '') || '-';
          }
        }
        return undefined;
      },
      writeFen(board, fields) {
        const letters = COLORS.flatMap((color) =>
          [...homes[color]].flatMap(([square, file]) =>
            (board.get(rights, color) >> file) & 1 ? letterOf(color, square) : [],
          ),
        );
        fields.castling = letters.join('') || '-';
      },
    };
  },
});
