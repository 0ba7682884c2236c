import type { Coord, Size } from 'piecework';
import { useState, type KeyboardEvent } from 'react';
import { announce } from '../state/messages';
import { upTo } from './words';

/** The step that each arrow key takes, with y going up. */
const ARROWS: Readonly<Record<string, Coord | undefined>> = {
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

interface CursorOptions {
  readonly size: Size;
  /** The squares that there are, if not the whole rectangle. */
  readonly squares?: readonly Coord[];
  readonly start: Coord;
  readonly flipped?: boolean;
  readonly describe: (at: Coord) => string;
  readonly onPick: (at: Coord) => void;
}

/** A square that the arrow keys move and Enter or Space picks. Screen readers are told what is on it. */
export function useCursor({ size, squares, start, flipped, describe, onPick }: CursorOptions): {
  at: Coord;
  moveTo: (at: Coord) => void;
  onKeyDown: (event: KeyboardEvent) => void;
} {
  const [wanted, moveTo] = useState<Coord>();
  const all = squares ?? upTo(size[1]).flatMap((y) => upTo(size[0]).map((x): Coord => [x, y]));
  const [x, y] = wanted ?? start;
  const at = leastBy(all, (square) => Math.hypot(square[0] - x, square[1] - y)) as Coord;
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = ARROWS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey || !(step || event.key === 'Enter' || event.key === ' ')) return;
    event.preventDefault();
    const sign = flipped ? -1 : 1;
    const next = step ? nextSquare(all, at, [sign * step[0], sign * step[1]]) : at;
    moveTo(next);
    if (step) announce(describe(next));
    else onPick(at);
  };
  return { at, moveTo, onKeyDown };
}

/** The next square in a direction: straight on, over any holes, or else the nearest to that line. At the edge, the same. */
export function nextSquare(squares: readonly Coord[], at: Coord, [dx, dy]: Coord): Coord {
  const ahead = ([x, y]: Coord): number => (x - at[0]) * dx + (y - at[1]) * dy;
  const aside = ([x, y]: Coord): number => Math.abs((x - at[0]) * dy - (y - at[1]) * dx);
  const onward = squares.filter((square) => ahead(square) > 0);
  return leastBy(onward, (square) => ahead(square) + squares.length * aside(square)) ?? at;
}

function leastBy(squares: readonly Coord[], measure: (square: Coord) => number): Coord | undefined {
  return squares.reduce((best, square) => (best && measure(best) <= measure(square) ? best : square), squares.at(0));
}
