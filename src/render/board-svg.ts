import type { Game } from '../game/game.js';
import { placementOf } from '../game/views.js';
import type { Coord } from '../board/coord.js';
import { findOnGrid } from '../board/shapes.js';
import type { Color } from '../compile/definition.js';
import { boardLines } from './board-lines.js';
import { checksText, hasHands, numbersOf, viewOf, type BoardOptions } from './board-view.js';
import { lookOf, paintOf } from './piece-look.js';
import { piecePicture, WALL_FILL, wallPicture } from './piece-pictures.js';
import { MARGIN, SQUARE, SvgGrid } from './svg-grid.js';
import { element, LETTER_WIDTH, PAPER, placed, svgDocument, textElement } from './svg.js';

const LAST_MOVE = { fill: '#e3c832', opacity: 0.55 };
const HIGHLIGHT = { fill: '#2f7fc1', 'fill-opacity': 0.25, stroke: '#1f66a3', 'stroke-width': 2 };
// It fills the square, since a disc or a wedge would hide anything smaller.
const CHECK = { fill: '#e0392d', opacity: 0.75 };
const NUMBER = { x: -19, y: -12, 'font-size': 8.5 };
const PROMOTED = { cx: 14, cy: -14, r: 4, fill: '#b3261e', stroke: PAPER };
// The grid leaves more room below its labels than a tray needs.
const NEAR_TRAY_LIFT = 8;
const ARROW = { fill: '#17694a', opacity: 0.75 };

/** A game's board as an SVG document, with the last move and any check marked, and each side's hand at its end. */
export function boardSvg(game: Game, options: BoardOptions = {}): string {
  const { layout, highlights, arrows } = viewOf(game, options);
  const numbers = [...numbersOf(game)];
  const grid = new SvgGrid(layout, { lines: boardLines(game.variant, layout) });
  const on = (name: string, shape: string): string =>
    placed(...grid.centreOf(findOnGrid(layout.grid, name) as Coord), [shape]);

  const { walls = 'block' } = game.variant.definition.look ?? {};
  const wall = element('g', { class: 'wall', fill: WALL_FILL }, [
    walls === 'block' ? grid.cell({}) : wallPicture(walls),
  ]);
  const last = game.history().at(-1);
  const moved = [last?.from, last?.to].flatMap((name) => name || []);
  const squaresLike = (pattern: RegExp): string[] =>
    [...placementOf(game)].filter(([, symbol]) => pattern.test(symbol)).map(([name]) => name);

  const board = [
    ...grid.elements,
    ...squaresLike(/\*/).map((name) => on(name, wall)),
    ...moved.map((name) => on(name, grid.cell({ class: 'last-move', ...LAST_MOVE }))),
    ...highlights.map((at) => placed(...grid.centreOf(at), [grid.cell({ class: 'highlight', ...HIGHLIGHT }, 1)])),
    ...game.squaresInCheck().map((name) => on(name, grid.cell({ class: 'check', ...CHECK }))),
    ...game.pieces().map(({ square, letter, color }) => on(square, pictureOf(game, letter, color))),
    ...numbers.map(([name, number]) => on(name, textElement('text', NUMBER, String(number)))),
    ...squaresLike(/~/).map((name) => on(name, element('circle', { class: 'promoted', ...PROMOTED }))),
    ...arrows.map(([from, to]) => arrowBetween(grid.centreOf(from), grid.centreOf(to))),
  ];

  const title = `${game.variant.title}: ${game.fen()}`;
  const [far, near] = [trayOf(game, options.flip ? 'white' : 'black'), trayOf(game, options.flip ? 'black' : 'white')];
  if (far.height === 0) return svgDocument(grid.width, grid.height, title, board);
  return svgDocument(Math.max(grid.width, far.width, near.width), far.height + grid.height + near.height, title, [
    ...far.elements,
    placed(0, far.height, board),
    placed(0, far.height + grid.height - NEAR_TRAY_LIFT, near.elements),
  ]);
}

function pictureOf({ variant }: Game, letter: string, color: Color): string {
  return piecePicture(lookOf(variant, letter), paintOf(variant, color));
}

/** One outline, drawn pointing right and then turned. A marker would need an id, which could clash on a page. */
function arrowBetween([x, y]: Coord, [toX, toY]: Coord): string {
  const tip = Math.round(Math.hypot(toX - x, toY - y)) - 3;
  const neck = tip - 16;
  const degrees = ((Math.atan2(toY - y, toX - x) * 180) / Math.PI).toFixed(2);
  const d = `M10-3.5H${neck}V-10L${tip} 0L${neck} 10V3.5H10z`;
  return element('path', { class: 'arrow', d, transform: `translate(${x} ${y}) rotate(${degrees})`, ...ARROW });
}

const LINE_HEIGHT = 20;
const SLOT = SQUARE + 8;

/** A strip for what a side has off the board. It is empty in a game with neither hands nor counted checks. */
interface Tray {
  readonly width: number;
  readonly height: number;
  readonly elements: readonly string[];
}

/** Draws a side's hand and the checks that it has yet to give. Its height does not change during a game. */
function trayOf(game: Game, color: Color): Tray {
  const checks = checksText(game, color);
  const hand = Object.entries(game.hand(color));
  const caption = checks ? [textElement('text', { class: 'checks', x: MARGIN, y: 15 }, checks)] : [];
  const top = caption.length * LINE_HEIGHT;
  const held = hand.map(([letter, count], index) =>
    placed(MARGIN + SQUARE / 2 + index * SLOT, top + SLOT / 2, [
      pictureOf(game, letter, color),
      ...(count > 1 ? [textElement('text', { x: 14, y: 18, 'font-weight': 'bold' }, String(count))] : []),
    ]),
  );
  const shelfWidth = Math.max(game.size[0] * SQUARE, hand.length * SLOT);
  const shelf = element('rect', { x: MARGIN, y: top + 3, width: shelfWidth, height: SLOT - 4, rx: 4, fill: '#ece6d8' });
  return {
    width: MARGIN + Math.max(shelfWidth, Math.ceil((checks?.length ?? 0) * LETTER_WIDTH)),
    height: top + (hasHands(game) ? SLOT : 0),
    elements: [...caption, ...(hasHands(game) ? [element('g', { class: `hand ${color}` }, [shelf, ...held])] : [])],
  };
}
