import { element } from '../svg.js';

// Strokes around the origin, 20 tall and about 14 wide.
const ROUND = 'M-8-2a8 8 0 0 1 16 0v4a8 8 0 0 1-16 0z';
const BOWL = 'M-6 10v-20h7a5.5 5.5 0 0 1 0 11h-7';
const STROKES: Readonly<Record<string, string>> = {
  a: 'M-8 10L0-10 8 10M-5 4H5',
  b: 'M-6-.5h7a4.7 4.7 0 0 0 0-9.5h-7v20h7.5a5.2 5.2 0 0 0 0-10.5',
  c: 'M7-6.5A8 8 0 0 0-7.5-2v4A8 8 0 0 0 7 6.5',
  d: 'M-7-10h5a9 9 0 0 1 9 9v2a9 9 0 0 1-9 9h-5z',
  e: 'M6-10H-6v20H6M-6 0H4',
  f: 'M6-10H-5v20M-5 0H4',
  g: 'M6.5-6.5A8 8 0 0 0-8-2v4A8 8 0 0 0 8 2V1H1',
  h: 'M-7-10v20M7-10v20M-7 0H7',
  i: 'M0-10v20M-4-10h8M-4 10h8',
  j: 'M0-10h5V4.5a5.5 5.5 0 0 1-11 0',
  k: 'M-6-10v20M6-10L-6 3M-1-2l8 12',
  l: 'M-5-10v20H6',
  m: 'M-9 10v-20L0 4l9-14v20',
  n: 'M-7 10v-20L7 10v-20',
  o: ROUND,
  p: BOWL,
  q: `${ROUND}M2 4l7 7`,
  r: `${BOWL}M1 1l6 9`,
  s: 'M6-7.5C2-12-6.5-10.5-6.5-5-6.5 1 6.5-1 6.5 5 6.5 10.5-3 12-6.5 7',
  t: 'M-8-10H8M0-10v20',
  u: 'M-7-10V3A7 7 0 0 0 7 3v-13',
  v: 'M-8-10L0 10l8-20',
  w: 'M-11-10l5 20L0-5l6 15 5-20',
  x: 'M-7-10L7 10M7-10L-7 10',
  y: 'M-8-10L0 1l8-11M0 1v9',
  z: 'M-7-10H7L-7 10H7',
};

/** A letter from a to z as a bold capital, centred on `(x, y)` and 20 tall before scaling. */
export function letterShape(letter: string, x: number, y: number, scale: number, stroke: string): string {
  const transform = `translate(${x} ${y}) scale(${scale})`;
  return element('path', { d: STROKES[letter], transform, fill: 'none', stroke, 'stroke-width': 4.2 });
}
