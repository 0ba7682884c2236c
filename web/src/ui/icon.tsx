import type { ReactNode } from 'react';

const PATHS = {
  first: 'M6 5v14M18 5l-7 7 7 7',
  left: 'M15 5l-7 7 7 7',
  right: 'M9 5l7 7-7 7',
  up: 'M5 15l7-7 7 7',
  down: 'M5 9l7 7 7-7',
  last: 'M18 5v14M6 5l7 7-7 7',
  flip: 'M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4',
  undo: 'M8 4L4 8l4 4M4 8h10a6 6 0 010 12H8',
  redo: 'M16 4l4 4-4 4M20 8H10a6 6 0 000 12h6',
  folder: 'M3 5h7l2 3h9v11H3z',
  rename: 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4',
  delete: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  pause: 'M8 5v14M16 5v14',
  search: 'M10 4a6 6 0 100 12 6 6 0 000-12zM15 15l5 5',
  hint: 'M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8z',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  open: 'M12 3v12M8 11l4 4 4-4M5 15v5h14v-5',
  close: 'M6 6l12 12M18 6L6 18',
  theme: 'M20 14A8.5 8.5 0 1110 4a7 7 0 0010 10z',
  play: 'M7 4l13 8-13 8z',
  erase: 'M9 20l-5-5L14 5l7 7-8 8zM9 10l7 7M9 20h11',
  move: 'M6 3l13 9-6 1.5L10 20z',
  wall: 'M3 5h18v14H3zM3 12h18M9 5v7M15 12v7',
};

/** The name of an icon. */
export type IconName = keyof typeof PATHS;

/** A small line drawing in the colour of the text. */
export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
