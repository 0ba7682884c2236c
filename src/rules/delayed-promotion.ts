import { plural } from '../util/text.js';
import { defineRule, opposite, type Action, type ActionKind, type Board, type Square } from './index.js';

/** Promotion is a move of its own, as in sittuyin. */
export const delayedPromotion = defineRule({
  name: 'delayedPromotion',
  title: 'Delayed promotion',
  group: 'Promotion',
  summary:
    'A pawn may spend a move on promoting, where it stands or with one diagonal step, if that attacks nothing and gives no check.',
  options: {
    into: { type: 'pieces', help: 'The piece that it becomes.', required: true },
    region: { type: 'region', help: "Where it must stand. A side's last pawn may stand anywhere.", required: true },
    limit: {
      type: 'number',
      help: 'How many such pieces on the board stop their side from promoting.',
      min: 1,
      otherwise: 'No limit',
    },
  },
  endings: { 'only-promotion': 'the only move left is a promotion, which need not be made' },

  check({ into }, { definition, refuseIf }) {
    refuseIf(into !== undefined && into.length !== 1, 'into', 'it must be the letter of one piece');
    refuseIf(into === definition.royal, 'into', 'a side cannot have a second royal piece');
    refuseIf(!Object.values(definition.pieces).some(({ pawn }) => pawn), '', 'no piece is a pawn');
  },

  describe: ({ into, limit }, { names }) => [
    `A pawn on a promotion square, or a side's last pawn, may spend a move on becoming a ${names(into)}, where it stands or with one diagonal step. That may not attack a piece or give check.`,
    limit && `A side cannot promote while it has ${plural(limit, names(into))}.`,
  ],

  compile({ into, region, limit = Infinity }, game) {
    const squares = game.region(region);
    const promoted = { white: game.piece(into, 'white'), black: game.piece(into, 'black') };
    const steps = new Map(game.squares.map((square) => [square, game.neighbours(square, 'diagonal')]));
    const pawnsOf = (board: Board): Square[] => board.squaresOf(board.turn).filter((square) => board.at(square)?.pawn);
    const isFull = (board: Board): boolean => board.count(promoted[board.turn]) >= limit;

    function threatOf(board: Board, { color, to }: Action): string | undefined {
      const enemy = opposite(color);
      const attacked = board.squaresOf(enemy).find((square) => board.attacks(to as Square, square));
      if (attacked !== undefined) return `a promotion may not attack ${board.describe(attacked)}`;
      return board.inCheck(enemy) ? 'a promotion may not give check' : undefined;
    }

    // One that stays where it is just chooses its square.
    const promotion: ActionKind = {
      name: 'promotion',
      add(board, list) {
        if (isFull(board)) return;
        const pawns = pawnsOf(board);
        for (const from of pawns) {
          if (pawns.length > 1 && !squares[board.turn].has(from)) continue;
          list.choose(from);
          for (const to of steps.get(from) ?? []) if (board.isEmpty(to)) list.move(from, to, promoted[board.turn]);
        }
      },
      forbid: (board, action) => board.after(action, () => threatOf(board, action)),
      play(board, { color, from, to }) {
        if (from !== undefined) board.remove(from);
        board.put(to as Square, promoted[color]);
        board.setClock(0);
      },
    };

    return {
      allows: ['pins', 'null-moves'],
      actions: [promotion],
      brings: (piece) => piece.role === into,
      write(_, { kind, from, to }, notation) {
        if (kind !== promotion || to === undefined) return undefined;
        const [origin, target] = [game.nameOf(from ?? to), game.nameOf(to)];
        if (notation === 'uci') return origin + target + into;
        return `${from === undefined ? '' : origin}${target}=${into.toUpperCase()}`;
      },
      explain(board, { from, to, piece }) {
        if (from === undefined || !piece?.pawn || piece.color !== board.turn) return undefined;
        if (to !== from && !(steps.get(from)?.includes(to) && board.isEmpty(to))) return undefined;
        const refusal = (message: string) => ({ code: 'bad-promotion', message }) as const;
        if (isFull(board)) return refusal(`${board.turn} has no room for another ${promoted[board.turn].name}`);
        if (pawnsOf(board).length > 1 && !squares[board.turn].has(from)) {
          return refusal(
            `${board.describe(from)} may not promote, being neither on a promotion square nor the last of its side`,
          );
        }
        if (to !== from) return undefined;
        const written = `${game.nameOf(to)}=${into.toUpperCase()}`;
        return refusal(`${board.describe(from)} can stay there only by promoting, which is written ${written}`);
      },
      claim(board) {
        const isStuck = board.count(board.turn) === 2 && pawnsOf(board).length === 1 && !board.inCheck(board.turn);
        return isStuck && board.actions().every(({ kind }) => kind === promotion) ? 'only-promotion' : undefined;
      },
    };
  },
});
