// The rules once more, as plainly as they can be put: copy the board, make the move, see whether the royal can be taken.
// It knows only a definition and the public `destinations`, so that it can judge the engine.
import { betza, destinations, parseSquare, squareName, union } from 'piecework';

const WALL = '*';
const other = (color) => (color === 'white' ? 'black' : 'white');
const colorOf = (symbol) => (symbol === WALL ? undefined : symbol === symbol.toUpperCase() ? 'white' : 'black');
const symbolOf = (letter, color) => (color === 'white' ? letter.toUpperCase() : letter);
const forColor = (value, color) => (typeof value === 'object' ? value[color] : value);
const hops = ({ passage }) => passage === 'cannon' || passage === 'grasshopper';
const fileOf = (square) => parseSquare(square)[0];
const rankOf = (square) => parseSquare(square)[1];
const span = (...ends) =>
  Array.from({ length: Math.max(...ends) - Math.min(...ends) + 1 }, (_, at) => Math.min(...ends) + at);

/** A FEN's pieces, as a map from the names of squares to symbols. */
export function boardOf(fen) {
  const board = new Map();
  const rows = fen.split(' ')[0].split('/').reverse();
  rows.forEach((row, y) => {
    let x = 0;
    for (const [token] of row.matchAll(/\d+|./g)) {
      if (/\d/.test(token)) x += Number(token);
      else board.set(squareName([x++, y]), token);
    }
  });
  return board;
}

/** A copy of a board with some squares changed, in order. `undefined` empties a square. */
function changed(board, ...changes) {
  const copy = new Map(board);
  for (const [square, symbol] of changes) {
    if (symbol) copy.set(square, symbol);
    else copy.delete(square);
  }
  return copy;
}

/** A game from a full definition's start, with white to move. Its castling rights must be written `KQkq`. */
export class SlowGame {
  constructor(definition) {
    this.definition = definition;
    this.start = this.board = boardOf(definition.start);
    this.turn = 'white';
    this.clock = 0;
    /** The last move, if it can be answered en passant: where it ended and what it passed. */
    this.dash = undefined;
    this.rights = [...definition.start.split(' ')[2]].flatMap((letter) => this.rightOf(letter) ?? []);
    this.movements = new Map(
      Object.entries(definition.pieces).map(([letter, { movement }]) => [
        letter,
        typeof movement === 'string' ? betza(movement) : union(movement),
      ]),
    );
  }

  /** The legal moves. Each has a `key`, which is its UCI text or its castling wing, and the `board` that it leaves. */
  moves() {
    const own = this.squaresOf(this.board, this.turn);
    const safe = ({ board }) => !this.inCheck(this.turn, board);
    const captures = own.flatMap((from) => this.capturesEnPassant(from)).filter(safe);
    const ordinary = own
      .flatMap((from) => this.reach(this.board, from).flatMap((to) => this.arrivals(from, to, to)))
      .filter(({ key }) => !captures.some((capture) => capture.key === key));
    return [...captures, ...[...ordinary, ...this.castlings()].filter(safe)];
  }

  play(move) {
    const { from, to, board, captured, promotion, castling } = move;
    const { pawn } = this.definition.pieces[this.board.get(from).toLowerCase()];
    this.clock = captured || (pawn && !castling) ? 0 : this.clock + 1;
    this.dash = captured || promotion || castling ? undefined : { to, passed: this.passedBy(from, to) };
    this.rights = this.rights.filter(
      ({ king, rook }) => ![from, to, move.victim].some((at) => at === king || at === rook),
    );
    this.board = board;
    this.turn = other(this.turn);
  }

  inCheck(color = this.turn, board = this.board) {
    const { royal } = this.definition;
    const square = royal && [...board.keys()].find((at) => board.get(at) === symbolOf(royal, color));
    return Boolean(square) && this.attackers(square, other(color), board).length > 0;
  }

  /** The pieces of a colour that could take an enemy on a square. */
  attackers(square, color, board = this.board) {
    const baited = changed(board, [square, symbolOf('a', other(color))]);
    return this.squaresOf(baited, color).filter((from) => this.reach(baited, from).includes(square));
  }

  squaresOf(board, color) {
    return [...board.keys()].filter((square) => colorOf(board.get(square)) === color);
  }

  movementOn(board, square) {
    return this.movements.get(board.get(square).toLowerCase());
  }

  /** Where the piece on a square can go, check aside. */
  reach(board, from, movement = this.movementOn(board, from)) {
    const symbol = board.get(from);
    const color = colorOf(symbol);
    const { firstMoveFrom } = this.definition.pieces[symbol.toLowerCase()];
    const firstMove = firstMoveFrom
      ? this.inRegion(firstMoveFrom, color, from)
      : [...this.start].some(([square, other]) => other === symbol && rankOf(square) === rankOf(from));
    const occupant = (x, y) => {
      const found = board.get(String.fromCharCode(97 + x) + (y + 1));
      return found && (colorOf(found) === other(color) ? 'enemy' : 'friend');
    };
    const facing = color === 'white' ? 'UP' : 'DOWN';
    const options = { from: parseSquare(from), size: this.definition.size, facing, firstMove, occupant };
    return destinations(movement, options).map(squareName);
  }

  inRegion(region, color, square) {
    const [x, y] = parseSquare(square);
    const rank = color === 'black' && typeof region === 'string' ? this.definition.size[1] - y : y + 1;
    const within = (value, low, high, read) => low === '*' || (value >= read(low) && value <= read(high));
    return forColor(region, color)
      .split(' ')
      .some((part) => {
        const [low, high = low] = part.split('-');
        const file = (letter) => letter.charCodeAt(0) - 97;
        return within(x, low[0], high[0], file) && within(rank, low.slice(1) || '*', high.slice(1), Number);
      });
  }

  /** The forms that a move may take: as it is, and with each promotion. It takes whatever stands on `victim`. */
  arrivals(from, to, victim) {
    const { board, turn } = this;
    const { promotion: rule, pieces, size, noDeadEnds } = this.definition;
    const letter = board.get(from).toLowerCase();
    const promotes =
      rule &&
      (rule.pieces === undefined ? pieces[letter].pawn : forColor(rule.pieces, turn).includes(letter)) &&
      this.inRegion(rule.region ?? `*${size[1]}`, turn, to);
    const countOf = (choice) => [...board.values()].filter((symbol) => symbol === symbolOf(choice, turn)).length;
    const choices = promotes ? [...forColor(rule.choices, turn)] : [];
    const stays = !(promotes && (rule.forced ?? true)) && !(noDeadEnds && this.isDeadEnd(board.get(from), to));
    const forms = [
      ...choices.filter((choice) => countOf(choice) < (rule.limits?.[choice] ?? Infinity)),
      ...(stays ? [''] : []),
    ];
    return forms.map((promotion) => ({
      key: from + to + promotion,
      from,
      to,
      victim,
      promotion,
      captured: board.get(victim)?.toLowerCase(),
      board: changed(board, [from], [victim], [to, symbolOf(promotion || letter, turn)]),
    }));
  }

  /** Whether even the shortest move of each leap would leave the board. A hopper's shortest is two leaps long. */
  isDeadEnd(symbol, square) {
    const board = new Map([[square, symbol]]);
    const leaps = this.movementOn(board, square).leaps.map((leap) => {
      const times = hops(leap) ? 2 : 1;
      return { ...leap, dx: leap.dx * times, dy: leap.dy * times, range: 1, mode: 'both', passage: 'plain' };
    });
    return this.reach(board, square, { leaps }).length === 0;
  }

  /** The squares on which a piece would have blocked a move that can only be a first move. */
  passedBy(from, to) {
    const symbol = this.board.get(from);
    if (symbol.toLowerCase() === this.definition.royal) return [];
    const alone = new Map([[from, symbol]]);
    const reaches = (board, leaps) => leaps.length > 0 && this.reach(board, from, { leaps }).includes(to);
    const { leaps } = this.movementOn(alone, from);
    const later = leaps.filter((leap) => !leap.firstMove).map((leap) => ({ ...leap, passage: 'plain' }));
    const first = leaps.filter((leap) => leap.firstMove && !hops(leap));
    if (reaches(alone, later) || !reaches(alone, first)) return [];
    return span(fileOf(from), fileOf(to))
      .flatMap((x) => span(rankOf(from), rankOf(to)).map((y) => squareName([x, y])))
      .filter((square) => square !== from && square !== to && !reaches(changed(alone, [square, WALL]), first));
  }

  capturesEnPassant(from) {
    const { board, dash, turn } = this;
    const { enPassant = '*' } = this.definition;
    const leaps = this.movementOn(board, from).leaps.filter((leap) => leap.enPassant && !hops(leap));
    if (!dash || enPassant === null || leaps.length === 0) return [];
    const landings = this.reach(board, from, { leaps: leaps.map((leap) => ({ ...leap, mode: 'move' })) });
    return dash.passed
      .filter((to) => landings.includes(to) && this.inRegion(enPassant, turn, to))
      .flatMap((to) => this.arrivals(from, to, dash.to));
  }

  rightOf(letter) {
    const { castling, royal, size } = this.definition;
    if (!castling || letter === '-') return undefined;
    const color = colorOf(letter);
    const y = color === 'white' ? (castling.rank ?? 1) - 1 : size[1] - (castling.rank ?? 1);
    const rank = span(0, size[0] - 1).map((x) => squareName([x, y]));
    const holding = (letters) =>
      rank.filter((at) => [...letters].some((one) => this.start.get(at) === symbolOf(one, color)));
    const wing = letter.toLowerCase() === 'k' ? 'kingside' : 'queenside';
    const rook = holding(castling.rooks ?? 'r').at(wing === 'kingside' ? -1 : 0);
    return { color, wing, rank, king: holding(castling.king ?? royal)[0], rook };
  }

  castlings() {
    const { board, turn } = this;
    const { castling, royal, size } = this.definition;
    return this.rights.flatMap(({ color, wing, rank, king, rook }) => {
      if (color !== turn) return [];
      const usual = wing === 'kingside' ? size[0] - 2 : 2;
      const kingFile = castling[wing] ? fileOf(`${castling[wing]}1`) : usual;
      const rookFile = kingFile + (wing === 'kingside' ? -1 : 1);
      const between = (...files) => span(...files).map((x) => rank[x]);
      const rest = changed(board, [king], [rook]);
      if ([...between(fileOf(king), kingFile), ...between(fileOf(rook), rookFile)].some((at) => rest.has(at)))
        return [];
      const attacked = (square) => this.attackers(square, other(turn)).length > 0;
      if (board.get(king).toLowerCase() === royal && between(fileOf(king), kingFile).some(attacked)) return [];
      const after = changed(rest, [rank[kingFile], board.get(king)], [rank[rookFile], board.get(rook)]);
      return [{ key: wing, castling: wing, from: king, to: rook, board: after }];
    });
  }
}
