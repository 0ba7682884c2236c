import type { Coord, Size } from 'piecework';
import { useState, type KeyboardEvent } from 'react';
import { announce } from '../state/messages';

/** The step that each arrow key takes, with y going up. */
const ARROWS: Readonly<Record<string, Coord | undefined>> = {
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

interface CursorOptions {
  readonly size: Size;
  readonly start: Coord;
  readonly flipped?: boolean;
  readonly describe: (at: Coord) => string;
  readonly onPick: (at: Coord) => void;
}

/** A square that the arrow keys move and Enter or Space picks. Screen readers are told what is on it. */
export function useCursor({ size, start, flipped, describe, onPick }: CursorOptions): {
  at: Coord;
  moveTo: (at: Coord) => void;
  onKeyDown: (event: KeyboardEvent) => void;
} {
  const [wanted, moveTo] = useState<Coord>();
  const within = ([x, y]: Coord): Coord => [
    Math.max(0, Math.min(size[0] - 1, x)),
    Math.max(0, Math.min(size[1] - 1, y)),
  ];
  const at = within(wanted ?? start);
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = ARROWS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey || !(step || event.key === 'Enter' || event.key === ' ')) return;
    event.preventDefault();
    const sign = flipped ? -1 : 1;
    const next = step ? within([at[0] + sign * step[0], at[1] + sign * step[1]]) : at;
    moveTo(next);
    if (step) announce(describe(next));
    else onPick(at);
  };
  return { at, moveTo, onKeyDown };
}
