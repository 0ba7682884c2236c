import type { Coord, Movement } from 'piecework';
import { movementSvg } from 'piecework/render';
import { useMemo, type ReactNode } from 'react';
import { useCursor } from '../ui/cursor';
import { svgUrl } from '../ui/files';
import { count, upTo } from '../ui/words';
import { gridRadius, reachedWithin } from './brush';

const MODE_WORDS = { both: 'moves or captures', move: 'moves', capture: 'captures' };

interface DesignGridProps {
  readonly movement: Movement;
  readonly onPaint: (offset: Coord) => void;
}

/** The library's diagram of a Movement, whose squares change it when clicked. */
export function DesignGrid({ movement, onPaint }: DesignGridProps): ReactNode {
  const { radius, side, diagram } = useMemo(() => {
    const radius = gridRadius(movement);
    const side = 2 * radius + 1;
    return { radius, side, diagram: svgUrl(movementSvg(movement, { size: [side, side], bare: true })) };
  }, [movement]);
  const paintAt = ([x, y]: Coord): void => {
    if (x !== radius || y !== radius) onPaint([x - radius, y - radius]);
  };
  const describe = ([x, y]: Coord): string => {
    const [dx, dy] = [x - radius, y - radius];
    const way = [
      dy !== 0 && `${count(Math.abs(dy), 'square')} ${dy > 0 ? 'forward' : 'back'}`,
      dx !== 0 && `${Math.abs(dx)} ${dx > 0 ? 'right' : 'left'}`,
    ];
    const modes = reachedWithin(movement, radius)
      .filter(({ at }) => at[0] === dx && at[1] === dy)
      .flatMap(({ leap: { mode, passage }, repeats }) => {
        if (passage === 'plain' || passage === 'lame') return MODE_WORDS[mode];
        // A hopper's first step can only hold its hurdle.
        return repeats > 1 ? `${MODE_WORDS[mode]} after a hop` : [];
      });
    return [...way, ...new Set(modes)].filter(Boolean).join(', ') || 'the piece';
  };
  const cursor = useCursor({ size: [side, side], start: [radius, radius], describe, onPick: paintAt });
  return (
    <div
      className="design-grid"
      role="application"
      tabIndex={0}
      aria-label="Design grid. The arrow keys choose a square, and Enter adds or removes it."
      onKeyDown={cursor.onKeyDown}
    >
      <svg viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
        <image href={diagram} width={side} height={side} />
        {upTo(side).flatMap((y) =>
          upTo(side).map((x) => (
            <rect
              key={`${x},${y}`}
              data-offset={`${x - radius},${y - radius}`}
              x={x}
              y={side - 1 - y}
              width={1}
              height={1}
              onClick={() => {
                cursor.moveTo([x, y]);
                paintAt([x, y]);
              }}
            />
          )),
        )}
        <rect className="cursor" x={cursor.at[0] + 0.05} y={side - cursor.at[1] - 0.95} width={0.9} height={0.9} />
      </svg>
    </div>
  );
}
