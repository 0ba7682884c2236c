import type { Game } from '../game/game.js';
import { squareName } from '../grid/square-name.js';
import { symbolOf, viewOf, type BoardOptions } from './board-view.js';
import { textGrid } from './text-grid.js';

/** A game's board in plain text, with white's pieces in upper case. Highlights are bracketed, and arrows listed below. */
export function boardText(game: Game, options: BoardOptions = {}): string {
  const { labels, highlights, arrows, orient } = viewOf(game, options);
  const symbols = new Map(game.pieces().map((piece) => [piece.square, symbolOf(piece)]));
  const marked = new Set(highlights.map((square) => squareName(square)));
  // Cells are aligned on the right, so the others need a space where a closing bracket would be.
  const gap = marked.size > 0 ? ' ' : '';
  const cell = (x: number, y: number): string => {
    const square = squareName(orient([x, y]));
    const symbol = symbols.get(square) ?? '.';
    return marked.has(square) ? `[${symbol}]` : symbol + gap;
  };
  const grid = textGrid(game.size, cell, { ...labels, column: (x) => labels.column(x) + gap });
  const listed = arrows.map(([from, to]) => `${squareName(from)} -> ${squareName(to)}`);
  return listed.length === 0 ? grid : `${grid}\n\nArrows: ${listed.join(', ')}`;
}
