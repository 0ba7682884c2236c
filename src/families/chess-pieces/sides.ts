import { FACINGS, type Coord } from '../../grid/coord.js';
import { errorFrom, type Problem } from '../../grid/error.js';
import { squareName } from '../../grid/square-name.js';
import { listOf, plural, quote } from '../../grid/text.js';
import type { ChessPiece } from './chess_piece.js';
import { sameMovement } from './kinds.js';
import { King } from './pieces.js';

/** Throws, naming every cause, unless these pieces on a board make up the two sides of a game. */
export function checkSides(pieces: readonly ChessPiece[]): void {
  const problems: Problem[] = [];
  const report = (path: string, message: string): void => void problems.push({ path, message });

  const colors = [...new Set(pieces.map(({ color }) => color))];
  if (colors.length !== 2) {
    const found = colors.length === 0 ? 'no pieces' : `${plural(colors.length, 'colour')}, ${quoted(colors)}`;
    report('color', `a game needs two colours, but the board has ${found}`);
  }
  for (const color of colors) {
    const side = pieces.filter((piece) => piece.color === color);
    const [up, down] = FACINGS.map((facing) => side.find(({ direction }) => direction === facing));
    if (up && down) report('direction', `${quote(color)} faces both ways, with ${quoted([up.id, down.id])}`);
    const kings = side.filter((piece) => piece instanceof King).map(({ position }) => squareName(position as Coord));
    if (kings.length > 1) report('kings', `${quote(color)} has kings on ${listOf(kings)}, but may have only one`);
  }
  if (colors.length === 2 && pieces.every(({ direction }) => direction === pieces[0].direction)) {
    report('direction', `${quoted(colors)} both face ${pieces[0].direction}, but must face each other`);
  }
  const [king, ...otherKings] = pieces.filter((piece) => piece instanceof King);
  const unlike = otherKings.find((other) => !sameMovement(other, king));
  if (unlike) report('kings', `${quoted([king.id, unlike.id])} move differently, but a game has one kind of king`);

  if (problems.length > 0) throw errorFrom('impossible-position', 'The board cannot become a game', problems);
}

function quoted(texts: readonly string[]): string {
  return listOf(texts.map((text) => quote(text)));
}
