import { betza } from '../movement/betza.js';
import type { Movement } from '../movement/movement.js';
import type { Variant } from '../rules/definition.js';
import { listPieces, movementFrom } from '../rules/pieces.js';
import type { Figurine, Look } from './piece-pictures.js';

const ORTHODOX: readonly (readonly [Figurine, string])[] = [
  ['pawn', 'fmWfcF'],
  ['knight', 'N'],
  ['bishop', 'B'],
  ['rook', 'R'],
  ['queen', 'Q'],
  ['king', 'K'],
];

/** How a variant's piece is drawn. Only one that moves as a chess piece does may look like it, whatever its letter. */
export function lookOf({ definition }: Variant, letter: string): Look {
  const piece = definition.pieces[letter];
  if (!piece || letter.length > 1) return { figurine: undefined, letter, crowned: false };
  const royal = definition.royal === letter;
  const gait = gaitOf(movementFrom(piece.movement));
  const alike = ORTHODOX.find(([, notation]) => gaitOf(betza(notation)) === gait)?.[0];
  // A commoner steps as a king does, but must not be taken for one.
  const figurine = alike === 'king' && !royal && piece.name !== 'king' ? undefined : alike;
  return { figurine, letter, crowned: royal && figurine !== 'king' };
}

/** How each of a variant's pieces is drawn, by letter. */
export function looksOf(variant: Variant): Readonly<Record<string, Look>> {
  return Object.fromEntries(listPieces(variant.definition).map(({ letter }) => [letter, lookOf(variant, letter)]));
}

/** How a piece that belongs to no variant is drawn. */
export function loneLook(letter: string, movement: Movement | undefined, name: string | undefined): Look {
  const alike = movement && ORTHODOX.find(([, notation]) => gaitOf(betza(notation)) === gaitOf(movement))?.[0];
  return { figurine: alike === 'king' && name !== 'king' ? undefined : alike, letter, crowned: false };
}

/** A movement as comparable text, without first moves and en passant, in which pawns differ from game to game. */
function gaitOf({ leaps }: Movement): string {
  const usual = leaps.filter(({ firstMove }) => !firstMove);
  return usual
    .map(({ dx, dy, range, mode, passage }) => [dx, dy, range, mode, passage].join())
    .sort()
    .join(' ');
}
