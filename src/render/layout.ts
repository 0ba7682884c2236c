// Where the cells of a board lie in a picture. Every picture, as text or as SVG, is drawn from this.
import { contains, type Coord, type Size } from '../board/coord.js';
import type { Grid } from '../board/grid.js';
import { centreOf, HexGrid, nameOnGrid } from '../board/shapes.js';
import type { Viewport } from './viewport.js';

/** A square or a hexagon in a picture. */
export interface Cell {
  /** Such as `e4`. */
  readonly name: string;
  /** Its file and rank, counted from 0. */
  readonly at: Coord;
  readonly centre: Coord;
  /** Its corners, clockwise. */
  readonly outline: readonly Coord[];
  /** Only hexagons have the middle one. */
  readonly shade: 'light' | 'middle' | 'dark';
  /** What players call it, in a variant such as draughts that numbers its squares. */
  readonly number?: number;
}

/** A file's letter or a rank's number, a step away from the cell at one end of it. */
export interface Label {
  readonly text: string;
  readonly of: 'file' | 'rank';
  /** The centre of that cell. */
  readonly beside: Coord;
  readonly step: Coord;
}

const SQUARE_CORNERS: readonly Coord[] = [
  [-0.5, -0.5],
  [0.5, -0.5],
  [0.5, 0.5],
  [-0.5, 0.5],
];

/** A board, or the part of it in a viewport, laid out. */
export class Layout {
  readonly grid: Grid;
  readonly viewport: Viewport;
  readonly width: number;
  readonly height: number;
  /** The corners of a cell around its centre. */
  readonly corners: readonly Coord[];
  readonly cells: readonly Cell[];
  readonly labels: readonly Label[];
  readonly #sign: number;
  /** Whether its ranks run along slopes of hexagons. */
  readonly #isSloped: boolean;
  #origin: Coord = [0, 0];

  constructor(grid: Grid, { flip = false, viewport }: { flip?: boolean; viewport?: Viewport } = {}) {
    this.grid = grid;
    this.viewport = viewport ?? { corner: [0, 0], size: grid.size as Size };
    this.corners = cornersOf(grid);
    this.#sign = flip ? -1 : 1;
    this.#isSloped = grid.shape.hexagons === 'hexagon' || grid.shape.hexagons === 'rhombus';

    const covered = squaresIn(this.viewport).filter((at) => grid.covers(...at));
    const squares = covered.filter((at) => grid.has(...at));
    // A rectangle keeps its frame round holes. Along a slope, a label that is far from its cells could be anyone's.
    const frame = this.#isSloped && squares.length > 0 ? squares : covered;
    const points = frame.map((at) => this.pointOf(at));
    const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
      const reach = Math.max(...this.corners.map((corner) => corner[axis]));
      const least = points.reduce((best, point) => Math.min(best, point[axis]), Infinity);
      return [least - reach, points.reduce((best, point) => Math.max(best, point[axis]), least) + reach];
    });
    this.#origin = [left, top];
    this.width = right - left;
    this.height = bottom - top;
    this.cells = squares.map((at) => this.#cellOf(at));
    this.labels = this.#labelsOf(frame);
  }

  /** The centre of a square, which need not be in the picture or on the board. */
  pointOf(at: Coord): Coord {
    const [x, y] = centreOf(this.grid, ...at);
    return [this.#sign * x - this.#origin[0], -this.#sign * y - this.#origin[1]];
  }

  /** Whether a square is one of the cells. */
  shows([x, y]: Coord): boolean {
    const { corner, size } = this.viewport;
    return contains(size, x - corner[0], y - corner[1]) && this.grid.has(x, y);
  }

  /** Whether the picture has both ends of the ranks (axis 0) or of the files (axis 1), and they are joined. */
  isJoined(axis: 0 | 1): boolean {
    const { wrapsX, wrapsY, size } = this.grid;
    return [wrapsX, wrapsY][axis] && this.viewport.size[axis] === size?.[axis];
  }

  /** On a board of squares, the one in a column and a row that are counted from the picture's lower left. */
  squareAt(column: number, row: number): Coord {
    const { corner, size } = this.viewport;
    const [x, y] = this.#sign > 0 ? [column, row] : [size[0] - 1 - column, size[1] - 1 - row];
    return [corner[0] + x, corner[1] + y];
  }

  #cellOf(at: Coord): Cell {
    const centre = this.pointOf(at);
    const outline = this.corners.map(([dx, dy]): Coord => [centre[0] + dx, centre[1] + dy]);
    return { name: nameOnGrid(this.grid, at), at, centre, outline, shade: shadeOf(this.grid, at) };
  }

  /**
   * A rectangle has its labels below and to the left. A sloped board has them where each file and rank begins, so they
   * turn with it, and a hexagon's ranks, which bend in the middle, have one at each end.
   */
  #labelsOf(frame: readonly Coord[]): Label[] {
    const label = (of: Label['of'], at: Coord, [dx, dy]: Coord): Label => {
      const [beside, next] = [this.pointOf(at), this.pointOf([at[0] + dx, at[1] + dy])];
      const step: Coord = this.#isSloped ? [next[0] - beside[0], next[1] - beside[1]] : [dx, -dy + 0];
      return { text: of === 'file' ? this.grid.fileName(at[0]) : String(at[1] + 1), of, beside, step };
    };
    const ordered = this.#isSloped || this.#sign > 0 ? frame : frame.toReversed();
    const farEnds = this.grid.shape.hexagons === 'hexagon' ? firstOfEach(frame.toReversed(), 1) : [];
    return [
      ...firstOfEach(ordered, 0).map((at) => label('file', at, [0, -1])),
      ...firstOfEach(ordered, 1).map((at) => label('rank', at, [-1, 0])),
      ...farEnds.map((at) => label('rank', at, [1, 0])),
    ];
  }
}

/** Where a label stands in a drawing. Numbers that lie level with a cell need more room, as they may be long. */
export function centreOfLabel({ beside: [x, y], step: [dx, dy] }: Label): Coord {
  const distance = dy === 0 ? 0.95 : 0.8;
  return [x + distance * dx, y + distance * dy];
}

/** A sentence on which edges of a board are joined, if any are. */
export function joinNotes({ wrapsX, wrapsY }: Grid): string[] {
  const pairs = [...(wrapsX ? ['left and right'] : []), ...(wrapsY ? ['top and bottom'] : [])];
  return pairs.length > 0 ? [`The ${pairs[0]} edges are joined${pairs[1] ? `, and so are the ${pairs[1]}` : ''}.`] : [];
}

function squaresIn({ corner: [left, bottom], size: [width, height] }: Viewport): Coord[] {
  return Array.from({ length: width * height }, (_, at) => [left + (at % width), bottom + Math.floor(at / width)]);
}

/** The first square of each file (axis 0) or rank (axis 1). */
function firstOfEach(squares: readonly Coord[], axis: 0 | 1): Coord[] {
  const firsts = new Map<number, Coord>();
  for (const at of squares) if (!firsts.has(at[axis])) firsts.set(at[axis], at);
  return [...firsts.values()];
}

function cornersOf(grid: Grid): readonly Coord[] {
  if (!(grid instanceof HexGrid)) return SQUARE_CORNERS;
  return Array.from({ length: 6 }, (_, at) => {
    const angle = ((at + (grid.inRows ? 0.5 : 0)) * Math.PI) / 3;
    return [Math.cos(angle) / Math.sqrt(3), Math.sin(angle) / Math.sqrt(3)];
  });
}

/** The first square is dark, neighbours differ, and a bishop keeps to its shade. */
function shadeOf(grid: Grid, at: Coord): Cell['shade'] {
  const [x, y] = grid.axial(...at);
  const shades = grid instanceof HexGrid ? (['dark', 'middle', 'light'] as const) : (['dark', 'light'] as const);
  return shades[(x + y) % shades.length];
}
