import type { Color } from '../rules/definition.js';
import { element, INK, PAPER, textElement } from './svg.js';

/** The pieces that have a picture of their own. */
export type Figurine = 'pawn' | 'knight' | 'bishop' | 'rook' | 'queen' | 'king';

/** How to draw a piece: as a figurine, or else as a token with its letter. */
export interface Look {
  readonly figurine: Figurine | undefined;
  readonly letter: string;
  /** Marks a royal piece that does not look like a king. */
  readonly crowned: boolean;
}

/** Path data around the origin, within a square 40 wide: filled parts from back to front, then lines upon them. */
interface Drawing {
  readonly parts: readonly string[];
  readonly lines: string;
}

const PAINTS = {
  white: { body: PAPER, detail: INK },
  black: { body: '#3d3730', detail: '#eadfca' },
} as const;
const OUTLINE = '#1c1814';
const GOLD = '#f2b928';
const FOOT = 'M-12 16v-2q0-3 3-3H9q3 0 3 3v2z';
const CROWN = 'M-18-10l-1-8 3.5 3 2.5-4 2.5 4 3.5-3-1 8z';

function ball(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
}

function drawingOf(figurine: Figurine): Drawing {
  switch (figurine) {
    case 'pawn':
      return {
        parts: [
          'M-9.5 16v-2q6-4 6.5-14h6q.5 10 6.5 14v2z',
          ball(0, -7, 5.2),
          'M-5-2.5H5a1.5 1.5 0 0 1 0 3H-5a1.5 1.5 0 0 1 0-3z',
        ],
        lines: '',
      };
    case 'knight':
      return {
        parts: ['M-8 11C-8 5-2 3-1-2Q-4 0-7 0L-10 3Q-15 2-14-2L-8-10-5-12-5-17-1-13C9-13 12-2 10 11z', FOOT],
        lines: 'M-6.2-7.2l.6-.6M2-9.5Q7.5-5 7 7M-8 11H8',
      };
    case 'bishop':
      return {
        parts: ['M-6.5 11L-4 4H4L6.5 11z', 'M0-13C6-9 11-2 5 4H-5C-11-2-6-9 0-13z', ball(0, -14.5, 2.2), FOOT],
        lines: 'M3-7L-.5-1.5M-4 4H4M-6 11H6',
      };
    case 'rook':
      return {
        parts: [
          'M-8 11L-6.5-5H6.5L8 11z',
          'M-10-14h4.5v3.5h3.2V-14h4.6v3.5h3.2V-14H10v6.5L6.5-4.5H-6.5L-10-7.5z',
          FOOT,
        ],
        lines: 'M-6-4.5H6M-7.5 11H7.5',
      };
    case 'queen':
      return {
        parts: [
          'M-8.5 11L-14.5-8-7.5 0-7.5-12-2.8-1.5 0-14 2.8-1.5 7.5-12 7.5 0 14.5-8 8.5 11z',
          ball(-14.5, -9, 2) + ball(-7.5, -13, 2) + ball(0, -15, 2) + ball(7.5, -13, 2) + ball(14.5, -9, 2),
          FOOT,
        ],
        lines: 'M-8 6.5Q0 4 8 6.5M-8 11H8',
      };
    case 'king':
      return {
        parts: [
          'M-1.5-6v-6h-3.3v-3h3.3v-3h3v3h3.3v3H1.5v6z',
          'M-8 11C-9 5-14.5 2-14-3-13.5-9-5-10 0-5 5-10 13.5-9 14-3 14.5 2 9 5 8 11z',
          FOOT,
        ],
        lines: 'M0-4V5M-8 6.5Q0 4 8 6.5M-7.5 11H7.5',
      };
  }
}

/** A piece's SVG elements around the origin. They fit a square 40 wide. */
export function piecePicture({ figurine, letter, crowned }: Look, color: Color): string {
  const { body, detail } = PAINTS[color];
  const shapes = figurine ? figurineShapes(drawingOf(figurine), detail) : tokenShapes(letter, detail);
  const crown = crowned ? [element('path', { d: CROWN, fill: GOLD, 'stroke-width': 1 })] : [];
  const pen = { stroke: OUTLINE, 'stroke-width': 1.4, 'stroke-linejoin': 'round', 'stroke-linecap': 'round' };
  return element('g', { fill: body, ...pen }, [...shapes, ...crown]);
}

function figurineShapes({ parts, lines }: Drawing, detail: string): string[] {
  const details = lines ? [element('path', { d: lines, fill: 'none', stroke: detail })] : [];
  return [...parts.map((d) => element('path', { d })), ...details];
}

function tokenShapes(letter: string, detail: string): string[] {
  const size = letter.length > 1 ? 13 : 17;
  const font = { 'font-family': 'Georgia, serif', 'font-size': size, 'font-weight': 'bold', 'text-anchor': 'middle' };
  return [
    element('circle', { r: 16 }),
    element('circle', { r: 13, fill: 'none', stroke: detail, 'stroke-width': 0.8 }),
    textElement('text', { y: Math.round(size * 0.35), ...font, fill: detail, stroke: 'none' }, letter.toUpperCase()),
  ];
}
