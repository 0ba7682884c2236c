import type { ReactNode } from 'react';

// A ground colour, then a colour and a path within a square 10 wide. No two differ by colour alone.
const ART: Readonly<Record<string, readonly [ground: string, ink: string, path: string]>> = {
  open: ['#b9d58c', '#a0c072', 'M3 7l-.5-1.4M3.8 7V5.3M7 4l.4-1.2'],
  wall: ['#77726d', '#5a5651', 'M0 .3h10M0 5.3h10M5 .3v5M1.5 5.3V10M8.5 5.3V10'],
  road: ['#ead9ac', '#d4bf8b', 'M2.5 3h.6M6.5 6.5h1M3 8h.3'],
  mud: ['#a5835a', '#7f6140', 'M1.5 3.5q1.5-1.5 3 0M5 7.5q1.7-1.7 3.4 0'],
  water: ['#6cb0dc', '#d4ecfa', 'M1.5 3.5q1-1.2 2 0t2 0M4.5 7.2q1-1.2 2 0t2 0'],
  stairs: ['#cfc7ba', '#6f675c', 'M1.5 8.5V6.5h2.3v-2h2.4v-2h2.3v6z'],
  forest: ['#8fbb6c', '#2f6b3a', 'M5 9V7M2.5 7L5 1.5 7.5 7zM4 6l1-2.5L6 6z'],
  ice: ['#dcf1f7', '#9ccbdc', 'M2 6l4-4M4.5 8l3.5-3.5'],
};

/** One square of terrain, 1 wide, with its top left at `x` and `y`. */
export function TerrainTile({ name, x = 0, y = 0 }: { name: string; x?: number; y?: number }): ReactNode {
  const [ground, ink, d] = ART[name] ?? ART.open;
  return (
    <g transform={`translate(${x} ${y}) scale(.1)`} data-terrain={name}>
      <rect width={10} height={10} fill={ground} shapeRendering="crispEdges" />
      <path d={d} fill="none" stroke={ink} strokeWidth={name === 'forest' ? 1.1 : 0.6} strokeLinejoin="round" />
    </g>
  );
}
