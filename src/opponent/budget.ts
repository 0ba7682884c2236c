/** The limits of one search. */
export interface Limits {
  readonly timeMs: number;
  readonly depth: number;
  readonly nodes: number;
  /** Whether exchanges are played out at the end of each line. Without that, play is as careless as a beginner's. */
  readonly followsCaptures: boolean;
  readonly shouldStop: () => boolean;
}

// Reading the clock is cheap beside a node, and on a large board a node is slow.
const NODES_PER_LOOK = 32;
const NODES_PER_PAUSE = 256;
// The share of the time that is used, leaving the rest for reporting.
const TIME_SHARE = 0.96;
const NODES_PER_MS = 500;

/** Counts a search's work, and says when to stop. */
export class Budget {
  nodes = 0;
  /** Once true, it stays true. */
  spent = false;
  /** The depth of the present iteration. */
  iteration = 0;
  readonly followsCaptures: boolean;
  /** A size for the transposition table that suits the work: from 256 KB to 64 MB. */
  readonly tableBits: number;
  private readonly limits: Limits;
  private readonly started = performance.now();
  private nextPause = NODES_PER_PAUSE;

  constructor(limits: Limits) {
    this.limits = limits;
    this.followsCaptures = limits.followsCaptures;
    const expected = Math.min(limits.nodes < Infinity ? limits.nodes : limits.timeMs * NODES_PER_MS, 8 ** limits.depth);
    this.tableBits = Math.max(14, Math.min(22, Math.ceil(Math.log2(expected + 1))));
  }

  get elapsedMs(): number {
    return performance.now() - this.started;
  }

  /** Counts a node, and returns whether the budget is spent. */
  spend(): boolean {
    if (this.spent || this.nodes >= this.limits.nodes) return (this.spent = true);
    if (++this.nodes % NODES_PER_LOOK === 0) {
      this.spent = this.elapsedMs >= this.limits.timeMs * TIME_SHARE || this.limits.shouldStop();
    }
    return this.spent;
  }

  /** Whether it is time to let other work run. It goes by nodes, so pauses change no result. */
  wantsPause(): boolean {
    if (this.nodes < this.nextPause) return false;
    this.nextPause = this.nodes + NODES_PER_PAUSE;
    return true;
  }
}
