import { belongsTo, EMPTY, NOWHERE, type Side } from '../compile/codes.js';
import { getsThrough } from '../engine/attacks.js';
import { CAPTURES_THERE, listReach } from '../engine/reach.js';
import type { State } from '../engine/state.js';
import { ATTACKED, BY_COMMONER, BY_PAWN, FIRST_TIER, TWICE, type Pawns } from './pawns.js';
import type { Terms } from './terms.js';
import { ROOT_UNIT, type Traits } from './traits.js';
import type { Weights } from './weights.js';

// A copy of an imported constant, as in engine/piece-moves.ts.
const CAPTURES = CAPTURES_THERE;
// Past this, danger costs in proportion, and no longer by its square.
const GREAT_DANGER = 300;
const MAX_CHECKS = 32;
const ROOTS = /* @__PURE__ */ Int32Array.from({ length: 64 }, (_, count) => ROOT_UNIT * Math.sqrt(count));

/** Scores what the pieces can do: their mobility, the threats against them, and the danger to the royal pieces. */
export class Activity {
  /** From `side * area` to its end, the squares of that side's pieces that are neither pawns nor royal. */
  readonly officers: Int32Array;
  readonly officerEnds = new Int32Array(2);
  /** By `side * area + square`, how that side attacks the square. */
  private readonly attacks: Int32Array;
  /** By code, the bits that the piece leaves in the attack map. */
  private readonly marks: Int32Array;
  private readonly reach: Int32Array;
  /** By side, the danger that it makes so far; and from `side * MAX_CHECKS`, where it may check from: `code << 11 | square`. */
  private readonly dangers = new Int32Array(2);
  private readonly checks = new Int32Array(2 * MAX_CHECKS);
  private readonly checkCounts = new Int32Array(2);
  /** By `code * area + square` of an enemy royal, the squares from which the piece might check it. */
  private readonly checkingSquares = new Map<number, number[]>();
  private readonly state: State;
  private readonly weights: Weights;

  constructor(state: State, weights: Weights) {
    const { layout, moveTable } = state.tables;
    this.state = state;
    this.weights = weights;
    this.attacks = new Int32Array(2 * state.board.length);
    this.officers = new Int32Array(2 * state.board.length);
    this.reach = new Int32Array(moveTable.maxTargets);
    this.marks = new Int32Array(layout.codeCount);
    for (const { code, royal } of layout.pieces) {
      const { isPawn, tier } = weights.traits[code];
      this.marks[code] = ATTACKED | (isPawn ? BY_PAWN : 0) | (royal ? 0 : BY_COMMONER) | (FIRST_TIER << tier);
    }
  }

  /** White's score less black's. */
  score(pawns: Pawns, terms: Terms): number {
    this.attacks.set(pawns.attacks);
    const mobility = this.mobility(0, terms) - this.mobility(1, terms);
    return mobility + this.threats(0, terms) - this.threats(1, terms) - this.danger(0, terms) + this.danger(1, terms);
  }

  /** Whether a side attacked a square when the position was last scored. */
  isAttacked(square: number, by: Side): boolean {
    return this.attacks[by * this.state.board.length + square] !== 0;
  }

  /** Scores a side's pieces for their moves. On the way it marks their attacks, and notes those near the enemy royal. */
  private mobility(side: Side, terms: Terms): number {
    const { state, marks, officers } = this;
    const { board, squares, royals } = state;
    const { traits, nearness, aggression } = this.weights;
    const area = board.length;
    const enemy = aggression === 0 ? NOWHERE : royals[side ^ 1];
    let officerEnd = side * area;
    let score = 0;
    let closeness = 0;
    let danger = 0;
    this.checkCounts[side] = 0;
    for (let slot = side * area, end = state.ends[side]; slot < end; slot++) {
      const from = squares[slot];
      const code = board[from];
      if ((marks[code] & BY_PAWN) !== 0) continue;
      const count = listReach(state, from, this.reach);
      const moves = this.markAttacks(code, side, count);
      if ((marks[code] & BY_COMMONER) === 0) continue;
      officers[officerEnd++] = from;
      const piece = traits[code];
      score += mobilityWeight(piece, terms) * (ROOTS[moves < 63 ? moves : 63] - piece.usualMobility);
      if (enemy === NOWHERE) continue;
      danger += this.menace(from, side, count, terms);
      if (!piece.isConfined) {
        closeness += (piece.rides ? terms.closeRider : terms.closeLeaper) * (nearness[area - 1 + enemy - from] - 4);
      }
      if (royals[side] !== NOWHERE) closeness += terms.closeDefender * (nearness[area - 1 + royals[side] - from] - 8);
    }
    this.officerEnds[side] = officerEnd;
    this.dangers[side] = danger;
    return ((score / ROOT_UNIT) | 0) + (closeness >> 3);
  }

  /** Marks the squares of `reach` that a piece attacks. Returns to how many it can go, out of the enemy pawns' reach. */
  private markAttacks(code: number, side: Side, count: number): number {
    const { attacks, reach } = this;
    const { board } = this.state;
    const mark = this.marks[code];
    const own = side * board.length;
    const other = board.length - own;
    let moves = 0;
    for (let at = 0; at < count; at = (at + 1) | 0) {
      const entry = reach[at];
      const to = entry & 2047;
      moves = (moves + ((entry >> (11 + (board[to] & 3))) & ~(attacks[(other + to) | 0] >> 2) & 1)) | 0;
      if ((entry & CAPTURES) !== 0) attacks[(own + to) | 0] |= mark | ((attacks[(own + to) | 0] & 1) << 1);
    }
    return moves;
  }

  /** The danger that the piece whose `reach` is listed makes for the enemy royal. It notes where it may check from. */
  private menace(from: number, side: Side, count: number, terms: Terms): number {
    const { reach, checks, checkCounts } = this;
    const { board, royals, tables } = this.state;
    const { index } = tables.threatTable;
    const code = board[from];
    const target = board.length - 1 + royals[side ^ 1];
    const row = (Math.imul(code, 2 * board.length - 1) + target) | 0;
    for (let at = 0; at < count; at = (at + 1) | 0) {
      const to = reach[at] & 2047;
      if (index[(row - to) | 0] < 2 || ((reach[at] >> (11 + (board[to] & 3))) & 1) === 0) continue;
      if (checkCounts[side] < MAX_CHECKS) checks[side * MAX_CHECKS + checkCounts[side]++] = (code << 11) | to;
    }
    // The threat table knows which pieces could bear on a square that the royal piece might go to.
    if (index[row - from] === 0) return 0;
    const { steps, traits } = this.weights;
    let ringAttacks = 0;
    for (let at = 0; at < count; at++) {
      if (steps[target - (reach[at] & 2047)] < 2 && (reach[at] & CAPTURES) !== 0) ringAttacks++;
    }
    const { size, hops } = traits[code];
    const aim = index[row - from] === 1 ? 0 : hops ? terms.aimedHopper : terms.aimedRider;
    if (ringAttacks === 0) return aim;
    const attacker =
      size === 'queen' ? terms.queenAttacker : size === 'heavy' ? terms.heavyAttacker : terms.lightAttacker;
    return aim + attacker + ringAttacks * terms.ringAttack;
  }

  private threats(side: Side, terms: Terms): number {
    const { state, attacks, marks } = this;
    const { board, squares } = state;
    const own = side * board.length;
    const other = board.length - own;
    let score = 0;
    let atRisk = 0;
    for (let slot = own, end = state.ends[side]; slot < end; slot++) {
      const square = squares[slot];
      const mark = marks[board[square]];
      const attack = attacks[other + square];
      const isLoose = attacks[own + square] === 0;
      if ((mark & BY_COMMONER) === 0) continue;
      if ((mark & (BY_PAWN | FIRST_TIER)) !== 0) {
        if (isLoose && attack !== 0) score += terms.hangingPawn;
      } else {
        if (isLoose) score += attack === 0 ? terms.loose : terms.hanging;
        const byCheaper = (attack & ((mark & -FIRST_TIER) - FIRST_TIER)) !== 0;
        if (byCheaper) score += terms.threatened + ((attack & BY_PAWN) === 0 ? 0 : terms.threatenedByPawn);
        else if ((attack & TWICE) !== 0) score += terms.pressed;
        if (byCheaper || (isLoose && attack !== 0)) atRisk++;
      }
    }
    return side !== state.side || atRisk === 0 ? score : score + (atRisk === 1 ? terms.canSave : terms.forked);
  }

  /** What the danger to a side's royal piece costs it. */
  private danger(side: Side, terms: Terms): number {
    const { state, attacks, reach, checks } = this;
    const { board, registers, tables } = state;
    const { aggression, traits } = this.weights;
    const royal = state.royals[side];
    if (royal === NOWHERE || aggression === 0) return 0;
    const enemy = side ^ 1;
    const own = side * board.length;
    const other = board.length - own;
    let danger = terms.baseDanger + this.dangers[enemy];

    for (let at = listReach(state, royal, reach) - 1; at >= 0; at--) {
      const square = reach[at] & 2047;
      if (attacks[other + square] === 0) danger += belongsTo(board[square], side) ? 0 : terms.flightSquare;
      else if ((attacks[own + square] & BY_COMMONER) === 0) danger += terms.weakSquare;
    }

    let safeChecks = 0;
    let unsafeChecks = 0;
    for (let at = enemy * MAX_CHECKS, end = at + this.checkCounts[enemy]; at < end; at++) {
      const from = checks[at] & 2047;
      if (!this.wouldCheck(checks[at] >> 11, from, royal)) continue;
      if (this.isSafeFor(enemy, from, TWICE)) safeChecks++;
      else unsafeChecks++;
    }
    danger += ((terms.safeCheck * ROOTS[safeChecks] + terms.unsafeCheck * ROOTS[unsafeChecks]) / ROOT_UNIT) | 0;

    const holdable = tables.holdable?.[enemy];
    for (let at = 0; holdable !== undefined && at < holdable.length; at++) {
      const code = holdable[at];
      if (registers[code] === 0) continue;
      danger += terms.handForce * Math.min(registers[code], 2) * Math.min(traits[code].force + 1, 6);
      if (this.hasSafeDropCheck(code, enemy, royal)) danger += terms.dropCheck;
    }

    const cost = danger <= 0 ? 0 : ((danger * Math.min(danger, GREAT_DANGER)) / 100) | 0;
    if (aggression === 1) return cost;
    const checksInStore = (ROOTS[safeChecks] + ROOTS[unsafeChecks] / 2) / ROOT_UNIT;
    return (cost + (aggression - 1) * ((cost * terms.aggression) / 100 + terms.aggressiveCheck * checksInStore)) | 0;
  }

  /** Whether a piece is safe on a square: nothing attacks it, or only the royal piece does and it has `support`. */
  private isSafeFor(side: Side, square: number, support: number): boolean {
    const { attacks } = this;
    const area = this.state.board.length;
    const defence = attacks[(side ^ 1) * area + square];
    return defence === 0 || ((defence & BY_COMMONER) === 0 && (attacks[side * area + square] & support) !== 0);
  }

  private wouldCheck(code: number, from: number, royal: number): boolean {
    const { board, tables } = this.state;
    const record = tables.threatTable.index[code * (2 * board.length - 1) + board.length - 1 + royal - from] >> 1;
    return getsThrough(tables.threatTable, board, record, from, royal);
  }

  private hasSafeDropCheck(code: number, side: Side, royal: number): boolean {
    const { board, tables } = this.state;
    let squares = this.checkingSquares.get(code * board.length + royal);
    if (squares === undefined) {
      const row = code * tables.geometry.differences + board.length - 1 + royal;
      squares = tables.geometry.squares.filter((square) => tables.threatTable.index[row - square] > 1);
      this.checkingSquares.set(code * board.length + royal, squares);
    }
    for (const from of squares) {
      if (board[from] === EMPTY && this.isSafeFor(side, from, ATTACKED) && this.wouldCheck(code, from, royal))
        return true;
    }
    return false;
  }
}

function mobilityWeight({ size }: Traits, terms: Terms): number {
  if (size === 'leaper') return terms.leaperMobility;
  if (size === 'light') return terms.lightMobility;
  if (size === 'heavy') return terms.heavyMobility;
  return size === 'queen' ? terms.queenMobility : terms.smallMobility;
}
