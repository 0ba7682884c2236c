import type { Cell } from 'piecework/render';
import { memo, useLayoutEffect, useRef, type CSSProperties, type ReactNode, type RefObject } from 'react';
import { nearestCell, share, type Geometry } from './geometry';
import type { BoardPiece } from './model';

type Pieces = ReadonlyMap<string, BoardPiece>;

interface CellsProps {
  readonly geometry: Geometry;
  readonly pieces: Pieces;
  /** The square to which a piece has been dragged. */
  readonly dropped: RefObject<string | undefined>;
}

const SLIDE = { duration: 200, easing: 'ease-out' };
// More than these is another position, which is better shown at once.
const MAX_SLIDES = 4;

/** One element for each square, which takes the pointer and holds the piece. A piece that has moved slides there. */
export const Cells = memo(function Cells({ geometry, pieces, dropped }: CellsProps): ReactNode {
  const { width, height, cells, corners } = geometry;
  const element = useRef<HTMLDivElement>(null);
  const shown = useRef({ geometry, pieces });
  useLayoutEffect(() => {
    const before = shown.current;
    shown.current = { geometry, pieces };
    if (before.geometry !== geometry || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const slides = slidesBetween(before.pieces, pieces, cells);
    for (const [from, to] of slides.filter(([, { name }]) => name !== dropped.current)) {
      const figure = element.current?.querySelector(`[data-square="${to.name}"] .figure`);
      const offset = [0, 1].map((axis) => `${100 * (from.centre[axis] - to.centre[axis])}%`).join(' ');
      figure?.animate({ translate: [offset, '0 0'], zIndex: [1, 1] }, SLIDE);
    }
    if (slides.length > 0) dropped.current = undefined;
  }, [geometry, pieces, cells, dropped]);

  const style = {
    '--cell': share(1, width),
    // A cell's element is square. The part that takes the pointer is twice as wide, and cut to this.
    '--outline': `polygon(${corners.map(([x, y]) => `${share(x + 1, 2)} ${share(y + 1, 2)}`).join()})`,
  };
  return (
    <div ref={element} className="cells" style={style as CSSProperties} aria-hidden="true">
      {cells.map(({ name, number, centre: [x, y] }) => {
        const piece = pieces.get(name);
        return (
          <div
            key={name}
            data-square={name}
            className={piece?.movable ? 'movable' : undefined}
            style={{ left: share(x - 0.5, width), top: share(y - 0.5, height) }}
          >
            {piece && (
              <span className={piece.promoted ? 'figure promoted' : 'figure'}>
                <img className="piece" src={piece.picture} alt="" />
              </span>
            )}
            {number !== undefined && <span className="number" data-number={number} />}
          </div>
        );
      })}
    </div>
  );
});

/** The pieces that have moved. Each that is new on a square comes from the nearest one that its like has left. */
export function slidesBetween(before: Pieces, after: Pieces, cells: readonly Cell[]): (readonly [Cell, Cell])[] {
  const changed = cells.filter(({ name }) => before.get(name)?.picture !== after.get(name)?.picture);
  const left = new Set(changed);
  const slides = changed.flatMap((to) => {
    const picture = after.get(to.name)?.picture;
    const origins = picture ? [...left].filter(({ name }) => before.get(name)?.picture === picture) : [];
    if (origins.length === 0) return [];
    const from = nearestCell(origins, to.centre);
    left.delete(from);
    return [[from, to] as const];
  });
  return slides.length > MAX_SLIDES ? [] : slides;
}
