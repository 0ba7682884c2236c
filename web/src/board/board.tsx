import type { Coord } from 'piecework';
import type { Cell } from 'piecework/render';
import { memo, useMemo, type CSSProperties, type KeyboardEvent, type ReactNode } from 'react';
import { useCursor } from '../ui/cursor';
import { Cells } from './cells';
import { nearestCell, share, useGeometry, type BoardSource, type Geometry } from './geometry';
import { Ground } from './ground';
import { ArrowShape, MarkShape, outlineOf } from './marks';
import type { Arrow, BoardPiece, Mark, Naming } from './model';
import { useGestures, type Gestures } from './use-gestures';

/** SVG of a view's own, in a drawing whose squares are 1 apart. It is given the middle of any square. */
export type Layer = (centreOf: (at: Coord) => Coord) => ReactNode;

/** What a board shows. */
interface Contents {
  /** By square. Keep it the same object while it is unchanged. */
  readonly pieces?: ReadonlyMap<string, BoardPiece>;
  readonly flipped?: boolean;
  readonly marks?: readonly Mark[];
  readonly arrows?: readonly Arrow[];
  /** A square's art in place of its shade, as SVG from 0 to 1. Keep it the same function while the map is unchanged. */
  readonly terrain?: (at: Coord) => ReactNode;
  /** Drawn under the marks and the pieces. */
  readonly under?: Layer;
  /** Drawn over them. */
  readonly over?: Layer;
  readonly naming?: Naming;
  /** Leaves out the labels of files and ranks, and their margin. */
  readonly bare?: boolean;
  /** What stands above and below the board, at its width. */
  readonly above?: ReactNode;
  readonly below?: ReactNode;
  readonly className?: string;
}

/** How a board meets the keyboard and screen readers. */
interface Access {
  /** Its name, and what its keys do. */
  readonly label?: string;
  /** What is said of a square after its name and its piece. */
  readonly describe?: (at: Coord) => string;
  /** Where the cursor starts. */
  readonly start?: Coord;
  /** Comes before the cursor, which leaves alone a key whose default this prevents. */
  readonly onKeyDown?: (event: KeyboardEvent) => void;
}

const LABEL = 'Board. The arrow keys choose a square, and Enter picks it.';
const NO_PIECES: ReadonlyMap<string, BoardPiece> = new Map();
const SPOKEN: Partial<Record<Mark['kind'], string>> = {
  selected: 'selected',
  premove: 'premove',
  move: 'can move here',
  capture: 'can capture here',
  check: 'in check',
};

/** A board or a map of any shape, for mouse, touch and keyboard. It knows no rules: its view says what a gesture does. */
export function Board(props: BoardSource & Contents & Access & Gestures): ReactNode {
  const { pieces = NO_PIECES, flipped = false, marks = [], arrows = [], drawn = [], naming, bare, brush } = props;
  const geometry = useGeometry(props, flipped);
  const { width, height, size, shape, cells, byName, corners } = geometry;
  const byCoord = useMemo(() => new Map(cells.map((cell) => [String(cell.at), cell])), [cells]);
  const cellOn = (at: Coord): Cell => byCoord.get(String(at)) as Cell;

  const describe = (at: Coord): string => {
    const { name, number } = cellOn(at);
    const notes = marks
      .filter(({ square }) => square === name)
      .map(({ kind, moves }) => (kind === 'heat' ? `distance ${moves}` : SPOKEN[kind]));
    const areas = new Set(geometry.areas.filter(({ squares }) => squares.includes(name)).map(({ kind }) => kind));
    const called = naming?.square(at) ?? number ?? name;
    return [called, pieces.get(name)?.label, props.describe?.(at), ...notes, ...areas].filter(Boolean).join(', ');
  };
  const cursor = useCursor({
    size,
    squares: useMemo(() => cells.map(({ at }) => at), [cells]),
    start: props.start ?? [size[0] >> 1, flipped ? size[1] - 2 : 1],
    flipped,
    describe,
    onPick: (at) => pick(cellOn(at).name),
  });
  const { handlers, pick, sketch, dropped } = useGestures(props, pieces, (square) =>
    cursor.moveTo((byName.get(square) as Cell).at),
  );
  const onKeyDown = (event: KeyboardEvent): void => {
    props.onKeyDown?.(event);
    if (!event.defaultPrevented) cursor.onKeyDown(event);
  };

  const centreOf = (at: Coord): Coord => cellOn(at).centre;
  const viewBox = `0 0 ${width} ${height}`;
  const classes = ['board-area', shape.hexagons && 'hexagons', bare && 'bare', props.className];
  return (
    <div
      className={classes.filter(Boolean).join(' ')}
      style={{ '--columns': width, '--rows': height } as CSSProperties}
    >
      {props.above}
      <div className="board-frame">
        <div
          className={brush ? 'board painting' : 'board'}
          role="application"
          aria-label={props.label ?? LABEL}
          tabIndex={0}
          onKeyDown={onKeyDown}
          {...handlers}
        >
          <Ground geometry={geometry} terrain={props.terrain} />
          <svg viewBox={viewBox} aria-hidden="true">
            {props.under?.(centreOf)}
            {marks.map((mark) => (
              <MarkShape key={mark.kind + mark.square} mark={mark} geometry={geometry} />
            ))}
          </svg>
          <Cells geometry={geometry} pieces={pieces} dropped={dropped} />
          <svg viewBox={viewBox} aria-hidden="true">
            {props.over?.(centreOf)}
            {[...arrows, ...drawn, ...(sketch ? [sketch] : [])].map((arrow, index) => (
              <ArrowShape key={index} arrow={arrow} geometry={geometry} />
            ))}
            <polygon
              className="cursor"
              points={outlineOf(corners, 0.9)}
              transform={`translate(${centreOf(cursor.at).join(' ')})`}
            />
          </svg>
          {!bare && <Labels geometry={geometry} naming={naming} />}
        </div>
      </div>
      {props.below}
    </div>
  );
}

/** The files' and the ranks' labels, drawn in as far as the margin. Squares that have numbers need none. */
const Labels = memo(function Labels({ geometry, naming }: { geometry: Geometry; naming?: Naming }): ReactNode {
  const { width, height, cells, labels } = geometry;
  if (cells.some(({ number }) => number !== undefined)) return null;
  return (
    <div className="labels" aria-hidden="true">
      {labels.map(({ text, centre }, index) => {
        const at = naming && nearestCell(cells, centre).at;
        const style = { '--x': share(centre[0], width), '--y': share(centre[1], height) };
        return (
          <span key={index} style={style as CSSProperties}>
            {!at ? text : /\d/.test(text) ? naming.row(at[1]) : naming.column(at[0])}
          </span>
        );
      })}
    </div>
  );
});
