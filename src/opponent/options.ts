import { badArgument, checkCallback, checkOptions, checkWhole } from '../util/check.js';
import type { Move } from '../notation/move.js';
import { shareOf, type Clock, type Limits } from './budget.js';
import { SearchMemory } from './memory.js';
import { ENTRY_BYTES } from './table.js';

/** How good a position is for the side to move: in hundredths of a pawn, or the moves to a forced win (negative: loss). */
export type Score =
  | { readonly centipawns: number; readonly winIn?: undefined }
  | { readonly winIn: number; readonly centipawns?: undefined };

/** A move, and what a search makes of it. */
export interface SearchLine {
  readonly move: Move;
  readonly score: Score;
  /** The play that it expects, in UCI, starting with `move`. */
  readonly line: readonly string[];
}

/** What a search has found. */
export interface SearchResult extends SearchLine {
  /** If `lines` were asked for, the best moves in order, starting with this one. */
  readonly lines?: readonly SearchLine[];
  /** The plies that were searched in full. */
  readonly depth: number;
  readonly nodes: number;
  readonly timeMs: number;
}

/** The limits of a search, of which the first to be reached ends it. With none, it takes one second. */
export interface SearchOptions {
  /** `Infinity` searches until it is stopped. */
  readonly timeMs?: number;
  /** The clock of the side to move, of which it takes a fair share: less when the best move is plain. */
  readonly clock?: Clock;
  readonly depth?: number;
  /** With this as the only limit, the same seed always gives the same result. */
  readonly nodes?: number;
  /** From 1, which a child can beat, to 8, which is full strength and the default. */
  readonly level?: number;
  /** Chooses among equal moves, and the mistakes of the lower levels. 0 by default. */
  readonly seed?: number;
  /** How many of the best moves to find. Each takes about as long as the first. */
  readonly lines?: number;
  /** What earlier searches have learnt, which this one adds to. Without it, each search starts afresh. */
  readonly memory?: SearchMemory;
  /** Called after each depth. */
  readonly onProgress?: (result: SearchResult) => void;
  /** Once it is aborted, the search ends with the best move so far. */
  readonly signal?: { readonly aborted: boolean };
}

/** The strongest level. */
export const TOP_LEVEL = 8;
/** How long a search takes that is given no limit. */
export const DEFAULT_TIME_MS = 1000;
/** The greatest depth that can be asked for. */
export const MAX_DEPTH = 60;

// Each level's depth, and the most by which it misjudges a move, in hundredths of a pawn.
const LEVELS = [
  { depth: 1, error: 900 },
  { depth: 1, error: 300 },
  { depth: 2, error: 160 },
  { depth: 3, error: 90 },
  { depth: 4, error: 50 },
  { depth: 5, error: 25 },
  { depth: 7, error: 10 },
  { depth: MAX_DEPTH, error: 0 },
];

const OPTION_KEYS = ['timeMs', 'clock', 'depth', 'nodes', 'level', 'seed', 'lines', 'memory', 'onProgress', 'signal'];
const NODES_PER_MS = 500;

/** Checked options. */
export interface SearchPlan extends Limits {
  readonly error: number;
  readonly seed: number;
  readonly lines: number | undefined;
  readonly memory: SearchMemory;
  readonly onProgress: SearchOptions['onProgress'];
}

/** Checks a search's options, and fills in the rest. */
export function planSearch(options: SearchOptions): SearchPlan {
  checkOptions('options', options, OPTION_KEYS);
  const { depth, nodes, clock, level = TOP_LEVEL, seed = 0, lines, memory, onProgress, signal } = options;
  const { timeMs = (depth ?? nodes ?? clock) === undefined ? DEFAULT_TIME_MS : Infinity } = options;
  if (typeof timeMs !== 'number' || !(timeMs > 0)) throw badArgument('timeMs', 'a number above 0', timeMs);
  if (signal !== undefined && typeof signal?.aborted !== 'boolean')
    throw badArgument('signal', 'an AbortSignal', signal);
  checkCallback('onProgress', onProgress);
  const skill = LEVELS[checkWhole('level', level, 1, TOP_LEVEL) - 1];
  if (memory !== undefined && !(memory instanceof SearchMemory)) throw badArgument('memory', 'a SearchMemory', memory);
  const share = clock === undefined ? { timeMs, usualMs: Infinity } : shareOf(checkClock(clock));
  const limits = {
    timeMs: Math.min(timeMs, share.timeMs),
    usualMs: share.usualMs,
    depth: Math.min(skill.depth, depth === undefined ? MAX_DEPTH : checkWhole('depth', depth, 1, MAX_DEPTH)),
    nodes: nodes === undefined ? Infinity : checkWhole('nodes', nodes, 1),
  };
  return {
    lines: lines === undefined ? undefined : checkWhole('lines', lines, 1),
    memory: memory ?? memoryFor(limits),
    followsCaptures: level > 2,
    shouldStop: () => signal?.aborted === true,
    error: skill.error,
    seed: checkWhole('seed', seed),
    onProgress,
    ...limits,
  };
}

function checkClock(clock: Clock): Clock {
  checkOptions('clock', clock, ['remainingMs', 'incrementMs', 'movesToGo']);
  const { remainingMs, incrementMs = 0, movesToGo = 1 } = clock;
  for (const [key, time] of Object.entries({ remainingMs, incrementMs })) {
    if (typeof time !== 'number' || !(time >= 0)) throw badArgument(`clock.${key}`, 'a number of 0 or more', time);
  }
  checkWhole('clock.movesToGo', movesToGo, 1);
  return clock;
}

/** A memory that suits the work: from 256 KB to 64 MB. */
function memoryFor({ nodes, timeMs, depth }: Pick<Limits, 'nodes' | 'timeMs' | 'depth'>): SearchMemory {
  const expected = Math.min(nodes < Infinity ? nodes : timeMs * NODES_PER_MS, 8 ** depth);
  return new SearchMemory({ megabytes: Math.max(0.25, Math.min(64, (2 * expected * ENTRY_BYTES) / 2 ** 20)) });
}
