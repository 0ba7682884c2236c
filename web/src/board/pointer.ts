// Following one pointer from its press to its release. Squares are found on the page, by their `data-square`.
import type { Coord } from 'piecework';
import type { PointerEvent as Press } from 'react';
import { distance } from './geometry';

/** What is told of a pointer's way. Points are in the window's pixels. */
interface Follower {
  /** It is a stroke once it has gone further than a tap does. */
  readonly move: (point: Coord, isStroke: boolean) => void;
  /** There is no point if the browser has taken the pointer for itself, or Escape was pressed. */
  readonly end: (point: Coord | undefined) => void;
}

/** A piece that a pointer may carry off, and what is told of it. */
interface Load {
  readonly picture: string;
  /** The element that it is lifted from, whose size it keeps. */
  readonly origin: HTMLElement;
  readonly onLift: () => void;
  /** Off the board, there is no target. A drag that is called off is never dropped. */
  readonly onDrop: (target: string | undefined) => void;
}

// A tap may wobble this many pixels.
const WOBBLE = { touch: 10, other: 4 };

/** Where a pointer is. */
export function pointOf({ clientX, clientY }: Pick<PointerEvent, 'clientX' | 'clientY'>): Coord {
  return [clientX, clientY];
}

/** The element of the square at a point. */
function cellAt(point: Coord): HTMLElement | undefined {
  return document.elementFromPoint(...point)?.closest<HTMLElement>('[data-square]') ?? undefined;
}

/** The name of the square at a point. */
export function squareAt(point: Coord): string | undefined {
  return cellAt(point)?.dataset.square;
}

/** The squares along a straight line, looked for every so many pixels, and so with repeats. */
export function squaresAlong([x, y]: Coord, [toX, toY]: Coord, spacing: number): string[] {
  const count = Math.max(1, Math.ceil(distance([x, y], [toX, toY]) / spacing));
  const parts = Array.from({ length: count }, (_, index) => (index + 1) / count);
  return parts.flatMap((part) => squareAt([x + part * (toX - x), y + part * (toY - y)]) ?? []);
}

/** Follows the pointer that has just been pressed, wherever it goes, and no other. */
export function follow(press: Press, { move, end }: Follower): void {
  const [start, wobble] = [pointOf(press), WOBBLE[press.pointerType === 'touch' ? 'touch' : 'other']];
  let isStroke = false;
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  const stop = (point?: Coord): void => {
    listening.abort();
    end(point);
  };
  const on = (type: 'pointermove' | 'pointerup' | 'pointercancel', act: (point: Coord) => void): void =>
    addEventListener(type, (event) => event.pointerId === press.pointerId && act(pointOf(event)), options);
  on('pointermove', (point) => move(point, (isStroke ||= distance(start, point) > wobble)));
  on('pointerup', stop);
  on('pointercancel', () => stop());
  // Chromium takes a quick stroke for a fling even where nothing scrolls, and spends the next tap on stopping it.
  const claim = (event: TouchEvent): void => {
    if (isStroke && event.cancelable) event.preventDefault();
  };
  addEventListener('touchmove', claim, { ...options, passive: false });
  addEventListener('keydown', ({ key }) => key === 'Escape' && stop(), options);
}

/** Lifts a piece once its pointer makes a stroke, and carries it until that lets go. */
export function carry(press: Press, { picture, origin, onLift, onDrop }: Load): void {
  let image: HTMLElement | undefined;
  let over: HTMLElement | undefined;
  const hover = (cell: HTMLElement | undefined): void => {
    over?.removeAttribute('data-over');
    (over = cell)?.setAttribute('data-over', '');
  };
  const lift = (): HTMLElement => {
    const lifted = Object.assign(new Image(origin.offsetWidth), { src: picture, alt: '', className: 'carried' });
    // An open dialog lies above all that is outside it.
    (origin.closest('dialog') ?? document.body).append(lifted);
    origin.setAttribute('data-lifted', '');
    onLift();
    return lifted;
  };
  follow(press, {
    move(point, isStroke) {
      if (!isStroke) return;
      image ??= lift();
      image.style.translate = `calc(${point[0]}px - 50%) calc(${point[1]}px - 50%)`;
      hover(cellAt(point));
    },
    end(point) {
      if (!image) return;
      image.remove();
      origin.removeAttribute('data-lifted');
      hover(undefined);
      if (point) onDrop(squareAt(point));
    },
  });
}
