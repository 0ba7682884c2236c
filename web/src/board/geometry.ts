import type { BoardShape, Coord, Size, Variant } from 'piecework';
import { boardLayout, type BoardLayout, type Cell } from 'piecework/render';
import { useMemo } from 'react';
import { areasOf, type Area } from './areas';

/** Which board to draw: a variant's, with its lines, numbers and regions, or else one of some size and shape. */
export type BoardSource =
  | { readonly variant: Variant; readonly size?: undefined; readonly shape?: undefined }
  | { readonly variant?: undefined; readonly size: Size; readonly shape?: BoardShape };

/** The library's layout, with what the layers of a board look up in it. */
export interface Geometry extends BoardLayout {
  readonly size: Size;
  readonly shape: BoardShape;
  readonly areas: readonly Area[];
  readonly byName: ReadonlyMap<string, Cell>;
  /** The corners of a cell, around its centre. */
  readonly corners: readonly Coord[];
}

/** Lays out a board. */
export function geometryOf(source: BoardSource, flip = false): Geometry {
  const { variant } = source;
  const { size, shape } = source.variant ? source.variant.definition : source;
  const layout = boardLayout(variant ? { variant, flip } : { size, shape, flip });
  const [{ outline, centre }] = layout.cells;
  return {
    ...layout,
    size,
    shape: shape ?? {},
    areas: variant ? areasOf(variant, layout) : [],
    byName: new Map(layout.cells.map((cell) => [cell.name, cell])),
    corners: outline.map(([x, y]) => [x - centre[0], y - centre[1]]),
  };
}

/** A board's geometry, which stays the same object until the board itself changes. */
export function useGeometry({ variant, size, shape }: BoardSource, flipped: boolean): Geometry {
  // Views make a size and a shape anew with each render, so these go by their text.
  const plain = JSON.stringify({ size, shape });
  return useMemo(
    () => geometryOf(variant ? { variant } : (JSON.parse(plain) as BoardSource), flipped),
    [variant, plain, flipped],
  );
}

/** How far apart two points are. */
export function distance([x, y]: Coord, [toX, toY]: Coord): number {
  return Math.hypot(toX - x, toY - y);
}

/** The cell whose centre is nearest to a point. */
export function nearestCell(cells: readonly Cell[], point: Coord): Cell {
  return cells.reduce((best, cell) => (distance(cell.centre, point) < distance(best.centre, point) ? cell : best));
}

/** Some cells as one SVG path. */
export function pathOf(cells: readonly Cell[]): string {
  return cells.map(({ outline }) => `M${outline.join(' ')}z`).join('');
}

/** A length as a share of another, for CSS. */
export function share(length: number, whole: number): string {
  return `${(100 * length) / whole}%`;
}
