import { pieceSvg, type PieceToDraw } from 'piecework/render';
import type { Color, Variant } from 'piecework';
import { useContext, type CSSProperties, type ReactNode } from 'react';
import { SparePiece, type PieceRenderObject } from 'react-chessboard';
import { svgUrl } from '../ui/files';
import { SlideContext } from './model';

/** What react-chessboard draws for each type that `pieceTypeOf` has handed out. */
export const PIECE_TYPES: PieceRenderObject = {};

const types = new Map<string, string>();
const sources = new Map<string, string>();
const pictures = new WeakMap<Variant, Map<string, string>>();

/** The source of a lone piece's image. */
export function pictureOf(piece: PieceToDraw): string {
  return svgUrl(pieceSvg(piece));
}

/** The source of the image of a variant's piece. */
export function pictureIn(variant: Variant, letter: string, color: Color): string {
  const known = pictures.get(variant) ?? new Map<string, string>();
  const picture = known.get(color + letter) ?? pictureOf({ variant, letter, color });
  pictures.set(variant, known.set(color + letter, picture));
  return picture;
}

/** react-chessboard's name for a picture. A piece beside the board also has a `source`, by which its drags are known. */
export function pieceTypeOf(picture: string, source = ''): string {
  const known = types.get(source + picture);
  if (known) return known;
  const type = `type-${types.size}`;
  types.set(source + picture, type);
  sources.set(type, source);
  PIECE_TYPES[type] = (props) => <Picture picture={picture} square={props?.square} />;
  return type;
}

/** Where a drag began: a square, or the source of a piece beside the board. */
export function sourceOf(squareOrType: string): string {
  return sources.get(squareOrType) ?? squareOrType;
}

/** A piece beside the board that can be dragged on to it. */
export function Spare({ picture, source }: { picture: string; source: string }): ReactNode {
  return <SparePiece pieceType={pieceTypeOf(picture, source)} />;
}

function Picture({ picture, square }: { picture: string; square?: string }): ReactNode {
  const slide = useContext(SlideContext);
  // react-chessboard's own animation reads only one digit of a rank.
  const offset = slide && slide.to === square ? slide.offset : undefined;
  const style = offset && ({ '--dx': offset[0], '--dy': offset[1] } as CSSProperties);
  return (
    <img
      ref={leaveTabOrder}
      className={offset ? 'piece sliding' : 'piece'}
      style={style}
      src={picture}
      alt=""
      draggable={false}
    />
  );
}

/** react-chessboard makes every piece a nameless button. The board has one stop for the keyboard instead. */
function leaveTabOrder(image: HTMLElement | null): void {
  const handle = image?.closest('[aria-roledescription="draggable"]');
  for (const name of ['tabindex', 'role', 'aria-roledescription', 'aria-describedby']) handle?.removeAttribute(name);
}
