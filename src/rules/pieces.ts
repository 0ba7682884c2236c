import { betza } from '../movement/betza.js';
import { checkMovement, type Movement } from '../movement/movement.js';
import { BLACK, codeOf, SIDES, type Side } from './codes.js';
import type { FullDefinition, PieceDefinition } from './definition.js';

/** One side's piece of one type. */
export interface PieceKind {
  readonly code: number;
  readonly side: Side;
  /** Its lower-case letter. */
  readonly letter: string;
  /** How FEN writes it. */
  readonly symbol: string;
  readonly name: string;
  readonly movement: Movement;
  readonly royal: boolean;
  readonly pawn: boolean;
  readonly definition: PieceDefinition;
}

/** A definition's movement, in whichever form it was given. */
export function movementFrom(movement: Movement | string | undefined): Movement {
  return typeof movement === 'string' ? betza(movement) : checkMovement('movement', movement);
}

/** Every piece of both sides, in the order of their codes. */
export function listPieces({ pieces, royal }: FullDefinition): PieceKind[] {
  return Object.entries(pieces).flatMap(([letter, definition], index) => {
    const movement = movementFrom(definition.movement);
    return SIDES.map((side) => ({
      code: codeOf(index + 1, side),
      side,
      letter,
      symbol: side === BLACK ? letter : letter.toUpperCase(),
      name: definition.name ?? `${letter.toUpperCase()}-piece`,
      movement,
      royal: letter === royal,
      pawn: definition.pawn ?? false,
      definition,
    }));
  });
}
