import type { Coord } from 'piecework';
import type { Cell } from 'piecework/render';
import { memo, type ReactNode } from 'react';
import type { Area } from './areas';
import { distance, pathOf, type Geometry } from './geometry';

interface GroundProps {
  readonly geometry: Geometry;
  readonly terrain: ((at: Coord) => ReactNode) | undefined;
}

const SHADES = ['light', 'middle', 'dark'] as const;
const FLAG = 'm-.1 .2v-.42l.3 .11-.26 .11v.2z';

/** All that lies under the marks: shades, lines or terrain, the rules' areas, and joined edges. */
export const Ground = memo(function Ground({ geometry, terrain }: GroundProps): ReactNode {
  const { width, height, cells, lines, shape, areas } = geometry;
  const joins = [
    shape.wrap && shape.wrap !== 'vertical' ? `M0 0V${height}M${width} 0V${height}` : '',
    shape.wrap && shape.wrap !== 'sideways' ? `M0 0H${width}M0 ${height}H${width}` : '',
  ].join('');
  const tile = ({ name, at, centre: [x, y] }: Cell): ReactNode => (
    <g key={name} transform={`translate(${x - 0.5} ${y - 0.5})`}>
      {terrain?.(at)}
    </g>
  );
  const shades = SHADES.map((shade) => (
    <path key={shade} className={shade} d={pathOf(cells.filter((cell) => cell.shade === shade))} />
  ));
  return (
    <svg className="ground" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <path className={lines ? 'wood' : 'light'} d={pathOf(cells)} />
      {terrain ? cells.map(tile) : !lines && shades}
      {terrain && <path className="seams" d={pathOf(cells)} />}
      {lines?.river && <rect className="river" x={0.5} y={height / 2 - 0.5} width={width - 1} height={1} />}
      {lines && <path className="grid" d={lines.path} />}
      {areas.map((area, index) => (
        <AreaShape key={index} area={area} cells={cells} />
      ))}
      {joins && <path className="joined" d={joins} />}
    </svg>
  );
});

function AreaShape({ area: { kind, squares }, cells }: { area: Area; cells: readonly Cell[] }): ReactNode {
  const inside = cells.filter(({ name }) => squares.includes(name));
  const outside = cells.filter(({ name }) => !squares.includes(name));
  return (
    <g className={`region ${kind}`}>
      <path className="inside" d={pathOf(inside)} />
      <path className="border" d={inside.flatMap((cell) => outside.map((other) => sharedEdge(cell, other))).join('')} />
      {kind === 'flagged' && (
        <path className="flags" d={inside.map(({ centre }) => `M${centre.join()}${FLAG}`).join('')} />
      )}
    </g>
  );
}

/** The path of the edge between two cells, which is empty unless they are neighbours. */
function sharedEdge(cell: Cell, other: Cell): string {
  if (distance(cell.centre, other.centre) > 1.01) return '';
  return `M${cell.outline.filter((corner) => distance(corner, other.centre) < 0.75).join(' ')}`;
}
