import { makeMove } from '../engine/make.js';
import type { Turn } from '../engine/move.js';
import { listTurns, makeTurn, undoTurn } from '../engine/turns.js';
import type { State } from '../engine/state.js';
import { suddenVerdict } from '../engine/verdict.js';
import { borrowState, type Game } from '../game/game.js';
import { describeTurn } from '../notation/turn.js';
import { listLegalMoves } from '../game/outcome.js';
import { createRandom } from '../util/random.js';
import { AlphaBeta, type Pausing } from './alpha-beta.js';
import { Budget } from './budget.js';
import type { SearchLine, SearchPlan, Score, SearchResult } from './options.js';
import { isDecisive, scoreVerdict, WIN } from './score.js';

// An iteration first looks for a score within this of the last one's.
const ASPIRATION = 30;

/** A turn of the root, with how much the level misjudges it. */
interface Candidate {
  readonly turn: Turn;
  readonly error: number;
  readonly isQuiet: boolean;
  score: number;
  /** The moves that are expected after it. */
  line: number[];
}

/**
 * Iterative deepening: searches one ply deeper at a time until the plan's limits, among all moves or `only` some,
 * given in UCI. The game must have a legal move, and is not touched.
 */
export function* deepen(game: Game, plan: SearchPlan, only?: readonly string[]): Pausing<SearchResult> {
  const root = new Root(borrowState(game.clone()), plan, only);
  const { budget, candidates } = root;
  let finished = 0;
  let stability = 0;
  while (finished < plan.depth) {
    const [before] = candidates;
    budget.iteration = finished + 1;
    for (let place = 0; place < root.lineCount && !budget.spent; place++) yield* root.aspire(place);
    if (budget.spent) break;
    root.sortLines();
    finished++;
    plan.onProgress?.(root.report(finished));
    stability = candidates[0] === before ? stability + 1 : 0;
    // A few plies more make sure that pruning hid no quicker win.
    const isSettled = ({ score }: Candidate): boolean => isDecisive(score) && finished >= WIN - Math.abs(score) + 3;
    if (candidates.slice(0, root.lineCount).every(isSettled) || !budget.affordsIteration(stability)) break;
    if (candidates.length === 1 && plan.timeMs < Infinity && finished >= 4) break;
  }
  return root.report(finished);
}

/** The position that is searched, with its turns from the best down. */
class Root {
  readonly budget: Budget;
  readonly candidates: Candidate[];
  readonly lineCount: number;
  private readonly state: State;
  private readonly plan: SearchPlan;
  private readonly searcher: AlphaBeta;

  constructor(state: State, plan: SearchPlan, only: readonly string[] | undefined) {
    this.state = state;
    this.plan = plan;
    this.budget = new Budget(plan);
    this.searcher = new AlphaBeta(state, this.budget, plan.memory.recall(state.tables));
    this.candidates = this.listCandidates().filter(({ turn }) => !only || only.includes(describeTurn(state, turn).uci));
    this.lineCount = Math.min(plan.lines ?? 1, this.candidates.length);
  }

  /** Finds the candidate for a place, in an aspiration window that widens until the score lies within it. */
  *aspire(place: number): Pausing<void> {
    const { score } = this.candidates[place];
    const isGuessable = this.budget.iteration >= 4 && this.plan.error === 0 && !isDecisive(score);
    let width = isGuessable ? ASPIRATION : 2 * WIN;
    let [alpha, beta] = [score - width, score + width];
    for (;;) {
      const found = yield* this.search(place, Math.max(alpha, -WIN), Math.min(beta, WIN));
      if (this.budget.spent || (found > alpha && found < beta)) return;
      width = width > 500 ? 2 * WIN : 2 * width;
      if (found <= alpha) alpha = found - width;
      else beta = found + width;
    }
  }

  /** A later line can come out above an earlier one, since each is pruned differently. */
  sortLines(): void {
    const lines = this.candidates.splice(0, this.lineCount);
    this.candidates.unshift(...lines.sort((a, b) => misjudged(b) - misjudged(a)));
  }

  report(depth: number): SearchResult {
    const { budget, plan } = this;
    const lines = this.candidates.slice(0, this.lineCount).map((candidate) => describe(this.state, candidate));
    const result = { ...lines[0], depth, nodes: budget.nodes, timeMs: Math.round(budget.elapsedMs) };
    return plan.lines === undefined ? result : { ...result, lines };
  }

  /**
   * Brings the best of the candidates from `place` on to that place, and returns its score, or the end of the window
   * that it lies beyond. If the budget runs out on the way, the best of those searched is there.
   */
  private *search(place: number, floor: number, beta: number): Pausing<number> {
    const { state, searcher, budget, candidates } = this;
    const depth = budget.iteration - 1;
    let best = floor;
    for (let at = place; at < candidates.length && best < beta; at++) {
      const candidate = candidates[at];
      // No level misjudges a forced win or loss.
      const alpha = isDecisive(best) ? best : best - candidate.error;
      const isLate = candidate.isQuiet && depth >= 3 && at - place >= 4 && !isDecisive(best);
      for (const move of candidate.turn) searcher.make(move);
      let score = alpha + 1;
      if (isLate)
        score = 0 - (yield* searcher.search(depth - (depth >= 6 && at >= 12 ? 2 : 1), -alpha - 1, 0 - alpha, 0));
      if (score > alpha && at > place) score = 0 - (yield* searcher.search(depth, -alpha - 1, 0 - alpha, 0));
      searcher.lines[candidate.turn.length].length = 0;
      if (score > alpha) score = 0 - (yield* searcher.search(depth, 0 - beta, 0 - alpha, 0));
      undoTurn(state);
      if (budget.spent) break;
      if (score <= alpha) continue;
      candidate.score = score;
      candidate.line = [...searcher.lines[candidate.turn.length]];
      best = misjudged(candidate);
      candidates.splice(place, 0, ...candidates.splice(at, 1));
    }
    return best;
  }

  /** The turns, with those that win at once first, and then those that gain the most. */
  private listCandidates(): Candidate[] {
    const { state, plan } = this;
    const { exchange } = this.searcher;
    const random = createRandom(plan.seed);
    // Sorting first makes the result depend on the position, and not on the order of the piece lists.
    const turns = listTurns(state, listLegalMoves(state)).sort((a, b) =>
      a.reduce((order, move, at) => order || move - b[at], 0),
    );
    const urgencyOf = (turn: Turn): number =>
      scoreAtOnce(state, turn) ?? (exchange.isQuiet(turn[0]) ? 0 : exchange.gainOf(turn[0]));
    return turns
      .map((turn) => ({ turn, urgency: urgencyOf(turn), lot: random() }))
      .sort((a, b) => b.urgency - a.urgency || a.lot - b.lot)
      .map(({ turn, urgency }) => ({
        turn,
        error: Math.round(random() * plan.error),
        isQuiet: urgency === 0,
        score: 0,
        line: [],
      }));
  }
}

function misjudged({ score, error }: Candidate): number {
  return isDecisive(score) ? score : score + error;
}

/** A turn's score, if a rule decides the game as soon as it is played. */
function scoreAtOnce(state: State, turn: Turn): number | undefined {
  if (!state.tables.rules.endsSuddenly) return undefined;
  const { side } = state;
  makeTurn(state, turn);
  const verdict = suddenVerdict(state);
  undoTurn(state);
  return verdict && scoreVerdict(verdict, side, 0);
}

function describe(state: State, { turn, score, line }: Candidate): SearchLine {
  const { ply } = state;
  // The line is in moves, and may stop in the middle of a turn. Only whole turns are reported.
  const turns: number[][] = [[]];
  for (const move of [...turn, ...line]) {
    turns[turns.length - 1].push(move);
    makeMove(state, move);
    if (state.step === 0) turns.push([]);
  }
  state.rewind(ply);
  const moves = turns.slice(0, -1).map((whole) => {
    const described = describeTurn(state, whole);
    makeTurn(state, whole);
    return described;
  });
  state.rewind(ply);
  return { move: moves[0], score: publicScore(score), line: moves.map(({ uci }) => uci) };
}

function publicScore(score: number): Score {
  if (!isDecisive(score)) return { centipawns: score + 0 };
  return { winIn: Math.sign(score) * Math.ceil((WIN - Math.abs(score)) / 2) };
}
