import { COLORS } from '../compile/codes.js';
import type { Region } from '../compile/definition.js';
import { regionSquares } from '../compile/geometry.js';
import type { Variant } from '../rules/definition.js';
import { numbersOf } from './board-view.js';
import type { Layout } from './layout.js';
import { setOf } from './piece-look.js';

/** A rectangle of squares, by its first and last column and row from the picture's upper left. */
type Block = readonly [left: number, top: number, right: number, bottom: number];

/** The lines of a board whose pieces stand where they cross. */
interface Crossings {
  readonly path: string;
  readonly river: boolean;
}

/** The lines of a board that is not chequered, or `true` for one round each cell. Hexagons and numbered squares keep their shades. */
export function boardLines(variant: Variant, layout: Layout): Crossings | true | undefined {
  const { hexagons, holes } = layout.grid.shape;
  const set = setOf(variant);
  if (set === 'standing' || hexagons || numbersOf({ variant }).size > 0) return undefined;
  return (set === 'discs' || set === 'octagons') && !holes ? crossingLines(variant, layout) : true;
}

/** They leave a gap for the river, and cross each palace. */
function crossingLines(variant: Variant, { cells, grid, width, height }: Layout): Crossings {
  const { size, pieces, royal } = variant.definition;
  const blocksOf = (region: Region | undefined): Block[] =>
    COLORS.flatMap((color) => {
      const names = region ? regionSquares(region, size, color, grid.shape) : [];
      const squares = cells.filter(({ name }) => names.includes(name));
      const [xs, ys] = [0, 1].map((axis) => squares.map(({ centre }) => Math.floor(centre[axis])));
      const block = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)] as const;
      return squares.length === (block[2] - block[0] + 1) * (block[3] - block[1] + 1) ? [block] : [];
    });
  const halves: Block[] = [
    [0, 0, width - 1, height / 2 - 1],
    [0, height / 2, width - 1, height - 1],
  ];
  const hasRiver = Object.values(pieces).some(({ confinedTo }) =>
    blocksOf(confinedTo).some((block) => block.join() === halves[0].join()),
  );
  const palaces = blocksOf(royal ? pieces[royal].confinedTo : undefined);
  const path = [
    `M.5 .5V${height - 0.5}M${width - 0.5} .5V${height - 0.5}`,
    ...(hasRiver ? halves : [[0, 0, width - 1, height - 1] as const]).map(latticeOf),
    ...palaces.filter(([left, top, right, bottom]) => right - left === bottom - top).map(crossOf),
  ].join('');
  return { path, river: hasRiver };
}

function latticeOf([left, top, right, bottom]: Block): string {
  const span = (first: number, last: number): number[] =>
    Array.from({ length: last - first + 1 }, (_, at) => first + at + 0.5);
  return [
    ...span(left, right).map((x) => `M${x} ${top + 0.5}V${bottom + 0.5}`),
    ...span(top, bottom).map((y) => `M${left + 0.5} ${y}H${right + 0.5}`),
  ].join('');
}

function crossOf(block: Block): string {
  const [left, top, right, bottom] = block.map((edge) => edge + 0.5);
  return `M${left} ${top}L${right} ${bottom}M${right} ${top}L${left} ${bottom}`;
}
