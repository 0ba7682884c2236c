import { badArgument, checkOneOf, checkOptions, checkText } from '../util/check.js';
import { checkMovement, type Movement } from '../movement/movement.js';
import type { Color } from '../compile/definition.js';
import type { Variant } from '../rules/definition.js';
import { isVariant } from '../game/variant.js';
import { loneLook, looksOf, paintOf } from './piece-look.js';
import { piecePicture, WALL_FILL, wallPicture, type Look } from './piece-pictures.js';
import { element } from './svg.js';

/** The piece that `pieceSvg` draws: one of a variant's, or a lone one. */
export interface PieceToDraw {
  /** Its lower-case letter, with a `+` before a promoted form's, or `*` for a wall. */
  readonly letter: string;
  readonly color: Color;
  /** The variant that it belongs to, which then decides its movement, its name and the style of its set. */
  readonly variant?: Variant;
  /** How a lone piece moves. */
  readonly movement?: Movement;
  /** What a lone piece is called. */
  readonly name?: string;
  /** Allowed so that a `PlacedPiece` can be passed. It does not change the picture. */
  readonly square?: string;
}

/** One piece as a square SVG document that scales to any size, has a transparent background and needs no font. */
export function pieceSvg(piece: PieceToDraw): string {
  checkOptions('piece', piece, ['letter', 'color', 'variant', 'movement', 'name', 'square']);
  const color = checkOneOf<Color>('color', piece.color, ['white', 'black']);
  const frame = { xmlns: 'http://www.w3.org/2000/svg', viewBox: '-20 -20 40 40' };
  const { letter, variant } = piece;
  if (variant !== undefined && !isVariant(variant)) {
    throw badArgument('variant', 'a Variant, such as chess or what findVariant or defineVariant returns', variant);
  }
  const picture =
    letter === '*'
      ? element('g', { fill: WALL_FILL }, [wallPicture(variant?.definition.look?.walls)])
      : piecePicture(checkedLook(piece), variant ? paintOf(variant, color) : color);
  return `${element('svg', frame, [picture])}\n`;
}

function checkedLook({ letter, variant, movement, name }: PieceToDraw): Look {
  if (name !== undefined) checkText('name', name);
  if (variant === undefined) {
    if (typeof letter !== 'string' || !/^\+?[a-z]$/i.test(letter)) {
      throw badArgument('letter', "a letter from a to z, such as 'n' or '+p'", letter);
    }
    const checked = movement === undefined ? undefined : checkMovement('movement', movement);
    return loneLook(letter.toLowerCase(), checked, name);
  }
  if (movement !== undefined) throw badArgument('movement', 'left out when there is a variant', movement);
  const looks = looksOf(variant);
  return looks[checkOneOf('letter', typeof letter === 'string' ? letter.toLowerCase() : letter, Object.keys(looks))];
}
