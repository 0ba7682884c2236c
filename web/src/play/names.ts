import {
  betza,
  describeOutcome,
  type Game,
  type Move,
  type Movement,
  type PieceDefinition,
  type Variant,
} from 'piecework';
import type { PgnResult } from 'piecework/pgn';
import { capitalise } from '../ui/words';

/** The definition of a variant's piece, or of a promoted form such as `+p`. */
export function pieceIn({ definition }: Variant, letter: string): PieceDefinition {
  if (letter.length === 1) return definition.pieces[letter];
  const { promoted = {} } = definition.pieces[letter[1]];
  return typeof promoted === 'string' ? definition.pieces[promoted] : promoted;
}

/** What a variant's piece is called. */
export function nameOf(variant: Variant, letter: string): string {
  const usual = letter.length > 1 ? `promoted ${nameOf(variant, letter[1])}` : `${letter.toUpperCase()}-piece`;
  return pieceIn(variant, letter).name ?? usual;
}

/** A definition's movement, however it is written. */
export function movementOf({ movement = { leaps: [] } }: Pick<PieceDefinition, 'movement'>): Movement {
  return typeof movement === 'string' ? betza(movement) : movement;
}

/** A move in words, for screen readers. */
export function describeMove(
  variant: Variant,
  { color, piece, from, to, captured, promotion, castling }: Move,
): string {
  if (piece === '') return `${capitalise(color)} passes.`;
  if (castling) return `${capitalise(color)} castles ${castling}.`;
  const way = from ? `${from} to ${to}` : `dropped on ${to}`;
  const taking = captured ? `, takes ${nameOf(variant, captured)}` : '';
  const becoming = promotion ? `, promotes to ${nameOf(variant, promotion)}` : '';
  return `${capitalise(color)} ${nameOf(variant, piece)} ${way}${taking}${becoming}.`;
}

/** How a game has ended, by the rules or by its recorded result, if it has. */
export function endingOf(game: Game, result: PgnResult): string | undefined {
  const outcome = game.outcome();
  if (outcome) return describeOutcome(outcome);
  const claimed = result === '1/2-1/2' ? game.claimableDraws().at(0) : undefined;
  if (claimed) return describeOutcome({ winner: null, reason: claimed });
  return { '1-0': 'White has won.', '0-1': 'Black has won.', '1/2-1/2': 'The game was drawn.', '*': undefined }[result];
}
