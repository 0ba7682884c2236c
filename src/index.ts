export type { Coord, Facing, Size } from './board/coord.js';
export type { BoardShape, HexLayout } from './board/grid.js';
export { PieceworkError, type ErrorCode, type Problem, type RefusalCode } from './util/error.js';
export { createRandom, type SeededRandom } from './util/random.js';
export { parseSquare, squareName } from './board/square-name.js';

export { betza } from './movement/betza.js';
export { bend, leap, ride, slide, step, union } from './movement/builders.js';
export type { BendOptions, LeapOptions, RideOptions, SlideOptions, StepOptions } from './movement/builders.js';
export { describeMovement } from './movement/describe.js';
export { destinations, type DestinationOptions, type Occupant } from './movement/destinations.js';
export type { Direction, Directions, HexDirection } from './movement/directions.js';
export { listFairyPieces, type NamedMovement } from './movement/fairy-pieces.js';
export type { Curve, Leap, Leg, Mode, Movement, Passage } from './movement/movement.js';
export { toBetza } from './movement/to-betza.js';

export type { GroundOptions } from './routes/ground.js';
export { reach, route, type Reached, type ReachOptions, type Route, type RouteOptions } from './routes/route.js';
export { inRange, lineOfSight, visible } from './routes/sight.js';
export type { Distance, LineOfSightOptions, RangeOptions, SightOptions } from './routes/sight.js';

export type { CastlingStyle } from './notation/fen-castling.js';
export { Game, type GameOptions, type MoveInput, type PlacedPiece } from './game/game.js';
export type { MoveSquares } from './game/move-squares.js';
export { Setup } from './game/setup.js';
export { canWin } from './game/can-win.js';
export { destinationMap, detailedHistory, placementOf, positionHash, type PlayedMove } from './game/views.js';
export type { Move } from './notation/move.js';
export type { CountedDraw, Outcome, Reason } from './game/outcome.js';
export { describeCounters, describeOutcome, describeRules, listRules, rulesOf } from './variants/describe.js';
export type { RuleDescription, RuleInUse } from './variants/describe.js';
export { describeKeys, type KeyDescription } from './variants/describe-keys.js';
export { perft } from './game/perft.js';
export { MoveError, type Refusal } from './game/refusals/refusal.js';

export type {
  CastlingDefinition,
  Color,
  PerSide,
  PieceDefinition,
  PromotionDefinition,
  Region,
  Result,
  RuleOptions,
  ZonePromotionDefinition,
} from './compile/definition.js';
export type { LookDefinition, Picture } from './compile/look.js';
export type * from './rules/definition.js';
export { regionSquares } from './compile/geometry.js';
export { chess } from './variants/catalogue/chess.js';
export { defineVariant, type DefineOptions } from './variants/define.js';
export { findVariant, listVariantGroups, listVariants, type VariantGroup } from './variants/find.js';
export { parseVariantJson, toVariantJson } from './formats/json/variant-file.js';
export { parseVariantsIni, type VariantsIni } from './formats/ini/index.js';
