import { isInCheck } from '../engine/check.js';
import { generateMoves } from '../engine/generate.js';
import { NULL_MOVE } from '../engine/move.js';
import { Quiescence } from './quiescence.js';
import { isDecisive, MAX_PLIES, UNEVALUATED, WIN } from './score.js';
import { AT_LEAST, AT_MOST } from './table.js';

/** A search that pauses now and then, so that its caller can let other work run. */
export type Pausing<T> = Generator<void, T, void>;

// The pruning that trusts the evaluation stops at this depth, and allows it to be wrong by so much for each ply.
const SHALLOW = 6;
const MARGIN = 75;
const LOGS = /* @__PURE__ */ Float32Array.from({ length: 128 }, (_, count) => Math.log(Math.max(1, count)));

/** Principal variation search. Scores are for the side to move, and mean nothing once the budget is spent. */
export class AlphaBeta extends Quiescence {
  /** By ply, the best line found from there. */
  readonly lines: number[][] = Array.from({ length: MAX_PLIES + 2 }, () => []);
  /** By ply + 2, the evaluation there. */
  private readonly standings = new Int32Array(MAX_PLIES + 3).fill(UNEVALUATED);
  /** Whether moving is never worse than standing still, on which pruning by the evaluation relies. */
  private readonly prunes = this.state.tables.rules.allows.nullMoves && !this.weights.giveaway;
  /** Where pieces come back, one move changes more. */
  private readonly margin = this.weights.recycles ? (3 * MARGIN) >> 1 : MARGIN;

  /** The score of the position to a depth, if it lies between `alpha` and `beta`. Moves are listed from `start`. */
  *search(depth: number, alpha: number, beta: number, start: number): Pausing<number> {
    const { state, table, order, exchange, budget, judge, evaluator, margin } = this;
    const ply = state.ply - this.rootPly;
    const principal = beta - alpha > 1;
    if (principal) this.lines[ply].length = 0;
    const ended = judge.sudden(ply) ?? judge.byHistory(ply);
    if (ended !== undefined) return ended;
    const inCheck = isInCheck(state, state.side);
    // Check extension.
    if (inCheck && state.step === 0 && ply < 2 * budget.iteration) depth++;
    if (depth <= 0 || ply >= MAX_PLIES) return this.quiesce(alpha, beta, start, 0);
    if (budget.spend()) return 0;
    if (budget.wantsPause()) yield;
    // Mate distance pruning.
    if (WIN - ply <= alpha) return alpha;

    table.find(state, ply);
    if (!principal && table.depth >= depth && table.settles(beta)) return table.score;
    const bestBefore = table.move;
    const mayPrune = this.prunes && !inCheck && state.step === 0;
    const evaluation = mayPrune && table.evaluation === UNEVALUATED ? evaluator.evaluate() : table.evaluation;
    const standing = (this.standings[ply + 2] = mayPrune ? this.adjusted(evaluation) : UNEVALUATED);
    const improving = standing > this.standings[ply] ? 1 : 0;
    const estimate = table.settles(standing) && !isDecisive(table.score) ? table.score : standing;

    // With few pieces, having to move can hurt, and stalemate is near.
    const hasPieces = this.weights.recycles || evaluator.forceOf(state.side) > 2;
    if (mayPrune && !principal && !isDecisive(beta) && estimate >= beta && hasPieces) {
      // Reverse futility pruning.
      if (depth <= SHALLOW && estimate - margin * (depth - improving / 2) >= beta) return estimate;
      if (depth >= 2 && judge.passedAt < state.ply) {
        const reduction = 3 + (depth >> 2) + Math.min(2, ((estimate - beta) / (3 * margin)) | 0);
        if ((yield* this.searchNullMove(depth - reduction, beta, start)) >= beta) return beta;
      }
    }

    // Razoring: far behind, only a capture could help.
    if (mayPrune && !principal && depth <= 2 && estimate + 3 * margin * depth <= alpha && !isDecisive(alpha)) {
      const score =
        state.tables.rules.endsSuddenly || this.weights.recycles ? beta : this.quiesce(alpha, beta, start, 0);
      if (score <= alpha) return score;
    }

    const end = generateMoves(state, start);
    if (end === start) return judge.stuck(ply);
    // A forced move is extended. Without a move from the table, there is an internal iterative reduction.
    if (end === start + 1 && !inCheck && state.step === 0) depth++;
    else if (bestBefore === 0 && depth >= 4) depth--;
    order.begin(start, end, bestBefore, ply);
    const prunesMoves = mayPrune && hasPieces && depth <= SHALLOW;
    const lateFrom = start + ((4 + 2 * depth * depth) >> (1 - improving)) + (principal ? 4 : 1);

    let best = -WIN;
    let bestMove = 0;
    for (let at = start; at < end; at++) {
      const move = order.pick(at, end, ply);
      const quiet = exchange.isQuiet(move);
      let reduction = 0;
      let futile = false;
      if (at > start && !isDecisive(best) && !(order.isPromising(at, ply) && !quiet)) {
        const checks = order.checksDirectly(move);
        if (depth >= 3)
          reduction = this.reductionFor(move, at, start, depth, ply, principal ? 1 : improving / 2, checks);
        const left = Math.max(0, depth - 1 - reduction);
        // Late move pruning and futility pruning, and then pruning by static exchange evaluation.
        futile = prunesMoves && quiet && !checks && (at >= lateFrom || standing + margin * (2 + 1.3 * left) <= alpha);
        if (futile && at >= lateFrom && !state.tables.rules.endsSuddenly) break;
        futile ||= prunesMoves && !exchange.winsAtLeast(move, quiet && !checks ? -20 * left * left : -120 * depth);
        if (futile && !state.tables.rules.endsSuddenly) continue;
      }
      this.make(move);
      // Whatever it seemed, a move that ends the game is seen.
      if (futile && judge.sudden(ply + 1) === undefined) {
        state.undo();
        continue;
      }
      const sign = state.step === 0 ? -1 : 1;
      let score = alpha + 1;
      if (reduction > 0) score = Math.imul(sign, yield* this.searchOn(depth - reduction, alpha, alpha + 1, end));
      if (score > alpha && principal && at > start)
        score = Math.imul(sign, yield* this.searchOn(depth, alpha, alpha + 1, end));
      if (score > alpha) {
        if (principal) this.lines[ply + 1].length = 0;
        score = Math.imul(sign, yield* this.searchOn(depth, alpha, beta, end));
      }
      state.undo();
      if (budget.spent) return 0;
      best = Math.max(best, score);
      if (score <= alpha) continue;
      alpha = score;
      bestMove = move;
      if (principal) this.lines[ply] = [move, ...this.lines[ply + 1]];
      if (score < beta) continue;
      if (quiet) order.reward(start, at, depth, ply);
      break;
    }
    const bound = best >= beta ? AT_LEAST : bestMove === 0 ? AT_MOST : AT_LEAST | AT_MOST;
    const showsError = (bound & (best > standing ? AT_LEAST : AT_MOST)) !== 0 && !isDecisive(best);
    if (mayPrune && showsError && (bestMove === 0 || exchange.isQuiet(bestMove))) {
      this.corrections.learn(evaluator.pawnKey, state.side, best - standing, depth);
    }
    table.store(state, ply, bestMove, best, depth, bound, evaluation);
    return best;
  }

  /** Searches on after a move, given its own side's depth and window. Depth counts whole turns. */
  private searchOn(depth: number, alpha: number, beta: number, start: number): Pausing<number> {
    return this.state.step === 0
      ? this.search(depth - 1, -beta | 0, -alpha | 0, start)
      : this.search(depth, alpha, beta, start);
  }

  /** Null move pruning: the score if the side to move passed. If even that is good enough, a real move will be too. */
  private *searchNullMove(depth: number, beta: number, start: number): Pausing<number> {
    const { state, judge } = this;
    const { passedAt } = judge;
    this.make(NULL_MOVE);
    judge.passedAt = state.ply;
    const score = -(yield* this.search(depth, -beta | 0, 1 - beta, start)) | 0;
    state.undo();
    judge.passedAt = passedAt;
    return score;
  }

  /** Late move reduction: how much less deeply a move is searched for coming late, unless there is some `hope` for it. */
  private reductionFor(
    move: number,
    at: number,
    start: number,
    depth: number,
    ply: number,
    hope: number,
    checks: boolean,
  ): number {
    const { order } = this;
    const lateness = 1 + (LOGS[Math.min(depth, 127)] * LOGS[Math.min(at - start + 1, 127)]) / 2.2;
    const plies = lateness - hope - (checks || order.isPromising(at, ply) ? 1 : 0) - order.recordOf(move, ply);
    return Math.max(0, Math.min(plies | 0, depth - 2));
  }
}
