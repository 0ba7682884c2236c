import { EMPTY } from '../compile/codes.js';
import { capturedBy } from '../engine/apply.js';
import { isInCheck } from '../engine/check.js';
import { generate, generateMoves } from '../engine/generate.js';
import { makeMove } from '../engine/make.js';
import type { State } from '../engine/state.js';
import type { Budget } from './budget.js';
import { Evaluator } from './evaluate.js';
import { Exchange } from './exchange.js';
import { Judge } from './judge.js';
import type { Corrections, Learning } from './memory.js';
import { MoveOrder } from './ordering.js';
import { isDecisive, MAX_PLIES, UNEVALUATED, WIN } from './score.js';
import { AT_LEAST, AT_MOST, type TranspositionTable } from './table.js';
import { weightsOf, type Weights } from './weights.js';

/**
 * By how far past the main search it is, how many moves are tried. That bounds the work at each leaf, however many
 * pieces can capture each other.
 */
const WIDTHS = [6, 3, 3, 2, 2, 1, 1, 1, 1, 1, 1, 1];
// Checks are answered for this many plies, and after that only captures count.
const ANSWERED_CHECKS = 4;
// What a capture may bring besides its material.
const DELTA = 150;
// How far off a lazy evaluation is taken to be, at most.
const LAZY_MARGIN = 140;

/** The search at the end of each line, which plays out the captures so that no position is judged in mid-exchange. */
export class Quiescence {
  readonly exchange: Exchange;
  protected readonly state: State;
  protected readonly budget: Budget;
  protected readonly weights: Weights;
  protected readonly table: TranspositionTable;
  protected readonly evaluator: Evaluator;
  protected readonly order: MoveOrder;
  protected readonly judge: Judge;
  protected readonly corrections: Corrections;
  protected readonly rootPly: number;
  private readonly lazyMargin: number;

  constructor(state: State, budget: Budget, { table, history, corrections }: Learning) {
    this.state = state;
    this.budget = budget;
    this.weights = weightsOf(state.tables);
    this.table = table;
    this.evaluator = new Evaluator(state, this.weights);
    this.exchange = new Exchange(state, this.weights);
    this.order = new MoveOrder(state, this.weights, this.exchange, history);
    this.judge = new Judge(state);
    this.corrections = corrections;
    this.rootPly = state.ply;
    this.lazyMargin = this.weights.recycles || this.weights.aggression > 1 ? 2 * LAZY_MARGIN : LAZY_MARGIN;
    table.startSearch();
  }

  /** Makes a move of the search. `state.undo()` takes it back. */
  make(move: number): void {
    this.order.enter(move, Math.min(this.state.ply - this.rootPly, MAX_PLIES));
    makeMove(this.state, move);
    this.evaluator.follow();
  }

  /** The position's score for the side to move, `taken` plies past the main search. Moves are listed from `start`. */
  protected quiesce(alpha: number, beta: number, start: number, taken: number): number {
    const { state, order, exchange, budget, table } = this;
    const { priorities, allows } = state.tables.rules;
    const ply = state.ply - this.rootPly;
    if (budget.spend()) return 0;
    table.find(state, ply);
    if (beta - alpha === 1 && table.settles(beta)) return table.score;
    let { evaluation } = table;
    let standing = this.adjusted(evaluation === UNEVALUATED ? this.evaluator.estimate() : evaluation);
    if (evaluation === UNEVALUATED) {
      // Lazy evaluation: far outside the window, a bound will do.
      if (standing - this.lazyMargin >= beta) standing -= this.lazyMargin >> 1;
      else if (standing + this.lazyMargin <= alpha) standing += this.lazyMargin >> 1;
      else standing = this.adjusted((evaluation = this.evaluator.evaluate()));
    }
    if (taken >= WIDTHS.length || ply >= MAX_PLIES || !budget.followsCaptures) return standing;

    const followsUp = state.followUp !== 0;
    let mustMove = followsUp || (taken < ANSWERED_CHECKS && isInCheck(state, state.side));
    if (!mustMove && priorities.length === 0 && standing >= beta) {
      if (table.bound === 0) table.store(state, ply, 0, standing, 0, AT_LEAST, evaluation);
      return standing;
    }
    let end = mustMove ? start : this.generateOnBoard(start);
    if (end === start) end = generateMoves(state, start);
    if (end === start) return this.judge.stuck(ply);
    // Where some moves outrank the rest, a side may be left with nothing but captures.
    mustMove ||=
      priorities.length > 0 && state.moves.subarray(start, end).every((move) => capturedBy(state, move) !== EMPTY);
    if (mustMove) order.begin(start, end, table.move, ply);
    else end = order.beginGaining(start, end, ply);

    let best = mustMove ? -WIN : standing;
    let bestMove = 0;
    // A side that is lost after every move so far must try the rest.
    for (let at = start; at < end && best < beta && (at - start < WIDTHS[taken] || isDecisive(best)); at++) {
      const move = order.pick(at, end, ply);
      // One quiet way out of check, or to finish the turn, stands for them all.
      if (at > start && !isDecisive(best) && exchange.isQuiet(move)) break;
      const hope = standing + exchange.gainOf(move) + DELTA;
      if (!mustMove && allows.exchanges && hope <= alpha && !order.checksDirectly(move)) {
        best = Math.max(best, hope);
        continue;
      }
      this.make(move);
      const floor = Math.max(alpha, best);
      const ended = this.judge.sudden(ply + 1);
      const score =
        state.step === 0
          ? -(ended ?? this.quiesce(-beta | 0, -floor | 0, end, taken + 1)) | 0
          : this.quiesce(floor, beta, end, taken + 1);
      state.undo();
      if (budget.spent) return 0;
      if (score > floor) bestMove = move;
      best = Math.max(best, score);
    }
    table.store(state, ply, bestMove, best, 0, best >= beta ? AT_LEAST : AT_MOST, evaluation);
    return best;
  }

  /** An evaluation with its correction. A lead also fades while nothing is captured and no pawn moves, which urges the leader on. */
  protected adjusted(evaluation: number): number {
    const { clock, side } = this.state;
    const corrected = evaluation + this.corrections.of(this.evaluator.pawnKey, side);
    return clock > 16 ? ((corrected * (256 - Math.min(clock - 16, 128))) / 256) | 0 : corrected;
  }

  /** Lists the moves but for drops, which capture nothing; or none, where the rules need to see them all. */
  private generateOnBoard(start: number): number {
    const { state } = this;
    const { restricts, allows } = state.tables.rules;
    return restricts || !allows.pins || state.step > 0 ? start : generate(state, true, start, false);
  }
}
