import { useLayoutEffect, useRef, useState } from 'react';
import type { DOMAttributes, MouseEvent, PointerEvent, RefObject } from 'react';
import type { Arrow, BoardPiece } from './model';
import { carry, follow, pointOf, squareAt, squaresAlong } from './pointer';

/** What a view is told of one stroke: its first square, then every square once, the first too, and then its end. */
export interface Brush {
  readonly onStart?: (square: string) => void;
  /** A quick stroke brings several squares at a time, in the order in which it crossed them. */
  readonly onPaint: (squares: readonly string[]) => void;
  readonly onEnd?: () => void;
}

/** What people can do on a board. Each handler may change in the middle of a gesture, and the latest is called. */
export interface Gestures {
  /** A click, a tap, or Enter. */
  readonly onPick?: (square: string) => void;
  /** A movable piece has been lifted. */
  readonly onDrag?: (square: string) => void;
  /** It has been let go on another square, or off the board. */
  readonly onDrop?: (square: string, target: string | undefined) => void;
  /** Paints in place of picking, and keeps a finger from scrolling. Movable pieces can still be dragged. */
  readonly brush?: Brush;
  /** The arrows and rings that people have drawn. */
  readonly drawn?: readonly Arrow[];
  /** Lets the right button draw them, and rub out one that it draws again. Shift or Ctrl, and Alt, give other colours. */
  readonly onDraw?: (drawn: readonly Arrow[]) => void;
}

interface BoardGestures {
  /** For the board's element. */
  readonly handlers: DOMAttributes<HTMLElement>;
  /** Does what a tap on a square does. */
  readonly pick: (square: string) => void;
  /** The arrow that is being drawn. */
  readonly sketch: Arrow | undefined;
  /** Where the last gesture has dropped a piece, which therefore need not slide there. */
  readonly dropped: RefObject<string | undefined>;
}

const [LEFT_BUTTON, RIGHT_BUTTON] = [0, 2];

/** A reference to the value of the latest render, for listeners that outlive the one that made them. */
export function useLatest<T>(value: T): RefObject<T> {
  const latest = useRef(value);
  useLayoutEffect(() => {
    latest.current = value;
  });
  return latest;
}

/** Tells a board's taps, drags, strokes and arrows apart. `onTouch` hears of each square that is picked. */
export function useGestures(
  gestures: Gestures,
  pieces: ReadonlyMap<string, BoardPiece>,
  onTouch: (square: string) => void,
): BoardGestures {
  const latest = useLatest(gestures);
  const [sketch, setSketch] = useState<Arrow>();
  const dropped = useRef<string>(undefined);
  /** Whether the press has become a gesture of its own, so that the click after it is none. */
  const isSpent = useRef(false);

  const pick = (square: string): void => {
    const { brush, onPick } = latest.current;
    onTouch(square);
    if (!brush) return onPick?.(square);
    brush.onStart?.(square);
    brush.onPaint([square]);
    brush.onEnd?.();
  };

  const drag = (press: PointerEvent, square: string, origin: HTMLElement, { picture }: BoardPiece): void =>
    carry(press, {
      picture,
      origin,
      onLift() {
        isSpent.current = true;
        latest.current.onDrag?.(square);
      },
      onDrop(target) {
        dropped.current = target;
        if (target !== square) latest.current.onDrop?.(square, target);
        // It was a shaky tap. A view that has heard of the lift has chosen the piece already.
        else if (!latest.current.onDrag) pick(square);
      },
    });

  const paint = (press: PointerEvent, square: string, spacing: number): void => {
    const painted = new Set([square]);
    let last = pointOf(press);
    const reach = (point = last): void => {
      const fresh = [...new Set(squaresAlong(last, point, spacing))].filter((one) => !painted.has(one));
      last = point;
      for (const one of fresh) painted.add(one);
      if (fresh.length > 0) latest.current.brush?.onPaint(fresh);
    };
    isSpent.current = true;
    onTouch(square);
    latest.current.brush?.onStart?.(square);
    latest.current.brush?.onPaint([square]);
    follow(press, {
      move: reach,
      end(point) {
        reach(point);
        latest.current.brush?.onEnd?.();
      },
    });
  };

  const draw = (press: PointerEvent, from: string): void => {
    // With Shift, Firefox opens its own menu whatever the page says.
    const isRed = press.shiftKey || press.ctrlKey;
    const color = press.altKey ? (isRed ? 'yellow' : 'blue') : isRed ? 'red' : 'green';
    const arrowTo = (to: string | undefined): Arrow | undefined => (to ? { from, to, color } : undefined);
    setSketch(arrowTo(from));
    follow(press, {
      move: (point) => setSketch(arrowTo(squareAt(point))),
      end(point) {
        const { drawn = [], onDraw } = latest.current;
        const arrow = point && arrowTo(squareAt(point));
        setSketch(undefined);
        if (arrow) onDraw?.(toggled(drawn, arrow));
      },
    });
  };

  const onPointerDown = (press: PointerEvent): void => {
    const cell = cellOf(press);
    const square = cell?.dataset.square;
    if (!square || !press.isPrimary) return;
    isSpent.current = false;
    dropped.current = undefined;
    const piece = pieces.get(square);
    if (press.button === RIGHT_BUTTON && gestures.onDraw) draw(press, square);
    if (press.button !== LEFT_BUTTON) return;
    if (piece?.movable) drag(press, square, cell, piece);
    else if (gestures.brush) paint(press, square, cell.offsetWidth / 3);
  };

  // A tap is the browser's own click, so one that turns into a scroll is no tap.
  const onClick = (click: MouseEvent): void => {
    const square = cellOf(click)?.dataset.square;
    if (square && !isSpent.current) pick(square);
    isSpent.current = false;
  };

  const onContextMenu = (event: MouseEvent): void => {
    if (gestures.onDraw ?? gestures.brush) event.preventDefault();
  };

  return { handlers: { onPointerDown, onClick, onContextMenu }, pick, sketch, dropped };
}

function cellOf({ target }: MouseEvent): HTMLElement | null {
  return (target as Element).closest<HTMLElement>('[data-square]');
}

/** An arrow takes the place of another between the same squares, or rubs that out if it has the same colour too. */
export function toggled(drawn: readonly Arrow[], arrow: Arrow): Arrow[] {
  const old = drawn.find(({ from, to }) => from === arrow.from && to === arrow.to);
  const others = drawn.filter((one) => one !== old);
  return old?.color === arrow.color ? others : [...others, arrow];
}
