import { betza, destinations, parseSquare, squareName, union } from 'piecework';
import {
  areNeighbours,
  boardOf,
  changed,
  colorOf,
  fileOf,
  forColor,
  hops,
  lettersOf,
  other,
  rankOf,
  span,
  symbolOf,
  WALL,
} from './slow-board.js';

/** What a definition's pieces are, where they can go on any board, and when they are in check. */
export class SlowPieces {
  #memory = new Map();

  constructor(definition, note) {
    this.note = note;
    this.definition = definition;
    this.start = boardOf(definition.start);
  }

  /** Keeps the answers that depend on no position. */
  #once(key, compute) {
    if (!this.#memory.has(key)) this.#memory.set(key, compute());
    return this.#memory.get(key);
  }

  /** A symbol's definition, with the `letter` that moves call it by and the `role` that rules call it by. */
  kindOf(symbol) {
    return this.#once(`kind ${symbol}`, () => this.#lookUp(symbol));
  }

  #lookUp(symbol) {
    const { pieces, royal } = this.definition;
    const letter = symbol.toLowerCase().replace('~', '');
    const base = letter.at(-1);
    const names = { letter, royal: base === royal };
    if (letter === base) return { ...pieces[base], ...names, role: base };
    const { promoted } = pieces[base];
    const borrows = typeof promoted === 'string';
    return { ...(borrows ? pieces[promoted] : promoted), ...names, role: borrows ? promoted : letter, pawn: false };
  }

  /** Whether a text such as `'qr+p'` names a piece. */
  names(letters, symbol) {
    return lettersOf(letters).includes(this.kindOf(symbol).role);
  }

  squaresOf(board, color) {
    return [...board.keys()].filter((square) => colorOf(board.get(square)) === color);
  }

  countOf(board, color, role) {
    return this.squaresOf(board, color).filter((square) => this.kindOf(board.get(square)).role === role).length;
  }

  movementOn(board, square) {
    const symbol = board.get(square);
    const kind = this.kindOf(symbol);
    const { movement } = kind.zones?.find(({ region }) => this.inRegion(region, colorOf(symbol), square)) ?? kind;
    return this.#once(movement, () => (typeof movement === 'string' ? betza(movement) : union(movement)));
  }

  /** Every square that the piece on a square could reach if nothing were in its way, and no hurdle needed. */
  horizon(board, from) {
    return this.#once(`horizon ${board.get(from)} ${from}`, () => {
      const leaps = this.movementOn(board, from).leaps.map((leap) => ({ ...leap, mode: 'both', passage: 'plain' }));
      return new Set(this.reach(new Map([[from, board.get(from)]]), from, { leaps }));
    });
  }

  /** Where the piece on a square can go, check aside. */
  reach(board, from, movement = this.movementOn(board, from)) {
    const symbol = board.get(from);
    const color = colorOf(symbol);
    const { firstMoveFrom, confinedTo, role } = this.kindOf(symbol);
    const firstMove = firstMoveFrom
      ? this.inRegion(firstMoveFrom, color, from)
      : [...this.start].some(([square, other]) => other === symbolOf(role, color) && rankOf(square) === rankOf(from));
    const occupant = (x, y) => {
      const found = board.get(String.fromCharCode(97 + x) + (y + 1));
      return found && (colorOf(found) === other(color) ? 'enemy' : 'friend');
    };
    const facing = color === 'white' ? 'UP' : 'DOWN';
    const options = { from: parseSquare(from), size: this.definition.size, facing, firstMove, occupant };
    return destinations(movement, options)
      .map(squareName)
      .filter((to) => !confinedTo || this.inRegion(confinedTo, color, to));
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

  /** Whether no leap could ever end on a square open to the piece. A hopper's first stop can only hold its hurdle. */
  isDeadEnd(symbol, square) {
    const board = new Map([[square, symbol]]);
    const stops = (leap, range) =>
      this.reach(board, square, { leaps: [{ ...leap, range, mode: 'both', passage: 'plain' }] }).length;
    return this.#once(`dead end ${symbol} ${square}`, () =>
      this.movementOn(board, square).leaps.every(
        (leap) => stops(leap, leap.range) === (hops(leap) ? stops(leap, 1) : 0),
      ),
    );
  }

  /** The squares on which a piece would have blocked a move that can only be a first move. */
  passedBy(symbol, from, to) {
    if (this.kindOf(symbol).royal) return [];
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

  /** The pieces of a colour that could take an enemy on a square. */
  attackers(square, color, board) {
    const baited = changed(board, [square, symbolOf('a', other(color))]);
    return this.squaresOf(baited, color).filter(
      (from) => this.horizon(baited, from).has(square) && this.reach(baited, from).includes(square),
    );
  }

  /** The squares of a side's pieces that must not be left in check. */
  vitalSquares(board, color) {
    const { extinction } = this.definition;
    return this.squaresOf(board, color).filter((square) => {
      const { royal, role } = this.kindOf(board.get(square));
      const guarded = extinction?.guarded && this.names(extinction.pieces, board.get(square));
      return royal || (guarded && this.countOf(board, color, role) <= (extinction.count ?? 0) + 1);
    });
  }

  /** Whether a vital piece on a square could be taken. Nobody may capture where the blast would take their own. */
  isThreatened(board, square, color, royal = this.kindOf(board.get(square)).royal) {
    const { blast, noFacing } = this.definition;
    const enemies = blast || noFacing ? this.vitalSquares(board, other(color)) : [];
    if (blast && enemies.some((enemy) => areNeighbours(enemy, square))) return false;
    const rival = royal && noFacing && enemies.find((enemy) => this.kindOf(board.get(enemy)).royal);
    if (rival && this.face(board, square, rival)) {
      this.note('noFacing');
      return true;
    }
    return this.attackers(square, other(color), board).length > 0;
  }

  face(board, one, another) {
    if (fileOf(one) !== fileOf(another) && rankOf(one) !== rankOf(another)) return false;
    return span(fileOf(one), fileOf(another))
      .flatMap((x) => span(rankOf(one), rankOf(another)).map((y) => squareName([x, y])))
      .every((square) => square === one || square === another || !board.has(square));
  }

  inCheck(board, color) {
    return this.vitalSquares(board, color).some((square) => this.isThreatened(board, square, color));
  }
}
