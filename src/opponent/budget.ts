/** The limits of one search. */
export interface Limits {
  readonly timeMs: number;
  /** On a clock, the time that a move should take on average. `timeMs` is then the most. */
  readonly usualMs: number;
  readonly depth: number;
  readonly nodes: number;
  /** Whether exchanges are played out at the end of each line. Without that, play is as careless as a beginner's. */
  readonly followsCaptures: boolean;
  readonly shouldStop: () => boolean;
}

/** What is left on the clock of the side to move. */
export interface Clock {
  readonly remainingMs: number;
  /** What each move adds. */
  readonly incrementMs?: number;
  /** The moves until more time is given. Without it, the time must last the game. */
  readonly movesToGo?: number;
}

// Reading the clock is cheap beside a node, and on a large board a node is slow.
const NODES_PER_LOOK = 32;
const NODES_PER_PAUSE = 256;
// The share of the time that is used, leaving the rest for reporting.
const TIME_SHARE = 0.96;
const MOVES_EXPECTED = 24;

/** A move's share of a clock. */
export function shareOf({ remainingMs, incrementMs = 0, movesToGo }: Clock): Pick<Limits, 'timeMs' | 'usualMs'> {
  const even = remainingMs / Math.min(movesToGo ?? Infinity, MOVES_EXPECTED) + 0.8 * incrementMs;
  const timeMs = Math.max(1, Math.min(3 * even, 0.7 * remainingMs));
  return { timeMs, usualMs: Math.min(even, timeMs) };
}

/** Counts a search's work, and says when to stop. */
export class Budget {
  nodes = 0;
  /** Once true, it stays true. */
  spent = false;
  /** The depth of the present iteration. */
  iteration = 0;
  readonly followsCaptures: boolean;
  private readonly limits: Limits;
  private readonly maxNodes: number;
  private readonly started = performance.now();
  private nextPause = NODES_PER_PAUSE;

  constructor(limits: Limits) {
    this.limits = limits;
    this.maxNodes = limits.nodes;
    this.followsCaptures = limits.followsCaptures;
  }

  get elapsedMs(): number {
    return performance.now() - this.started;
  }

  /** Counts a node, and returns whether the budget is spent. */
  spend(): boolean {
    if (this.spent || this.nodes >= this.maxNodes) return (this.spent = true);
    if (++this.nodes % NODES_PER_LOOK === 0) this.spent = this.isOver();
    return this.spent;
  }

  /** On a clock, whether another iteration is worth its time, given for how many the best move has stayed the same. */
  affordsIteration(stability: number): boolean {
    return this.elapsedMs < this.limits.usualMs * Math.max(0.4, 1 - 0.15 * stability);
  }

  /** Whether it is time to let other work run. It goes by nodes, so pauses change no result. */
  wantsPause(): boolean {
    if (this.nodes < this.nextPause) return false;
    this.nextPause = this.nodes + NODES_PER_PAUSE;
    return true;
  }

  private isOver(): boolean {
    return this.elapsedMs >= this.limits.timeMs * TIME_SHARE || this.limits.shouldStop();
  }
}
