import { plural } from '../util/text.js';
import { COLORS, defineRule, opposite, verdict } from './index.js';
import type { Action, Board, Color, Hooks, Objection, Piece, RuleContext, Square } from './index.js';

const VERBS = { win: 'wins', loss: 'loses', draw: 'draws' };

/** The game ends when a side runs out of a kind of piece, as in extinction chess and antichess. */
export const extinction = defineRule({
  name: 'extinction',
  title: 'Extinction',
  group: 'Winning',
  summary: 'The game ends when a side runs out of a kind of piece that it started with. Pieces in hand count.',
  options: {
    pieces: { type: 'pieces', help: 'Running out of any one of these ends it.', otherwise: 'All, counted together' },
    result: { type: 'result', help: 'The result for the side that runs out.', default: 'loss' },
    count: { type: 'number', help: 'How few are left when it has run out.', max: 676, default: 0 },
    guarded: {
      type: 'flag',
      help: 'Makes them pseudo-royal: once a side cannot spare one, none of that kind may be left in check.',
      default: false,
    },
    dupleCheck: {
      type: 'flag',
      help: "An attack on all of a side's guarded pieces at once is a check, even if it can spare one.",
      default: false,
    },
    safeDrops: {
      type: 'flag',
      help: 'Not even a spare guarded piece may be dropped where it is attacked, or to answer a check on another.',
      default: false,
    },
    opponentCount: {
      type: 'number',
      help: 'Running out counts only while the other side has this many of the same kind.',
      max: 676,
      default: 0,
    },
    lastReply: {
      type: 'flag',
      help: 'If the other side has just `opponentCount`, the side that has run out first gets one more move.',
      default: false,
    },
  },
  endings: { extinction: 'a side has run out of pieces of a kind that counts' },

  needs: ({ guarded, pieces }) => ({ vital: guarded ? pieces : '' }),

  check({ pieces, guarded, result, dupleCheck, safeDrops }, { definition: { royal }, optionsOf, refuseIf }) {
    const namesRoyal = pieces?.match(/\+?[a-z]/g)?.some((letter) => letter === royal);
    refuseIf(namesRoyal && !optionsOf('blast'), 'pieces', 'a royal piece is never captured: set royal to null');
    refuseIf(guarded && !pieces, 'guarded', 'it needs extinction.pieces, to know which pieces to guard');
    refuseIf(guarded && result !== 'loss', 'guarded', 'pieces can be guarded only where losing them is a loss');
    refuseIf(dupleCheck && !guarded, 'dupleCheck', 'it needs extinction.guarded');
    refuseIf(dupleCheck && optionsOf('blast'), 'dupleCheck', 'it cannot be combined with blasts');
    refuseIf(safeDrops && !guarded, 'safeDrops', 'it needs extinction.guarded');
  },

  describe({ pieces, result, count, guarded, dupleCheck, safeDrops, opponentCount, lastReply }, { definition, names }) {
    const [width, height] = definition.size;
    if (guarded && pieces && count >= width * height) return [`No ${names(pieces)} may be left in check.`];
    const fate = !pieces
      ? `is down to ${count === 0 ? 'no pieces' : plural(count, 'piece')}`
      : count === 0
        ? `gives up its last ${names(pieces)}`
        : `is down to ${count} of any one kind (${names(pieces)})`;
    const proviso = opponentCount > 0 ? `, if the other still has ${opponentCount}` : '';
    return [
      `A side that ${fate} ${VERBS[result]}${proviso}.`,
      lastReply && `If the other has just ${opponentCount}, that side first gets one more move.`,
      guarded && 'Such a piece that cannot be spared may not be left in check, and can be mated.',
      dupleCheck && 'An attack on all of them at once is a check too.',
      safeDrops && 'None may be dropped where it is attacked.',
    ];
  },

  compile({ pieces, result, count, guarded, opponentCount, lastReply, ...options }, game) {
    const named = game.pieces(pieces);
    // Guarded pieces are mated, not taken, so the last may promote to another kind. Only a blast can remove it.
    const canDieOut = !guarded || game.optionsOf('blast') !== undefined;
    // By side, the groups that must not run out, with one piece for each role.
    const [white, black] = COLORS.map((color) => {
      const roles = [...new Set([...named].map(({ role }) => role))].map((role) => game.piece(role, color));
      const groups = pieces === undefined ? [roles] : roles.map((piece) => [piece]);
      return groups.filter((group) => canDieOut && group.reduce((sum, one) => sum + game.countAtStart(one), 0) > count);
    });
    const groupsOf = (color: Color): Piece[][] => (color === 'white' ? white : black);

    function hasRunOut(board: Board, color: Color): boolean {
      for (const group of groupsOf(color)) {
        if (sizeOf(board, group) > count) continue;
        const theirs = group.map(({ role }) => game.piece(role, opposite(color)));
        if (sizeOf(board, theirs) >= opponentCount + Number(lastReply && color !== board.mover)) return true;
      }
      return false;
    }

    return {
      ...(guarded ? guard(game, named, { count, ...options }) : { isDead: deadPositionTest(game) }),
      allows: [...(guarded ? [] : (['pins'] as const)), 'null-moves'],
      end(board) {
        // If both have run out, it falls on the side that moved.
        const { mover } = board;
        if (hasRunOut(board, mover)) return verdict(mover, result, 'extinction');
        return hasRunOut(board, opposite(mover)) ? verdict(opposite(mover), result, 'extinction') : undefined;
      },
      advise: () => ({
        isBurden: ({ color, role }) => result === 'win' && groupsOf(color).flat().includes(game.piece(role, color)),
      }),
    };
  },
});

function sizeOf(board: Board, group: readonly Piece[]): number {
  let size = 0;
  for (const piece of group) size += board.count(piece) + board.inHand(piece);
  return size;
}

/** The hooks that keep pseudo-royal pieces out of check. */
function guard(
  game: RuleContext,
  guarded: ReadonlySet<Piece>,
  { count, dupleCheck, safeDrops }: { count: number; dupleCheck: boolean; safeDrops: boolean },
): Hooks {
  const isGuarded = (piece: Piece | undefined): piece is Piece => piece !== undefined && guarded.has(piece);
  const isSpare = (board: Board, piece: Piece): boolean => board.count(piece) > count + 1;

  // Under duple check they are all vital, but an attack on a spare one is harmless while another is safe.
  function isVital(board: Board, square: Square): boolean {
    const piece = board.at(square);
    return isGuarded(piece) && (dupleCheck || !isSpare(board, piece));
  }

  function isHarmless(board: Board, attacker: Square, target: Square): boolean {
    const { color } = board.at(attacker) as Piece;
    const attacked = board.at(target);
    const fellows = board.squaresOf(opposite(color)).filter((square) => isGuarded(board.at(square)));
    // An empty square is one that a king crosses in castling, and the king itself is off the board meanwhile.
    const canSpare = attacked ? isGuarded(attacked) && isSpare(board, attacked) : fellows.length > count;
    return canSpare && fellows.some((square) => board.attackers(square, color).length === 0);
  }

  function forbidDrop(board: Board, action: Action): Objection | undefined {
    const { piece, color, from, to } = action;
    if (from !== undefined || to === undefined || !isGuarded(piece)) return undefined;
    const others = isSpare(board, piece)
      ? []
      : board.squaresOf(color).filter((at) => board.at(at)?.role === piece.role);
    const exposed = board.after(action, () =>
      [to, ...others].find((at) => board.attackers(at, opposite(color)).length > 0),
    );
    if (exposed === undefined) return undefined;
    const message = `the ${piece.name} on ${game.nameOf(exposed)} would be under attack`;
    return { code: 'leaves-check', message, squares: [exposed] };
  }

  return { isVital, isHarmless: dupleCheck ? isHarmless : undefined, forbid: safeDrops ? forbidDrop : undefined };
}

/** Nothing is ever captured again once each side has only bishops, and on a colour of its own. */
function deadPositionTest(game: RuleContext): Hooks['isDead'] {
  const { king, rooks = 'r' } = game.definition.castling ?? { rooks: '' };
  // Castling could carry a piece to the other colour.
  const [white, black] = COLORS.map((color) =>
    [...game.pieces()].find(
      (piece) =>
        piece.color === color && game.movesLike(piece, 'B') && piece.role !== king && !rooks.includes(piece.role),
    ),
  );
  if (!white || !black || white.royal || Math.min(...game.definition.size) < 2) return undefined;
  const shadeOf = (square: Square): number => game.coordOf(square).reduce((x, y) => x + y) % 2;
  const hasOnly = (board: Board, bishop: Piece): boolean => board.count(bishop) === board.count(bishop.color);

  return (board) => {
    if (!hasOnly(board, white) || !hasOnly(board, black)) return false;
    const [ours, theirs] = COLORS.map((color) => new Set(board.squaresOf(color).map(shadeOf)));
    if (ours.size !== 1 || theirs.size !== 1 || [...ours][0] === [...theirs][0]) return false;
    // With no walls, and an empty square of each colour, nobody is ever stalemated either.
    const hasRoom = new Set(game.squares.filter((square) => board.isEmpty(square)).map(shadeOf)).size === 2;
    return hasRoom && !game.squares.some((square) => board.isWall(square));
  };
}
