import {
  betza,
  describeOutcome,
  findVariant,
  PieceworkError,
  type Color,
  type Game,
  type Move,
  type Movement,
  type PieceDefinition,
  type Variant,
} from 'piecework';
import type { PgnGame } from 'piecework/pgn';
import { boardLayout, withSideNames } from 'piecework/render';
import { messageOf } from '../state/messages';
import { capitalise, otherThan } from '../ui/words';

/** The definition of a variant's piece, or of a promoted form such as `+p`. */
export function pieceIn({ definition }: Variant, letter: string): PieceDefinition {
  if (letter.length === 1) return definition.pieces[letter];
  const { promoted = {} } = definition.pieces[letter[1]];
  return typeof promoted === 'string' ? definition.pieces[promoted] : promoted;
}

/** The letters of a variant's pieces, with their promoted forms. */
export function lettersOf({ definition }: Variant): string[] {
  return Object.entries(definition.pieces).flatMap(([letter, { promoted }]) =>
    promoted ? [letter, `+${letter}`] : [letter],
  );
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

/** What a game's players call a side: `White`, `Red`, `Sente`. */
export function sideName(variant: Variant, color: Color): string {
  return withSideNames(variant, capitalise(color));
}

/** The name that a record gives to a side's player, if it gives one. */
export function recordedName({ variant, tags }: PgnGame, color: Color): string | undefined {
  // In records of checkers, the player who moves first is Black.
  const name = tags.get(variant === findVariant('checkers') ? sideName(variant, color) : capitalise(color));
  return name && name !== '?' ? name : undefined;
}

/** Some squares as a game's players call them, which in draughts is by their numbers. */
export function squareNames(variant: Variant, squares: readonly string[]): string[] {
  const numbers = new Map(boardLayout({ variant }).cells.map(({ name, number }) => [name, number]));
  return squares.map((square) => String(numbers.get(square) ?? square));
}

/** A move in words, for screen readers. */
export function describeMove(
  variant: Variant,
  { color, piece, from, to, captured, promotion, castling }: Move,
): string {
  const side = sideName(variant, color);
  if (piece === '') return to ? `${side} plays on ${to}.` : `${side} passes.`;
  if (castling) return `${side} castles ${castling}.`;
  const way = from ? squareNames(variant, [from, to]).join(' to ') : `dropped on ${to}`;
  const taking = captured ? `, takes ${nameOf(variant, captured)}` : '';
  const becoming = promotion ? `, promotes to ${nameOf(variant, promotion)}` : '';
  return `${side} ${nameOf(variant, piece)} ${way}${taking}${becoming}.`;
}

const MAX_LISTED_FAULTS = 3;

/** Why a FEN was refused. One of another game has a fault in nearly every rank, and the first tells enough. */
export function fenFault({ title }: Variant, error: unknown): string {
  const problems = error instanceof PieceworkError && error.code === 'invalid-fen' ? error.problems : [];
  if (problems.length <= MAX_LISTED_FAULTS) return messageOf(error);
  return `That is not a FEN for ${title}: ${problems[0].message}. It has ${problems.length - 1} more faults.`;
}

/** The Termination tags that say why a game has ended, where its board does not. */
export const TERMINATIONS = { time: 'time forfeit', resignation: 'resignation' } as const;

/** Whether a record's last side to move ran out of time. */
export function hasFlagged({ result, tags }: PgnGame): boolean {
  return result !== '*' && tags.get('Termination')?.toLowerCase() === TERMINATIONS.time;
}

/** How a game has ended, if it has: by the rules or, given the record that it is the end of, by that one's result. */
export function endingOf(game: Game, record?: PgnGame): string | undefined {
  const outcome = game.outcome();
  const words = outcome ? describeOutcome(outcome) : record && describeResult(game, record);
  return words && withSideNames(game.variant, words);
}

function describeResult(game: Game, record: PgnGame): string | undefined {
  const { result, tags } = record;
  if (result === '*') return undefined;
  if (result === '1/2-1/2') {
    if (hasFlagged(record)) return `Draw: time is up, but ${capitalise(otherThan(game.turn))} could not have won.`;
    const claimed = game.claimableDraws().at(0);
    return claimed ? describeOutcome({ winner: null, reason: claimed }) : 'The game was drawn.';
  }
  const [winner, loser] = result === '1-0' ? ['White', 'Black'] : ['Black', 'White'];
  if (hasFlagged(record)) return `${winner} wins: ${loser} is out of time.`;
  return tags.get('Termination') === TERMINATIONS.resignation
    ? `${winner} wins: ${loser} resigned.`
    : `${winner} has won.`;
}
