import type { FlexibleDirection } from './frame.js';

/** A piece that goes up and down as well as left and right. */
export interface Flexible {
  // A property, because the compiler compares methods loosely and would let a left-or-right `move` pass for this one.
  /** Goes in any of the four directions, and returns whether it did. */
  readonly move: (direction: FlexibleDirection) => boolean;
}

/** The two directions that flexible pieces add. Going up lowers `j`. */
export const Flexible = Object.freeze({ UP: 'UP', DOWN: 'DOWN' } as const);
