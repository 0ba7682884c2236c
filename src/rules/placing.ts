import { COLORS, defineRule, opposite } from './index.js';
import type { ActionKind, Board, Color, Objection, Piece, RuleContext, Square } from './index.js';

const PLACES: Readonly<Record<string, string>> = {
  anywhere: 'on any empty square',
  adjacent: "next to one of its own side's pieces",
  apart: 'where no enemy is next to it along a rank or file',
  enclosing: "where it shuts a row of enemies in against one of its own side's pieces",
  sliding: 'where it comes to rest when slid in from an edge',
};

/** New pieces are put on the board where their neighbours allow, as in ataxx, reversi and snort. */
export const placing = defineRule({
  name: 'placing',
  title: 'Placing pieces',
  group: 'Hands and placing',
  summary: 'In place of a move, a new piece may be put on an empty square whose neighbours allow it, written `P@d3`.',
  options: {
    pieces: { type: 'piecesPerSide', help: 'The pieces that may be placed.', required: true },
    where: {
      type: 'choice',
      help: 'Anywhere; next to a friend; apart from enemies; enclosing a row of enemies; or slid in from an edge.',
      choices: Object.keys(PLACES),
      default: 'anywhere',
    },
    acrossWalls: { type: 'flag', help: 'For enclosing, a wall counts as one of the row.', default: false },
    region: { type: 'region', help: 'The only squares that may be used.', otherwise: 'All' },
    opening: { type: 'region', help: 'Squares that must be filled first, whatever `where` says.', otherwise: 'None' },
    fromHand: { type: 'flag', help: 'The pieces come from a hand, and not from an endless supply.', default: false },
  },

  needs: ({ fromHand }) => ({ hands: fromHand }),

  check({ pieces, where, acrossWalls }, { definition: { royal, shape }, optionsOf, refuseIf }) {
    const letters = typeof pieces === 'string' ? pieces : pieces.white + pieces.black;
    refuseIf(acrossWalls && where !== 'enclosing', 'acrossWalls', 'it is for pieces that must enclose');
    refuseIf(where === 'sliding' && shape?.wrap === 'both', 'where', 'a board that wraps both ways has no edge');
    refuseIf(letters === '', 'pieces', 'it names no piece');
    refuseIf(letters.includes('+'), 'pieces', 'a promoted form cannot be placed');
    refuseIf(royal && letters.includes(royal), 'pieces', 'a side can have only one royal piece');
    refuseIf(
      optionsOf('drops'),
      '',
      'its moves are written like those of drops, so a game can have only one of the two',
    );
  },

  describe: ({ pieces, where, acrossWalls, opening, fromHand }, { names }) => [
    `In place of a move, a ${fromHand ? `${names(pieces)} from the hand` : `new ${names(pieces)}`} may be put ${PLACES[where]}.`,
    acrossWalls && 'Beside an enemy, a row with walls in it will do as well.',
    opening && 'The opening squares are filled first, in any order.',
  ],

  compile({ where, fromHand, ...options }, game) {
    const members = [...game.pieces(options.pieces)].filter(({ symbol }) => symbol.length === 1);
    const region = game.region(options.region ?? '*');
    const opening = options.opening === undefined ? undefined : game.region(options.opening);
    const [white, black] = COLORS.map((color) => ({
      pieces: members.filter((piece) => piece.color === color),
      first: [...(opening?.[color] ?? [])].filter((square) => region[color].has(square)),
    }));
    const sideOf = (color: Color): typeof white => (color === 'white' ? white : black);
    const find = finderFor(options.acrossWalls ? 'bridging' : where, game);

    function isOpening(board: Board, color: Color): boolean {
      const { first } = sideOf(color);
      for (let at = 0; at < first.length; at++) if (board.isEmpty(first[at])) return true;
      return false;
    }

    function openSquares(board: Board, color: Color): readonly Square[] {
      if (isOpening(board, color)) return sideOf(color).first;
      const squares = find(board, color);
      return options.region === undefined ? squares : squares.filter((square) => region[color].has(square));
    }

    /** Players of ataxx think of a placement as a step that leaves a copy behind. */
    function explainCloning(board: Board, piece: Piece, from: Square, to: Square): Objection | undefined {
      const { name, color, letter } = piece;
      const mayPlace = color === board.turn && members.includes(piece) && (!fromHand || board.inHand(piece) > 0);
      if (!mayPlace || !game.neighbours(from).includes(to) || game.canMove(piece, from, to)) return undefined;
      if (!board.isEmpty(to) || !openSquares(board, color).includes(to)) return undefined;
      const text = `${letter.toUpperCase()}@${game.nameOf(to)}`;
      return { code: 'wrong-movement', message: `a ${name} does not step there: to add a new one, write ${text}` };
    }

    const place: ActionKind = {
      name: 'place',
      add(board, list) {
        const { turn } = board;
        let squares: readonly Square[] | undefined;
        for (const piece of sideOf(turn).pieces) {
          if (!fromHand || board.inHand(piece) > 0) list.placeOnAny(piece, (squares ??= openSquares(board, turn)));
        }
      },
    };

    return {
      allows: ['pins'],
      actions: [place],
      afterMove(board, { kind, piece }) {
        if (kind !== place) return;
        board.setClock(0);
        if (fromHand) board.changeHand(piece as Piece, -1);
      },
      brings: (piece, square) => members.includes(piece) && region[piece.color].has(square),
      explain(board, { from, to, piece }) {
        if (!piece) return undefined;
        if (from !== undefined) return where === 'adjacent' ? explainCloning(board, piece, from, to) : undefined;
        const { name, color } = piece;
        const bad = (message: string): Objection => ({ code: 'bad-drop', message });
        if (!members.includes(piece)) return bad(`${color} may place no ${name}`);
        if (fromHand && board.inHand(piece) === 0) {
          return { code: 'not-in-hand', message: `${color} has no ${name} in hand` };
        }
        if (!board.isEmpty(to)) {
          return {
            code: 'blocked',
            message: `a new ${name} needs an empty square, but there is ${board.describe(to)}`,
          };
        }
        if (!region[color].has(to)) return bad(`no ${name} may be placed on ${game.nameOf(to)}`);
        if (openSquares(board, color).includes(to)) return undefined;
        if (!isOpening(board, color)) return bad(`a new ${name} must go ${PLACES[where]}`);
        const left = sideOf(color).first.filter((square) => board.isEmpty(square));
        return bad(`the opening squares must be filled first: ${left.map(game.nameOf).join(', ')}`);
      },
    };
  },
});

/** Lists the squares on which a side may place, whatever its region. They need not all be empty. */
type Finder = (board: Board, color: Color) => readonly Square[];

function finderFor(where: string, game: RuleContext): Finder {
  const axes = where === 'apart' || where === 'sliding' ? (['rank', 'file'] as const) : [];
  const vectors = game.vectors(...axes);
  // By square: its neighbours, and its rays in pairs that point opposite ways.
  const near: Square[][] = [];
  const rays: Square[][][] = [];
  for (const square of game.squares) {
    near[square] = game.neighbours(square, ...axes);
    rays[square] = vectors.map((vector) => game.ray(square, vector));
  }
  // The same steps in one flat table, by square and direction. Those that leave the board lead to `outside`.
  const ways = vectors.length;
  const outside = near.length;
  const steps = new Int16Array(outside * ways);
  for (const square of game.squares)
    rays[square].forEach((ray, way) => (steps[square * ways + way] = ray[0] ?? outside));
  // Looking out from a side's pieces is quicker than trying every square, but finds some twice. So each call stamps its own.
  const stamps = new Float64Array(outside + 1);
  let stamp = 0;

  function adjacent(board: Board, color: Color): Square[] {
    const found: Square[] = [];
    const friends = board.squaresOf(color);
    const now = (stamps[outside] = ++stamp);
    for (let index = 0; index < friends.length; index++) {
      for (let at = friends[index] * ways, end = at + ways; at < end; at++) {
        const square = steps[at];
        if (stamps[square] === now) continue;
        stamps[square] = now;
        found.push(square);
      }
    }
    return found;
  }

  const enemyStamps = new Float64Array(outside + 1);
  const ends = Array<Square>(outside + 1).fill(0);
  const walks = new Int32Array(steps.length + 1);

  /** It writes each entry first and then counts it or not, which avoids branches that nobody can predict. */
  function enclosing(board: Board, color: Color): Square[] {
    const friends = board.squaresOf(color);
    const enemies = board.squaresOf(opposite(color));
    const now = (stamps[outside] = ++stamp);
    for (let index = 0; index < enemies.length; index++) stamps[enemies[index]] = enemyStamps[enemies[index]] = now;
    // A walk is a place in `steps`: an enemy's square, and the direction in which the row goes on.
    let queued = 0;
    for (let index = 0; index < friends.length; index++) {
      for (let way = 0; way < ways; way++) {
        const square = steps[friends[index] * ways + way];
        walks[queued] = square * ways + way;
        queued += Number(enemyStamps[square] === now);
      }
    }
    let count = 0;
    for (let index = 0; index < queued; index++) {
      const square = (ends[count] = steps[walks[index]]);
      walks[queued] = square * ways + (walks[index] % ways);
      queued += Number(enemyStamps[square] === now);
      count += Number(stamps[square] !== now);
      stamps[square] = now;
    }
    return ends.slice(0, count);
  }

  function bridging(board: Board, color: Color): Square[] {
    const isEnemy = (square: Square): boolean => board.at(square)?.color === opposite(color);
    const endsAtFriend = (ray: readonly Square[]): boolean => {
      const end = ray.findIndex((square) => !isEnemy(square) && !board.isWall(square));
      return end > 0 && !board.isEmpty(ray[end]);
    };
    return game.squares.filter((at) => board.isEmpty(at) && near[at].some(isEnemy) && rays[at].some(endsAtFriend));
  }

  const apart: Finder = (board, color) =>
    game.squares.filter((square) => near[square].every((next) => (board.at(next)?.color ?? color) === color));
  // A ray that comes round to the square behind its start is blocked there, so nothing slides in along a ring.
  const sliding: Finder = (board) =>
    game.squares.filter((square) =>
      rays[square].some((ray, at) => !board.isEmpty(rays[square][at ^ 1][0]) && ray.every((on) => board.isEmpty(on))),
    );

  return { adjacent, enclosing, bridging, apart, sliding }[where] ?? (() => game.squares);
}
