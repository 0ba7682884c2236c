import type { LookDefinition, Picture } from '../compile/look.js';
import { duck } from './pieces/birds.js';
import { symmetrical, type Drawing } from './pieces/drawing.js';
import { FIGURINES } from './pieces/figurines.js';
import { TURNED } from './pieces/turned.js';
import { element, PAPER, type Attributes } from './svg.js';

/** What all of a game's pieces have in common. */
export type PieceSet = NonNullable<LookDefinition['set']>;

/** The colours that pieces come in. */
export const PAINTS = ['white', 'black', 'red', 'blue'] as const;

/** The colour of a side's pieces. */
export type Paint = (typeof PAINTS)[number];

/** How to draw a piece. */
export interface Look {
  readonly set: PieceSet;
  /** Without one, the piece shows its letter. */
  readonly figurine: Picture | undefined;
  /** From a to z. */
  readonly letter: string;
  readonly promoted: boolean;
  /** Marks a royal piece that does not look like a king. */
  readonly crowned: boolean;
  /** Adds the letter to a figurine that could be taken for another piece. */
  readonly badged: boolean;
}

const OUTLINE = '#17130f';
const RED = '#bd1f1a';
const GOLD = '#f5bd2e';
const BLUE = '#1c5aa6';
const CROWN = 'M-43 24l-3-17 8 6 5-9 5 9 8-6-3 17z';
const PEN = { stroke: OUTLINE, 'stroke-width': 3.2, 'stroke-linejoin': 'round', 'stroke-linecap': 'round' };

/** Pieces that are coloured all through. */
const SOLID = {
  white: { body: PAPER, ink: OUTLINE },
  black: { body: '#332e2a', ink: '#efe6d5' },
  red: { body: '#c8372d', ink: PAPER },
  blue: { body: '#2b6cbd', ink: PAPER },
};
/** Tiles, on which a figurine is painted. */
const TILE = {
  white: { body: '#fdf0cd', ink: '#241d17', red: RED },
  black: { body: '#302a26', ink: '#f7edd8', red: '#ff7866' },
  red: { body: '#fff5dc', ink: RED, red: OUTLINE },
  blue: { body: '#fff5dc', ink: BLUE, red: RED },
};

const SETS: Readonly<Record<PieceSet, (look: Look, paint: Paint) => string[]>> = {
  standing,
  turned: standing,
  wedges: wedge,
  discs: disc,
  octagons: octagon,
  stones: stone,
};

/** A piece's SVG elements around the origin. They fit a square 40 wide. */
export function piecePicture(look: Look, paint: Paint): string {
  return fitted([...SETS[look.set](look, paint), ...marks(look)]);
}

/** The colour of a wall. */
export const WALL_FILL = '#5f584e';

/** A wall's picture, which takes the `fill` around it. */
export function wallPicture(picture: LookDefinition['walls'] = 'block'): string {
  if (picture === 'block') return element('rect', { x: -20, y: -20, width: 40, height: 40, rx: 3 });
  if (picture === 'duck') return fitted([element('g', { fill: GOLD }, shapesOf([duck()], OUTLINE, 3.2))]);
  const arrow = 'M-24 74L22 28M5 28H22V45M-24 74v-13M-24 74h13M-16 66v-13M-16 66h13';
  return fitted([
    element('circle', { cy: 50, r: 44 }),
    ...path(arrow, { fill: 'none', stroke: GOLD, 'stroke-width': 5 }),
  ]);
}

function fitted(shapes: readonly string[]): string {
  return element('g', { transform: 'matrix(.4 0 0 .4 0 -20)', ...PEN }, shapes);
}

function standing({ set, figurine, letter }: Look, paint: Paint): string[] {
  const { body, ink } = SOLID[paint];
  const standIns: Partial<Record<Picture, () => Drawing[]>> = set === 'turned' ? TURNED : {};
  const draw = figurine ? (standIns[figurine] ?? FIGURINES[figurine]) : FIGURINES.shield;
  const shapes = shapesOf(draw(), ink, paint === 'white' ? 3.2 : 2.6);
  return [element('g', { fill: body }, shapes), ...(figurine ? [] : [letterShape(letter, 0, 40, 1.5, ink)])];
}

function wedge(look: Look, paint: Paint): string[] {
  const { body, ink, red } = TILE[paint];
  // The chevron tells a promoted form without relying on colour.
  const chevron = look.promoted ? path('M-13 18L0 12.5 13 18', { fill: 'none', stroke: red, 'stroke-width': 4 }) : [];
  return [
    ...path(symmetrical('M0 4L32 17L43 95L0 95'), { fill: body, 'stroke-width': 2.6 }),
    ...chevron,
    pictograph(look, 56, 0.76, look.promoted ? red : ink, body),
  ];
}

function disc(look: Look, paint: Paint): string[] {
  const { body, ink } = TILE[paint];
  return [
    element('circle', { cy: 50, r: 46, fill: body, 'stroke-width': 2.6 }),
    element('circle', { cy: 50, r: 40.5, fill: 'none', stroke: ink, 'stroke-width': 1.6 }),
    pictograph(look, 48, 0.68, ink, body),
  ];
}

/** The king's is the largest, and those of the pieces that step are the smallest. */
function octagon(look: Look, paint: Paint): string[] {
  const { body, ink } = TILE[paint];
  const scale =
    look.figurine === 'king' ? 1.04 : look.figurine === 'soldier' || look.figurine === 'wazir' ? 0.76 : 0.92;
  return [
    element('g', { transform: `translate(0 50) scale(${scale}) translate(0 -50)` }, [
      ...path(symmetrical('M0 4L19 4L46 31L46 69L19 96L0 96'), { fill: body, 'stroke-width': 2.6 }),
      pictograph(look, 49, 0.76, ink, body),
    ]),
  ];
}

/** A pawn is a bare stone, and a king wears a crown. */
function stone(look: Look, paint: Paint): string[] {
  const { body, ink } = SOLID[paint];
  const bare = element('circle', { cy: 50, r: 41, fill: body, 'stroke-width': 2.6 });
  if (look.figurine === 'pawn') return [bare];
  if (look.figurine !== 'king') return [bare, pictograph(look, 49, 0.62, ink, body)];
  return [bare, ...path(symmetrical('M0 26L11 47L26 34L20 68L0 68'), { fill: GOLD, 'stroke-width': 2.4 })];
}

/** A figurine in one colour, like a stencil, with its middle at the height `y`. */
function pictograph({ figurine, letter }: Look, y: number, scale: number, ink: string, ground: string): string {
  if (!figurine) return letterShape(letter, 0, y + 2, 1.9, ink);
  const transform = `translate(0 ${y}) scale(${scale}) translate(0 -50)`;
  const stencil = { fill: ink, stroke: ground, 'stroke-width': 4, 'paint-order': 'stroke' };
  return element('g', { transform, ...stencil }, shapesOf(FIGURINES[figurine](), ground, 3.4));
}

function shapesOf(drawings: readonly Drawing[], stroke: string, width: number): string[] {
  return drawings.flatMap(({ parts, lines, dots }) => [
    ...parts.flatMap((part) => path(part)),
    ...path(lines, { fill: 'none', stroke, 'stroke-width': width }),
    ...path(dots, { stroke, 'stroke-width': 6 }),
  ]);
}

function marks({ set, letter, promoted, crowned, badged }: Look): string[] {
  const plus = [
    element('circle', { class: 'promoted', cx: 35, cy: 15, r: 12, fill: RED, stroke: PAPER, 'stroke-width': 2 }),
    ...path('M29 15h12M35 9v12', { stroke: PAPER }),
  ];
  const badge = [
    element('circle', { cx: 32, cy: 81, r: 16, fill: PAPER, 'stroke-width': 2.4 }),
    letterShape(letter, 32, 81, 0.8, OUTLINE),
  ];
  return [
    ...(crowned ? path(CROWN, { fill: GOLD, 'stroke-width': 2.4 }) : []),
    ...(promoted && set !== 'wedges' ? plus : []),
    ...(badged ? badge : []),
  ];
}

function path(d: string | undefined, attributes: Attributes = {}): string[] {
  return d ? [element('path', { d, ...attributes })] : [];
}

// The letters, as strokes around the origin, 20 tall and about 14 wide.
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
function letterShape(letter: string, x: number, y: number, scale: number, stroke: string): string {
  const transform = `translate(${x} ${y}) scale(${scale})`;
  return element('path', { d: STROKES[letter], transform, fill: 'none', stroke, 'stroke-width': 4.2 });
}
