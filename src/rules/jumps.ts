import { plural } from '../util/text.js';
import {
  defineRule,
  opposite,
  type ActionKind,
  type ActionList,
  type Attempt,
  type Axis,
  type Board,
  type EditableBoard,
  type Objection,
  type Piece,
  type Square,
} from './index.js';

const AXES: readonly Axis[] = ['rank', 'file', 'diagonal'];
/** How many squares one register keeps a bit for. */
const BITS = 29;
const NO_DIRECTION = -1;
const GUARD_BONUS = 12;

/** One jump, with every way to go on from it. */
interface Jump {
  readonly to: Square;
  readonly next: readonly Jump[];
  /** The most pieces that it and those after it can take. */
  readonly length: number;
}

const NO_JUMPS: readonly Jump[] = [];

/** How one piece jumps. */
interface Jumper {
  readonly piece: Piece;
  readonly directions: readonly number[];
  readonly flies: boolean;
  /** By square, the pairs of a neighbour and the square behind it, over which it could make a short jump. */
  readonly hurdles: readonly (readonly Square[])[];
  /** What it may become where it promotes. */
  readonly choices: readonly Piece[];
}

function longestOf(jumps: readonly Jump[]): number {
  let most = 0;
  for (let at = 0; at < jumps.length; at++) most = Math.max(most, jumps[at].length);
  return most;
}

/** Whether it is worth looking for a piece's chains. Most pieces have none, and this is far quicker. */
function mayJump(board: Board, { piece, flies, hurdles }: Jumper, from: Square): boolean {
  if (flies) return true;
  const pairs = hurdles[from];
  for (let at = 0; at < pairs.length; at += 2) {
    if (!board.isEmpty(pairs[at + 1])) continue;
    const hurdle = board.at(pairs[at]);
    if (hurdle !== undefined && hurdle.color !== piece.color) return true;
  }
  return false;
}

/** The jumps that land on a square, at any point of a chain, each with the length of its whole chain. */
function landingsOn(square: Square, jumps: readonly Jump[], before = 0): Jump[] {
  return jumps.flatMap((jump) => [
    ...(jump.to === square ? [{ ...jump, length: before + jump.length }] : []),
    ...landingsOn(square, jump.next, before + 1),
  ]);
}

/** Pieces capture by jumping over an enemy, again and again in one turn, as in draughts. */
export const jumps = defineRule({
  name: 'jumps',
  title: 'Capture by jumping',
  group: 'Captures',
  summary:
    'A piece captures an enemy by jumping it to an empty square, and must jump on for as long as it can. It promotes only where the chain ends.',
  options: {
    pieces: { type: 'pieces', help: 'The pieces that jump.', otherwise: 'All' },
    directions: { type: 'choices', help: 'The lines along which they jump.', choices: AXES, default: ['diagonal'] },
    noRetreat: { type: 'pieces', help: 'The pieces that never jump backward.', otherwise: 'None' },
    flying: {
      type: 'pieces',
      help: 'The pieces that may cross empty squares before and after the enemy. What they take blocks them until the turn is over.',
      otherwise: 'None',
    },
    longest: { type: 'flag', help: 'Only the chains that take the most pieces may be played.', default: false },
  },

  check({ pieces, directions, noRetreat, flying }, { definition, refuseIf }) {
    const lettersOf = (text = ''): string[] => text.match(/\+?[a-z]/g) ?? [];
    for (const [option, named] of Object.entries({ noRetreat, flying })) {
      const stranger = pieces && lettersOf(named).find((letter) => !lettersOf(pieces).includes(letter));
      refuseIf(stranger, option, `${stranger} is not among the pieces that jump`);
    }
    refuseIf(directions.length === 0, 'directions', 'a jump needs some way to go');
    const { wrap, holes, crossHoles } = definition.shape ?? {};
    refuseIf(wrap, '', 'on a board that wraps, the ends of a jump do not say what it took');
    refuseIf(
      flying && holes && crossHoles,
      'flying',
      'a jump stops at a hole, so it does not go with shape.crossHoles',
    );
    refuseIf(definition.zonePromotion, '', 'a jump promotes only by choice, so it does not go with zonePromotion');
  },

  describe: ({ pieces, noRetreat, flying, longest }, { definition, names }) => [
    `A ${pieces ? names(pieces) : 'piece'} captures by jumping over an enemy to an empty square, and jumps on for as long as it can.`,
    noRetreat && `A ${names(noRetreat)} never jumps backward.`,
    flying && `A ${names(flying)} jumps from any distance and lands at any distance.`,
    flying && 'Taken pieces stay in the way until the turn is over.',
    longest && 'Of all chains of jumps, one that takes the most pieces must be chosen.',
    definition.promotion && 'A piece that jumps promotes only where its chain ends.',
    definition.royal && `The ${names(definition.royal)} cannot be jumped.`,
  ],

  compile({ pieces, directions, noRetreat, flying, longest }, game) {
    const { squares, nameOf, definition } = game;
    const { choices = '', forced = true, limits = {} } = definition.promotion ?? {};
    const vectors = game.vectors(...(directions as Axis[]));
    // By square and then by direction, the squares up to the edge.
    const rays: Square[][][] = [];
    for (const square of squares) rays[square] = vectors.map((vector) => game.ray(square, vector));
    const directionOf = (from: Square, to: Square): number => rays[from].findIndex((ray) => ray.includes(to));

    // Among hexagons that stand in files, a step to the next file on the right also goes half a cell down.
    const inFiles = definition.shape?.hexagons?.endsWith('ranks') === false;
    const rises = vectors.map(([dx, dy]) => Math.sign(inFiles ? 2 * dy - dx : dy));
    const [advancers, flyers] = [game.pieces(noRetreat ?? ''), game.pieces(flying ?? '')];
    const jumpers = new Map<Piece | undefined, Jumper>();
    for (const piece of game.pieces(pieces)) {
      const { color } = piece;
      const backward = color === 'white' ? -1 : 1;
      const directions = rises.flatMap((rise, at) => (advancers.has(piece) && rise === backward ? [] : at));
      jumpers.set(piece, {
        piece,
        directions,
        hurdles: rays.map((all) => directions.flatMap((at) => (all[at].length > 1 ? all[at].slice(0, 2) : []))),
        flies: flyers.has(piece),
        choices: [...(typeof choices === 'string' ? choices : choices[color])].map((one) => game.piece(one, color)),
      });
    }

    // The squares on which a flying piece has captured in this turn. A short jump can never meet such a square again.
    const takenBits = Array.from({ length: flying ? Math.ceil(squares.length / BITS) : 0 }, (_, at) =>
      game.register({ name: `jumped${at}`, fen: false }),
    );

    function takenOn(board: Board): Square[] {
      const taken: Square[] = [];
      takenBits.forEach((register, at) => {
        for (let bits = board.get(register); bits !== 0; bits &= bits - 1) {
          taken.push(squares[at * BITS + 31 - Math.clz32(bits & -bits)]);
        }
      });
      return taken;
    }

    function forgetTaken(board: EditableBoard): void {
      if (board.step === 1 && board.last?.kind === undefined) return;
      for (const register of takenBits) if (board.get(register) !== 0) board.set(register, 0);
    }

    /** The chains from `at` of a piece that stands on `origin`, and has jumped the `taken` squares on its way. */
    function chainsFrom(
      board: Board,
      jumper: Jumper,
      origin: Square,
      at: Square,
      taken: Square[],
      closed: number,
    ): readonly Jump[] {
      const { directions, flies, piece } = jumper;
      let found = NO_JUMPS;
      for (let index = 0; index < directions.length; index++) {
        const direction = directions[index];
        const ray = rays[at][direction];
        let over = 0;
        if (flies) while (over < ray.length && isOpen(board, ray[over], origin, taken)) over++;
        if (over + 1 >= ray.length || direction === closed) continue;
        const victim = board.at(ray[over]);
        if (victim === undefined || victim.color === piece.color || victim.royal) continue;
        if (!isOpen(board, ray[over + 1], origin, taken) || taken.includes(ray[over])) continue;

        taken.push(ray[over]);
        const landings: Jump[] = [];
        const last = flies ? ray.length - 1 : over + 1;
        for (let to = over + 1; to <= last && isOpen(board, ray[to], origin, taken); to++) {
          // To go straight on, it lands right behind its victim. Any other square would be the same move again.
          const next = chainsFrom(board, jumper, origin, ray[to], taken, to > over + 1 ? direction : NO_DIRECTION);
          landings.push({ to: ray[to], next, length: 1 + longestOf(next) });
        }
        taken.pop();
        const open = flies && longestOf(landings) > 1 ? landings.filter(({ length }) => length > 1) : landings;
        found = found === NO_JUMPS ? open : [...found, ...open];
      }
      return found;
    }

    function isOpen(board: Board, square: Square, origin: Square, taken: readonly Square[]): boolean {
      return square === origin || (board.isEmpty(square) && !taken.includes(square));
    }

    function chainsOf(board: Board, from: Square): readonly Jump[] {
      const jumper = jumpers.get(board.at(from));
      return jumper === undefined ? NO_JUMPS : chainsFrom(board, jumper, from, from, [], NO_DIRECTION);
    }

    /** How the last action goes on, if it was a jump. */
    function chainsOnward(board: Board): readonly Jump[] {
      const { kind, from, to, piece, promotion } = board.last ?? {};
      const jumper = jumpers.get(piece);
      if ((kind !== first && kind !== onward) || from === undefined || to === undefined) return NO_JUMPS;
      if (!jumper || promotion || board.at(to) !== piece) return NO_JUMPS;
      if (!mayJump(board, jumper, to)) return NO_JUMPS;
      if (!jumper.flies) return chainsFrom(board, jumper, to, to, [], NO_DIRECTION);
      const taken = takenOn(board);
      const isRightBehind = taken.includes(rays[to][directionOf(to, from)][0]);
      return chainsFrom(board, jumper, to, to, taken, isRightBehind ? NO_DIRECTION : directionOf(from, to));
    }

    function offer(board: Board, list: ActionList, from: Square, chains: readonly Jump[], least: number): void {
      const { piece, choices } = jumpers.get(board.at(from)) as Jumper;
      for (const { to, length } of chains) {
        if (length < least) continue;
        const promotes = length === 1 && game.promotesOn(piece, to);
        if (!promotes || !forced) list.move(from, to);
        if (!promotes) continue;
        for (const choice of choices)
          if (board.count(choice) < (limits[choice.role] ?? Infinity)) list.move(from, to, choice);
      }
    }

    function victim(board: Board, from: Square, to: Square): Square | undefined {
      return rays[from][directionOf(from, to)].find((square) => !board.isEmpty(square));
    }

    const first: ActionKind = {
      name: 'jump',
      victim,
      add(board, list) {
        let found: [from: Square, chains: readonly Jump[]][] | undefined;
        let least = 0;
        let piece: Piece | undefined;
        let jumper: Jumper | undefined;
        for (const from of board.squaresOf(board.turn)) {
          if (board.at(from) !== piece) jumper = jumpers.get((piece = board.at(from)));
          if (jumper === undefined || !mayJump(board, jumper, from)) continue;
          const chains = chainsFrom(board, jumper, from, from, [], NO_DIRECTION);
          if (chains === NO_JUMPS) continue;
          (found ??= []).push([from, chains]);
          if (longest) least = Math.max(least, longestOf(chains));
        }
        if (found) for (const [from, chains] of found) offer(board, list, from, chains, least);
      },
      play(board, { from = 0, to = 0, piece, promotion }) {
        const jumped = victim(board, from, to) as Square;
        board.remove(jumped);
        board.remove(from);
        board.put(to, promotion ?? (piece as Piece));
        board.setClock(0);
        if (!flyers.has(piece as Piece)) return;
        const bit = squares.indexOf(jumped);
        const register = takenBits[Math.floor(bit / BITS)];
        board.set(register, board.get(register) | (1 << (bit % BITS)));
      },
    };
    const onward: ActionKind = {
      ...first,
      add(board, list) {
        const chains = chainsOnward(board);
        offer(board, list, board.last?.to as Square, chains, longest ? longestOf(chains) : 0);
      },
    };

    function explain(board: Board, { from, to, piece }: Attempt): Objection | undefined {
      const jumper = jumpers.get(piece);
      if (from === undefined || jumper?.piece.color !== board.turn) return undefined;
      const due = chainsOnward(board);
      if (due.length > 0 && from !== board.last?.to) return undefined;
      const chains = due.length > 0 ? due : chainsOf(board, from);
      const landings = landingsOn(to, chains);
      if (landings.length === 0) return explainJump(board, jumper, from, to, chains);

      const all = due.length > 0 ? due : board.squaresOf(board.turn).flatMap((square) => chainsOf(board, square));
      const [length, most] = [landings, all].map((some) => longestOf(some) + (due.length > 0 ? board.step : 0));
      if (longest && length < most) {
        const message = `that way takes ${plural(length, 'piece')}, but a capture of ${most} is available and must be made`;
        return { code: 'must-capture', message };
      }
      if (landings.some(({ next }) => next.length === 0)) return undefined;
      return { code: 'unfinished-turn', message: `the ${jumper.piece.name} must go on capturing from ${nameOf(to)}` };
    }

    /** Why what has the shape of one jump is none of the piece's `chains`. */
    function explainJump(
      board: Board,
      { piece, directions, flies }: Jumper,
      from: Square,
      to: Square,
      chains: readonly Jump[],
    ): Objection | undefined {
      const direction = directionOf(from, to);
      const ray = rays[from][direction] ?? [];
      const between = ray.slice(0, ray.indexOf(to));
      const taken = takenOn(board);
      const [jumped, second] = between.filter((square) => !isOpen(board, square, from, taken));
      if (flies ? jumped === undefined : between.length !== 1) return undefined;

      const who = board.describe(from);
      const wrong = (clause: string): Objection => ({ code: 'wrong-movement', message: `${who} ${clause}` });
      const blocked = (clause: string, square: Square): Objection => ({
        code: 'blocked',
        message: `${who} ${clause}`,
        squares: [square],
      });
      const ghost = [...between, to].find((square) => taken.includes(square));
      if (ghost !== undefined)
        return blocked(`is blocked by the piece taken on ${nameOf(ghost)}, which stays until the turn is over`, ghost);
      if (!directions.includes(direction)) return wrong('cannot jump backward');
      if (jumped === undefined) return wrong(`has nothing to jump on ${nameOf(between[0])}`);
      const target = board.at(jumped);
      if (target?.color === piece.color) return blocked(`cannot jump ${board.describe(jumped)}, a friend`, jumped);
      if (!target || target.royal) return blocked(`cannot jump ${board.describe(jumped)}`, jumped);
      const obstacle = second ?? (board.isEmpty(to) ? undefined : to);
      if (obstacle !== undefined) {
        return blocked(`jumps one piece at a time, and is blocked by ${board.describe(obstacle)}`, obstacle);
      }
      const stops = chains.flatMap((jump) => (ray.includes(jump.to) ? nameOf(jump.to) : []));
      if (stops.length === 0) return undefined;
      const message = `after jumping ${nameOf(jumped)}, the ${piece.name} must go on capturing from ${stops.join(' or ')}`;
      return { code: 'must-capture', message };
    }

    const isGuard = (piece: Piece, square: Square): boolean =>
      piece.pawn && game.promotesOn(game.piece(piece.letter, opposite(piece.color)), square);

    return {
      allows: ['quiet-pins', 'single-moves'],
      actions: [first],
      followUps: [onward],
      nextTurn: (board, { kind }) => (kind !== undefined && chainsOnward(board).length > 0 ? onward : undefined),
      afterTurn: flying ? forgetTaken : undefined,
      brings: (piece, square) => jumpers.has(piece) && !game.promotesOn(piece, square),
      explain,
      // A man at home cannot be jumped, and keeps the enemy's from promoting.
      advise: () => ({ placement: (piece) => (square) => (isGuard(piece, square) ? GUARD_BONUS : 0) }),
    };
  },
});
