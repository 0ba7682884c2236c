import type { Color, Variant } from 'piecework';
import { pieceSvg, type PieceToDraw } from 'piecework/render';
import { svgUrl } from '../ui/files';

const pictures = new WeakMap<Variant, Map<string, string>>();

/** The source of a lone piece's image. */
export function pictureOf(piece: PieceToDraw): string {
  return svgUrl(pieceSvg(piece));
}

/** The source of the image of a variant's piece, or with `*` of its wall. */
export function pictureIn(variant: Variant, letter: string, color: Color): string {
  const known = pictures.get(variant) ?? new Map<string, string>();
  const picture = known.get(color + letter) ?? pictureOf({ variant, letter, color });
  pictures.set(variant, known.set(color + letter, picture));
  return picture;
}
