import { checkSize, type Coord, type Size } from '../board/coord.js';
import type { BoardShape } from '../board/grid.js';
import { gridOf } from '../board/shapes.js';
import { isVariant } from '../game/variant.js';
import type { Variant } from '../rules/definition.js';
import { badArgument, checkFlag, checkOptions } from '../util/check.js';
import { boardLines } from './board-lines.js';
import { gridOfGame, numbersOf } from './board-view.js';
import { centreOfLabel, Layout, type Cell } from './layout.js';

/** A board as a picture, in which neighbours are 1 apart and `y` counts down from the upper left. */
export interface BoardLayout {
  /** The cells fill a box of this width and height. */
  readonly width: number;
  readonly height: number;
  /** Rank by rank from the first, without the holes. */
  readonly cells: readonly Cell[];
  /** The files' letters and the ranks' numbers. They lie beside the cells, less than 1 outside their box. */
  readonly labels: readonly { readonly text: string; readonly centre: Coord }[];
  /** What a variant such as shogi or xiangqi has in place of shades. */
  readonly lines?: {
    /** As SVG writes it. */
    readonly path: string;
    /** Whether pieces stand where the lines cross, and not between them. */
    readonly crossing: boolean;
    /** Whether the lines leave a gap across the middle. */
    readonly river: boolean;
  };
}

/** The board that `boardLayout` lays out: a variant's, or one of some size and shape. */
export interface LayoutOptions {
  readonly variant?: Variant;
  readonly size?: Size;
  readonly shape?: BoardShape;
  /** Shows the board from black's side. */
  readonly flip?: boolean;
}

const MAX_LAID_OUT_SIDE = 256;

/** Where each cell of a board lies, for a picture of your own. The library's pictures are drawn from the same. */
export function boardLayout(options: LayoutOptions): BoardLayout {
  checkOptions('options', options, ['variant', 'size', 'shape', 'flip']);
  const { variant, size, shape } = options;
  const flip = checkFlag('flip', options.flip);
  if (variant === undefined) {
    return plainData(new Layout(gridOf(checkSize('size', size, MAX_LAID_OUT_SIDE), shape), { flip }));
  }
  if (!isVariant(variant)) throw badArgument('variant', 'a Variant', variant);
  if (size ?? shape) throw badArgument(size ? 'size' : 'shape', 'left out when there is a variant', size ?? shape);
  const layout = new Layout(gridOfGame({ variant }), { flip });
  const numbers = numbersOf({ variant });
  const cells = layout.cells.map((cell) =>
    numbers.has(cell.name) ? { ...cell, number: numbers.get(cell.name) } : cell,
  );
  return { ...plainData(layout), cells, lines: linesOf(variant, layout) };
}

function plainData({ width, height, cells, labels }: Layout): BoardLayout {
  return { width, height, cells, labels: labels.map((label) => ({ text: label.text, centre: centreOfLabel(label) })) };
}

function linesOf(variant: Variant, layout: Layout): BoardLayout['lines'] {
  const lines = boardLines(variant, layout);
  if (lines !== true) return lines && { ...lines, crossing: true };
  return { path: layout.cells.map(({ outline }) => `M${outline.join(' ')}z`).join(''), crossing: false, river: false };
}
