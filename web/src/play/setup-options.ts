// What the editor can offer in a variant. A `Setup` refuses what the rules lack, so each thing is tried on one.

import { Setup, type Color, type Variant } from 'piecework';
import { boardLayout } from 'piecework/render';
import { ownerOf } from '../board/symbols';
import { lettersOf } from './names';

/** A right to castle whose king and rook are in place. */
export interface CastlingRight {
  readonly color: Color;
  readonly wing: 'kingside' | 'queenside';
  readonly holds: boolean;
  /** All the rights as FEN writes them, with this one given or taken away. */
  readonly toggled: string;
}

function isTaken(change: () => unknown): boolean {
  try {
    change();
    return true;
  } catch {
    return false;
  }
}

/** Whatever can stand on a variant's board, as FEN writes it: the first mover's pieces, the second's, and a wall. */
export function symbolsIn(variant: Variant): string[] {
  const setup = new Setup(variant);
  const [{ name }] = boardLayout({ variant }).cells;
  const letters = lettersOf(variant);
  const black = [...letters, ...letters.map((letter) => `${letter}~`)];
  const isKept = (symbol: string): boolean => isTaken(() => setup.put(name, symbol)) && setup.at(name) === symbol;
  return [...black.map((symbol) => symbol.toUpperCase()), ...black, '*'].filter(isKept);
}

/** The pieces that a hand can hold. */
export function holdableIn(variant: Variant): string[] {
  const setup = new Setup(variant);
  return symbolsIn(variant).filter((symbol) => isTaken(() => setup.setHand(symbol, 0)));
}

/** The rights to castle that a position could have. */
export function castlingRights(setup: Setup): CastlingRight[] {
  const trial = new Setup(setup.variant, setup.fen());
  const held = setup.castling.replace('-', '');
  return [...'KQkq'].flatMap((right) => {
    if (!isTaken(() => trial.setCastling(right)) || trial.castling === '-') return [];
    // Where rooks may start anywhere, FEN may name their files instead.
    const letter = trial.castling;
    const holds = held.includes(letter);
    const wing = right.toLowerCase() === 'k' ? 'kingside' : 'queenside';
    return { color: ownerOf(right) as Color, wing, holds, toggled: holds ? held.replace(letter, '') : held + letter };
  });
}

/** Those of some squares that a piece could just have passed in a double step, and the one that the position names. */
export function passableSquares(setup: Setup, squares: readonly string[]): string[] {
  const trial = new Setup(setup.variant, setup.fen());
  const isPassable = (square: string): boolean =>
    !trial
      .setEnPassant(square)
      .problems()
      .some(({ path }) => path === 'en passant');
  return squares.filter((square) => square === setup.enPassant || (!setup.at(square) && isPassable(square)));
}
