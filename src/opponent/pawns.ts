import { WHITE, SIDES, type Side } from '../compile/codes.js';
import type { Tables } from '../compile/tables.js';
import { CAPTURES_THERE, listReach } from '../engine/reach.js';
import type { State } from '../engine/state.js';
import type { Terms } from './terms.js';
import type { Traits } from './traits.js';

/** What an attack map holds for a square: these bits, and one for each tier of attacker from `FIRST_TIER` up. */
export const ATTACKED = 1;
export const TWICE = 2;
export const BY_PAWN = 4;
export const BY_COMMONER = 8;
export const FIRST_TIER = 16;

const CACHED = 512;

const caches = /* @__PURE__ */ new WeakMap<Tables, (Pawns | undefined)[]>();

/** A bit for each rank that lies ahead of `y` for a side. */
export function ranksAhead(y: number, side: Side): number {
  return side === WHITE ? -2 << y : (1 << y) - 1;
}

/** The pawn hash table. Pawns seldom move, so what follows from them alone is worked out once and kept. */
export class PawnTable {
  private readonly state: State;
  private readonly traits: readonly Traits[];
  private readonly cache: (Pawns | undefined)[];

  constructor(state: State, traits: readonly Traits[]) {
    this.state = state;
    this.traits = traits;
    this.cache = caches.get(state.tables) ?? Array.from({ length: CACHED }, () => undefined);
    caches.set(state.tables, this.cache);
  }

  /** The present position's pawns, given the two halves of their hash. */
  find(low: number, high: number): Pawns {
    const known = this.cache[low & (CACHED - 1)];
    if (known?.key[0] === high) return known;
    const pawns = (this.cache[low & (CACHED - 1)] = known ?? new Pawns(this.state.tables));
    pawns.key[0] = high;
    pawns.survey(this.state, this.traits);
    return pawns;
  }
}

/** What follows from where the pawns stand. */
export class Pawns {
  readonly key = new Int32Array(1);
  /** By `side * area + square`, how that side's pawns attack the square. */
  readonly attacks: Int32Array;
  /** By `fileOf`, a bit for each rank on which the side has a pawn there. There is an empty file at each end. */
  readonly files: Int32Array;
  /** By `2 * side + colour`, how many stand on squares of that colour. */
  readonly onColour = new Int32Array(4);
  /** The squares of the passed pawns. */
  readonly passed: number[] = [];
  // Each of these counts is white's less black's.
  private isolated = 0;
  private backward = 0;
  private doubled = 0;
  private supported = 0;
  private phalanx = 0;
  private connectedAdvance = 0;
  private readonly reach: Int32Array;

  constructor({ geometry, moveTable }: Tables) {
    this.attacks = new Int32Array(2 * geometry.area);
    this.files = new Int32Array(2 * (geometry.width + 2));
    this.reach = new Int32Array(moveTable.maxTargets);
  }

  /** Where `files` has a side's file. */
  fileOf(x: number, side: Side): number {
    return side * (this.files.length >> 1) + 1 + x;
  }

  /** Whether an enemy pawn could ever attack a side's piece at `(x, y)`. */
  canChase(x: number, y: number, side: Side): boolean {
    const file = this.fileOf(x, side ^ 1);
    return ((this.files[file - 1] | this.files[file + 1]) & ranksAhead(y, side)) !== 0;
  }

  /** White's score less black's. */
  score(terms: Terms): number {
    const weak = terms.isolated * this.isolated + terms.backward * this.backward + terms.doubled * this.doubled;
    const connected = terms.supported * this.supported + terms.phalanx * this.phalanx;
    return weak + connected + ((terms.connectedAdvance * this.connectedAdvance) >> 2);
  }

  /** Works it all out afresh. */
  survey(state: State, traits: readonly Traits[]): void {
    const { board, squares, ends } = state;
    for (const table of [this.attacks, this.files, this.onColour]) table.fill(0);
    this.passed.length = 0;
    this.isolated = this.backward = this.doubled = this.supported = this.phalanx = this.connectedAdvance = 0;
    for (const side of SIDES) {
      for (let slot = side * board.length; slot < ends[side]; slot++) {
        const piece = traits[board[squares[slot]]];
        if (piece.isPawn) this.mark(state, squares[slot], side, piece);
      }
    }
    for (const side of SIDES) {
      for (let slot = side * board.length; slot < ends[side]; slot++) {
        if (traits[board[squares[slot]]].isFilePawn) this.count(state, squares[slot], side);
      }
    }
  }

  private mark(state: State, square: number, side: Side, { tier, isFilePawn }: Traits): void {
    const { attacks, reach } = this;
    const { geometry } = state.tables;
    const mark = ATTACKED | BY_PAWN | BY_COMMONER | (FIRST_TIER << tier);
    for (let at = listReach(state, square, reach) - 1; at >= 0; at--) {
      const to = side * geometry.area + (reach[at] & 2047);
      if ((reach[at] & CAPTURES_THERE) !== 0) attacks[to] |= mark | ((attacks[to] & ATTACKED) << 1);
    }
    if (!isFilePawn) return;
    this.files[this.fileOf(geometry.xOf(square), side)] |= 1 << geometry.yOf(square);
    this.onColour[2 * side + ((geometry.xOf(square) + geometry.yOf(square)) & 1)]++;
  }

  private count(state: State, square: number, side: Side): void {
    const { attacks, files } = this;
    const { geometry } = state.tables;
    const sign = 1 - 2 * side;
    const x = geometry.xOf(square);
    const y = geometry.yOf(square);
    const own = this.fileOf(x, side);
    const ahead = ranksAhead(y, side);
    const beside = files[own - 1] | files[own + 1];
    const inPhalanx = ((beside >> y) & 1) !== 0;
    const isSupported = attacks[side * geometry.area + square] !== 0;
    const isOpposed = (files[this.fileOf(x, side ^ 1)] & ahead) !== 0;
    if (beside === 0) this.isolated += sign;
    else if ((beside & ~ahead) === 0 && !isOpposed) this.backward += sign;
    if (inPhalanx) this.phalanx += sign;
    if (isSupported) this.supported += sign;
    if (inPhalanx || isSupported) {
      this.connectedAdvance += sign * ((((16 * geometry.rowOf(square, side)) / geometry.height) ** 3 / 64) | 0);
    }
    if ((files[own] & ahead) !== 0) this.doubled += sign;
    else if (!isOpposed && !this.canChase(x, y, side)) this.passed.push(square);
  }
}
