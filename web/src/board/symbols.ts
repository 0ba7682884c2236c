// Pieces as FEN writes them, which is how `placementOf` and `Setup` give them: `P`, `+p`, `Q~`, or `*` for a wall.
import type { Color, Variant } from 'piecework';
import { withSideNames } from 'piecework/render';
import { nameOf } from '../play/names';
import type { BoardPiece } from './model';
import { pictureIn } from './pictures';

/** Whose piece a symbol stands for. A wall, or an empty square, is nobody's. */
export function ownerOf(symbol: string | undefined = ''): Color | undefined {
  return /[A-Z]/.test(symbol) ? 'white' : /[a-z]/.test(symbol) ? 'black' : undefined;
}

/** A symbol's letter, as a `Move` has it. */
export function letterOf(symbol: string): string {
  return symbol.toLowerCase().replace('~', '');
}

/** How a symbol is shown in a variant, in that game's own words. */
export function pieceFor(variant: Variant, symbol: string, movable: boolean): BoardPiece {
  const [color, letter, promoted] = [ownerOf(symbol), letterOf(symbol), symbol.endsWith('~')];
  const { walls = 'block' } = variant.definition.look ?? {};
  const wall = walls === 'block' ? 'wall' : walls;
  const label = color
    ? `${withSideNames(variant, color)} ${promoted ? 'promoted ' : ''}${nameOf(variant, letter)}`
    : wall;
  return { picture: pictureIn(variant, letter, color ?? 'white'), label, movable, promoted };
}

/** A board's pieces, from the symbols on its squares. */
export function piecesFor(
  variant: Variant,
  placement: ReadonlyMap<string, string>,
  isMovable: (symbol: string) => boolean,
): Map<string, BoardPiece> {
  return new Map([...placement].map(([square, symbol]) => [square, pieceFor(variant, symbol, isMovable(symbol))]));
}
