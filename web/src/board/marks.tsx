import type { Coord } from 'piecework';
import type { ReactNode } from 'react';
import { distance, type Geometry } from './geometry';
import type { Arrow, Mark } from './model';

// From near to far. All are light enough for dark figures.
const HEAT = ['#fde98a', '#fbc66d', '#f4a06c', '#e98a8a', '#cd8fbd', '#a99bd8', '#93b1dd'];

/** One mark. A square that the board lacks has none. */
export function MarkShape({ mark, geometry }: { mark: Mark; geometry: Geometry }): ReactNode {
  const cell = geometry.byName.get(mark.square);
  if (!cell) return null;
  return (
    <g className={`mark ${mark.kind}`} data-mark={mark.square} transform={`translate(${cell.centre.join(' ')})`}>
      {shapeOf(mark, geometry.corners)}
    </g>
  );
}

/** A cell's corners around the origin, drawn in to a share of its size, as the points of a polygon. */
export function outlineOf(corners: readonly Coord[], scale = 1): string {
  return corners.map(([x, y]) => [scale * x, scale * y]).join(' ');
}

function shapeOf({ kind, moves = 1 }: Mark, corners: readonly Coord[]): ReactNode {
  switch (kind) {
    case 'move':
    case 'threat':
      return <circle r={0.14} />;
    case 'capture':
      return <path d={cornerTips(corners)} />;
    case 'check':
      return [0.5, 0.42, 0.33].map((radius) => <circle key={radius} r={radius} />);
    case 'blame':
      return <polygon points={outlineOf(corners, 0.92)} />;
    case 'heat':
      return (
        <>
          <polygon points={outlineOf(corners, 0.96)} fill={HEAT[Math.min(moves, HEAT.length) - 1]} />
          <text transform="scale(.04)">{moves}</text>
        </>
      );
    default:
      return <polygon points={outlineOf(corners)} />;
  }
}

/** A small triangle in each corner, where a piece does not hide it. */
function cornerTips(corners: readonly Coord[]): string {
  const tips = corners.map(([x, y], index) => {
    const neighbours = [corners.at(index - 1) as Coord, corners[(index + 1) % corners.length]];
    return [[x, y], ...neighbours.map(([toX, toY]) => [x + 0.32 * (toX - x), y + 0.32 * (toY - y)])];
  });
  return tips.map((tip) => `M${tip.join(' ')}z`).join('');
}

/** An arrow from one square's middle to another's, or a ring where the two are the same. */
export function ArrowShape({ arrow, geometry }: { arrow: Arrow; geometry: Geometry }): ReactNode {
  const [from, to] = [arrow.from, arrow.to].map((square) => geometry.byName.get(square)?.centre);
  if (!from || !to) return null;
  const tip = distance(from, to);
  const turn = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
  return (
    <g
      className={`arrow ${arrow.color}${arrow.faint ? ' faint' : ''}`}
      data-arrow={arrow.from + arrow.to}
      transform={`translate(${from.join(' ')}) rotate(${turn})`}
    >
      {tip === 0 ? <circle r={0.44} /> : <path d={`M.2-.08H${tip - 0.42}v-.18L${tip} 0l-.42 .26v-.18H.2z`} />}
    </g>
  );
}
