import { BLACK, COLORS, NOWHERE, sideOf, SIDES, WHITE, type Side } from '../compile/codes.js';
import { tellChanges, type ChangeListener, type State } from '../engine/state.js';
import { enlarged } from '../util/int-list.js';
import { Activity } from './activity.js';
import { PawnTable } from './pawns.js';
import { MAX_EVALUATION } from './score.js';
import { Structure } from './structure.js';
import { OPENING, type Terms } from './terms.js';
import type { Weights } from './weights.js';

// A lead beyond which the job is to corner the enemy's royal piece.
const WINNING_LEAD = 350;
// Without pawns, a lead of less force than this seldom mates.
const MATING_FORCE = 5;

// The sums that are kept for each ply. The three scores are white's less black's. The rest take two places: one for each side, or the halves of a hash.
const EARLY = 0;
const LATE = 1;
const POSITIONAL = 2;
const FORCE = 3;
const PAWNS = 5;
const PAWN_KEY = 7;
const SUMS = 9;

/**
 * Scores a state's positions without looking ahead. The worth of the pieces on their squares is kept up move by move,
 * so it must `follow` each move that is made. Taking one back needs nothing.
 */
export class Evaluator implements ChangeListener {
  private sums = new Int32Array(16 * SUMS);
  private readonly state: State;
  private readonly rootPly: number;
  private readonly weights: Weights;
  private readonly pawns: PawnTable;
  private readonly activity: Activity;
  private readonly structure: Structure;

  constructor(state: State, weights: Weights) {
    this.state = state;
    this.weights = weights;
    this.pawns = new PawnTable(state, weights.traits);
    this.activity = new Activity(state, weights);
    this.structure = new Structure(state, weights, this.activity);
    this.rootPly = state.ply;
    for (const square of SIDES.flatMap((side) => state.squaresOf(side)))
      this.pieceChanged(state.board[square], square, 1);
  }

  /** Where the present ply's sums start. */
  private get now(): number {
    return (this.state.ply - this.rootPly) * SUMS;
  }

  /** Takes in the move that was just made. */
  follow(): void {
    const { now } = this;
    if (now + SUMS > this.sums.length) this.sums = enlarged(this.sums, now + SUMS);
    const { sums } = this;
    for (let at = now; at < now + SUMS; at++) sums[at] = sums[at - SUMS];
    tellChanges(this.state, this);
  }

  pieceChanged(code: number, square: number, change: number): void {
    const { sums, now, state } = this;
    const { opening, ending, traits } = this.weights;
    const side = sideOf(code);
    const sign = (1 - 2 * side) * change;
    const at = code * state.board.length + square;
    sums[now + EARLY] += Math.imul(sign, opening[at]);
    sums[now + LATE] += Math.imul(sign, ending[at]);
    sums[now + FORCE + side] += Math.imul(change, traits[code].force);
    if (state.tables.pawns[code] === 0) return;
    sums[now + PAWNS + side] += change;
    sums[now + PAWN_KEY] ^= state.tables.keys[2 * at];
    sums[now + PAWN_KEY + 1] ^= state.tables.keys[2 * at + 1];
  }

  /** The force that a side has on the board, in pawns. */
  forceOf(side: Side): number {
    return this.sums[this.now + FORCE + side];
  }

  /** A hash of the pawns. */
  get pawnKey(): number {
    return this.sums[this.now + PAWN_KEY] & 0xffffff;
  }

  /** How good the position is for the side to move. */
  evaluate(): number {
    const { sums, now, weights } = this;
    if (weights.isTactical) {
      const terms = weights.terms[this.stage()];
      const pawns = this.pawns.find(sums[now + PAWN_KEY], sums[now + PAWN_KEY + 1]);
      sums[now + POSITIONAL] = this.activity.score(pawns, terms) + this.structure.score(pawns, terms);
    }
    return this.estimate();
  }

  /** Lazy evaluation: takes the costly terms to be as they last were on the way here. */
  estimate(): number {
    const { state, sums, now } = this;
    const stage = this.stage();
    const terms = this.weights.terms[stage];
    const placed = ((stage * sums[now + EARLY] + (OPENING - stage) * sums[now + LATE]) / OPENING) | 0;
    const lead = placed + sums[now + POSITIONAL] + this.extras(0) - this.extras(1);
    const leader = lead > 0 ? WHITE : BLACK;
    const realized = Math.min(MAX_EVALUATION - 1000, this.realized(leader, Math.abs(lead), terms));
    return terms.tempo + (state.side === leader ? realized : -realized | 0);
  }

  /** From 0 in the ending to `OPENING` with all pieces on the board. */
  stage(): number {
    const force = (this.forceOf(0) + this.forceOf(1)) / (2 * this.weights.startForce);
    return Math.max(0, Math.min(OPENING, (OPENING * (1.25 * force - 0.15) + 0.5) | 0));
  }

  /** A side's hand, and what the rules give it. */
  private extras(side: Side): number {
    const { registers, tables, view } = this.state;
    const { inHand, ruleTerms } = this.weights;
    const holdable = tables.holdable?.[side];
    let score = 0;
    for (let at = 0; holdable !== undefined && at < holdable.length; at++) {
      score += registers[holdable[at]] * inHand[holdable[at]];
    }
    for (let at = 0; at < ruleTerms.length; at++) score += ruleTerms[at](view, COLORS[side]);
    return Math.max(-MAX_EVALUATION, Math.min(MAX_EVALUATION, score)) | 0;
  }

  /** What a side's lead comes to. One that is too small to mate counts for little, and a great one must be pressed home. */
  private realized(side: Side, lead: number, terms: Terms): number {
    const { tables } = this.state;
    const { aggression, ruleTerms } = this.weights;
    const onlyMateWins = tables.rules.allows.minorDraws && !tables.rules.endsSuddenly && ruleTerms.length === 0;
    if (onlyMateWins && tables.material !== undefined && this.forceOf(side) - this.forceOf(side ^ 1) < MATING_FORCE) {
      const pawns = this.sums[this.now + PAWNS + side];
      if (pawns === 0) return (lead / 6) | 0;
      lead -= ((lead * terms.fewPawns * Math.max(0, 4 - pawns)) / 100) | 0;
    }
    return lead > WINNING_LEAD && aggression > 0 ? lead + this.hunt(side) : lead;
  }

  /** With a won game, the winner drives the enemy's royal piece to a corner, closes in, and trades down. */
  private hunt(side: Side): number {
    const { royals, board } = this.state;
    const { nearness, centrality, startForce, recycles } = this.weights;
    const enemy = royals[side ^ 1];
    if (enemy === NOWHERE || recycles) return 0;
    const closeness = royals[side] === NOWHERE ? 0 : nearness[board.length - 1 + enemy - royals[side]];
    const spent = Math.max(0, 1 - (3 * this.forceOf(side ^ 1)) / startForce);
    return (spent * (128 * (1 - centrality[enemy]) + 10 * closeness)) | 0;
  }
}
