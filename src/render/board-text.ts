import { nameOnGrid } from '../board/shapes.js';
import { COLORS } from '../compile/codes.js';
import type { Color } from '../compile/definition.js';
import type { Game } from '../game/game.js';
import type { Variant } from '../rules/definition.js';
import { capitalise } from '../util/text.js';
import { placementOf } from '../game/views.js';
import { checksText, gridOfGame, hasHands, numbersOf, viewOf, type BoardOptions } from './board-view.js';
import { joinNotes, type Cell, type Layout } from './layout.js';
import { looksOf, paintOf, setOf } from './piece-look.js';
import { withSideNames } from './sides.js';
import { textCells, type EdgeNames } from './text-cells.js';

/** A game's board in plain text, with pieces as FEN writes them, or stones as x and o. What else there is to know is listed below. */
export function boardText(game: Game, options: BoardOptions = {}): string {
  return boardTextWith(game, options);
}

/** The same, with other names along its edges. */
export function boardTextWith(game: Game, options: BoardOptions, names?: EdgeNames): string {
  const { layout, highlights, arrows } = viewOf(game, options);
  const symbols = textSymbolsOf(game);
  const numbers = numbersOf(game);
  const marked = new Set(highlights.map((square) => nameOnGrid(layout.grid, square)));
  // Cells are aligned on the right, so the others need a space where a closing bracket or a `~` would be.
  const gap = marked.size > 0 || [...symbols.values()].some((symbol) => symbol.endsWith('~')) ? ' ' : '';
  const cell = ({ name }: Cell): string => {
    const symbol = symbols.get(name) ?? (numbers.size === 0 || numbers.has(name) ? '.' : ' ');
    return marked.has(name) ? `[${symbol}]` : symbol + (symbol.endsWith('~') ? '' : gap);
  };
  const rows = textCells(layout, cell, { gap, names }).split('\n');
  const width = Math.max(...rows.map((row) => row.length)) + gap.length;
  const key = numberKey(game, layout);
  const grid = rows.map((row, at) => (row.padEnd(width) + (key[at] ?? '')).trimEnd()).join('\n');
  const listed = arrows.map((ends) => ends.map((end) => nameOnGrid(layout.grid, end)).join(' -> '));
  const notes = [...notesUnder(game), ...(listed.length > 0 ? [`Arrows: ${listed.join(', ')}`] : [])];
  return notes.length === 0 ? grid : [grid, '', ...notes].join('\n');
}

/** What text shows on each square that is not empty, by name. */
export function textSymbolsOf(game: Game): Map<string, string> {
  const symbols = placementOf(game);
  if (!hasPlainStones(game.variant)) return symbols;
  for (const { square, letter, color } of game.pieces()) symbols.set(square, symbolFor(game.variant, letter, color));
  return symbols;
}

/** Where squares have numbers, a map of them to stand beside the board, line by line. */
export function numberKey(game: Game, layout: Layout): string[] {
  const numbers = numbersOf(game);
  if (numbers.size === 0) return [];
  const numberOf = (name: string): string => String(numbers.get(name) ?? '');
  const map = layout.grid.shape.hexagons ? textCells(layout, ({ name }) => numberOf(name)).split('\n') : undefined;
  const [width, height] = game.size;
  const room = String(numbers.size).length;
  const cell = (x: number, y: number): string =>
    numberOf(nameOnGrid(layout.grid, layout.squareAt(x, y))).padStart(room);
  const rows = Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, x) => cell(x, height - 1 - row)).join(''),
  );
  return (map ?? (layout.isJoined(1) ? ['', ...rows] : rows)).map((row) => `     ${row}`);
}

/** What a board does not show, where the game has it: joined edges, what the symbols mean, the hands, and the checks to give. */
export function notesUnder(game: Game): string[] {
  const { variant } = game;
  const { walls = 'block' } = variant.definition.look ?? {};
  return [
    ...joinNotes(gridOfGame(game)),
    ...(hasPlainStones(variant) ? [COLORS.map((color) => legendFor(variant, color)).join('   ')] : []),
    ...(walls !== 'block' && game.walls().length > 0 ? [`${capitalise(walls)}: *`] : []),
    ...(hasHands(game) ? COLORS.map((color) => handText(game, color)) : []),
    ...COLORS.flatMap((color) => checksText(game, color) ?? []),
  ];
}

/** Whether a game has only bare stones and their kings, so that x, o, X and O tell all its pieces apart. */
function hasPlainStones(variant: Variant): boolean {
  return (
    setOf(variant) === 'stones' &&
    Object.values(looksOf(variant)).every(
      ({ figurine, badged, promoted }) => (figurine === 'pawn' || figurine === 'king') && !badged && !promoted,
    )
  );
}

function symbolFor(variant: Variant, letter: string, color: Color): string {
  if (!hasPlainStones(variant)) return color === 'white' ? letter.toUpperCase() : letter;
  const crosses = paintOf(variant, 'white') === 'white' ? 'black' : 'white';
  const stone = color === crosses ? 'x' : 'o';
  return looksOf(variant)[letter].figurine === 'king' ? stone.toUpperCase() : stone;
}

function legendFor(variant: Variant, color: Color): string {
  const symbols = Object.entries(looksOf(variant)).map(
    ([letter, { figurine }]) => `${figurine === 'king' ? 'king ' : ''}${symbolFor(variant, letter, color)}`,
  );
  return `${withSideNames(variant, capitalise(color))}: ${symbols.join(', ')}`;
}

function handText(game: Game, color: Color): string {
  const held = Object.entries(game.hand(color)).map(
    ([letter, count]) => `${symbolFor(game.variant, letter, color)}${count > 1 ? `×${count}` : ''}`,
  );
  return `${withSideNames(game.variant, capitalise(color))}'s hand: ${held.join(' ') || 'empty'}`;
}
