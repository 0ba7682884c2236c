export type { Coord, Facing, Size } from './grid/coord.js';
export { PieceworkError, type ErrorCode, type Problem } from './grid/error.js';
export { createRandom, type SeededRandom } from './grid/random.js';
export { parseSquare, squareName } from './grid/square-name.js';

export { betza } from './movement/betza.js';
export { leap, ride, slide, step, union } from './movement/builders.js';
export type { LeapOptions, RideOptions, SlideOptions, StepOptions } from './movement/builders.js';
export { describeMovement } from './movement/describe.js';
export { destinations, type DestinationOptions, type Occupant } from './movement/destinations.js';
export type { Direction, Directions } from './movement/directions.js';
export type { Leap, Mode, Movement, Passage } from './movement/movement.js';
export { toBetza } from './movement/to-betza.js';
