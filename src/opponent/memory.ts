import type { Side } from '../compile/codes.js';
import type { Tables } from '../compile/tables.js';
import { badArgument, checkOptions } from '../util/check.js';
import { History } from './ordering.js';
import { ENTRY_BYTES, TranspositionTable } from './table.js';
import { weightsOf } from './weights.js';

/** The size of a memory's table, unless another is asked for, and the largest that can be. */
export const DEFAULT_MEGABYTES = 16;
export const MAX_MEGABYTES = 1024;

const CORRECTIONS = 1 << 13;
const MAX_CORRECTION = 120;

/** Correction history: how far searches have found the evaluation to be off, in positions with the same pawns. */
export class Corrections {
  /** In 256ths. */
  private readonly errors = new Int32Array(CORRECTIONS);

  of(pawnKey: number, side: Side): number {
    return this.errors[((pawnKey << 1) | side) & (CORRECTIONS - 1)] >> 8;
  }

  /** Learns of an error that is left after the correction. A deeper search counts for more. */
  learn(pawnKey: number, side: Side, error: number, depth: number): void {
    const at = ((pawnKey << 1) | side) & (CORRECTIONS - 1);
    const change = Math.max(-MAX_CORRECTION, Math.min(error, MAX_CORRECTION)) * Math.min(2 * depth, 16);
    this.errors[at] = Math.max(-MAX_CORRECTION << 8, Math.min(this.errors[at] + change, MAX_CORRECTION << 8));
  }
}

/** What a search learns, about one variant. */
export interface Learning {
  readonly tables: Tables;
  readonly table: TranspositionTable;
  readonly history: History;
  readonly corrections: Corrections;
}

/** What searches have learnt. Give the same one to each search of a game, and each starts where the last left off. */
export class SearchMemory {
  /** The most that its transposition table takes. */
  readonly megabytes: number;
  #learning: Learning | undefined;

  /** `megabytes` is 16 by default, and at most 1,024. */
  constructor(options: { readonly megabytes?: number } = {}) {
    checkOptions('options', options, ['megabytes']);
    const { megabytes = DEFAULT_MEGABYTES } = options;
    if (typeof megabytes !== 'number' || !(megabytes > 0 && megabytes <= MAX_MEGABYTES)) {
      throw badArgument('megabytes', `a number above 0, up to the limit of ${MAX_MEGABYTES}`, megabytes);
    }
    this.megabytes = megabytes;
  }

  /** Forgets everything, as for a new game. A search of another variant does so too. */
  clear(): void {
    this.#learning = undefined;
  }

  /** @internal */
  recall(tables: Tables): Learning {
    if (this.#learning?.tables !== tables) {
      const bits = Math.max(0, Math.floor(Math.log2((this.megabytes * 2 ** 20) / ENTRY_BYTES)));
      const history = new History(weightsOf(tables));
      this.#learning = { tables, table: new TranspositionTable(bits), history, corrections: new Corrections() };
    }
    return this.#learning;
  }
}
