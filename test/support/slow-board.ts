// Boards for the slow game: maps from the names of squares to symbols such as `P`, `+p` and `Q~`.
import { parseSquare, squareName } from 'piecework';

export const WALL = '*';
export const other = (color) => (color === 'white' ? 'black' : 'white');
export const colorOf = (symbol) => (symbol === WALL ? undefined : symbol === symbol.toUpperCase() ? 'white' : 'black');
export const symbolOf = (letter, color) => (color === 'white' ? letter.toUpperCase() : letter);
export const forColor = (value, color) => (typeof value === 'object' ? value[color] : value);
export const hops = ({ passage }) => passage === 'cannon' || passage === 'grasshopper';
export const fileOf = (square) => parseSquare(square)[0];
export const rankOf = (square) => parseSquare(square)[1];
export const span = (...ends) =>
  Array.from({ length: Math.max(...ends) - Math.min(...ends) + 1 }, (_, at) => Math.min(...ends) + at);

/** A FEN's pieces, as a map from the names of squares to symbols. */
export function boardOf(fen) {
  const board = new Map();
  const rows = fen.split(/[ []/)[0].split('/').reverse();
  rows.forEach((row, y) => {
    let x = 0;
    for (const [token] of row.matchAll(/\d+|\+?.~?/g)) {
      if (/\d/.test(token)) x += Number(token);
      else board.set(squareName([x++, y]), token);
    }
  });
  return board;
}

/** A copy of a board with some squares changed, in order. `undefined` empties a square. */
export function changed(board, ...changes) {
  const copy = new Map(board);
  for (const [square, symbol] of changes) {
    if (symbol) copy.set(square, symbol);
    else copy.delete(square);
  }
  return copy;
}

export const lettersOf = (text) => text?.match(/\+?[a-z]/g) ?? [];

/** The symbols in a FEN's hands, sorted. */
export const handsOf = (fen) => [...(/\[(.*)\]/.exec(fen)?.[1] ?? '')].sort();

export const areNeighbours = (one, another) =>
  Math.max(Math.abs(fileOf(one) - fileOf(another)), Math.abs(rankOf(one) - rankOf(another))) === 1;

/** The name of the square some files and ranks away, which may be off the board. */
export const shifted = (square, dx, dy) => String.fromCharCode(97 + fileOf(square) + dx) + (rankOf(square) + dy + 1);
