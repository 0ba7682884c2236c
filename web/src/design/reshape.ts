// What follows the board when its size or its shape changes: the armies, the regions and the files' letters.

import type { KeyDescription } from 'piecework';
import { fieldsOf, isWithin, KEYS, mapSides, valueAt, withValue } from './form';
import { cellsOf, firstFieldOf, fits, readPlacement, shifted, withFirstField, writePlacement } from './placement';
import type { Outline, Placement } from './placement';
import { isSame, type Work } from './work';

type Span = readonly [first: number, last: number];

/** A file's letter, and how many cells it has, holes included. */
interface File {
  readonly letter: string;
  readonly height: number;
}

/** Gives a value that was written for one board as it should be on another. */
type Mover = (value: unknown, from: Outline, to: Outline, key: KeyDescription) => unknown;

/** The alphabet, from which pieces and files take their letters. */
export const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];

const RECTANGLE = /([a-z*])(\d+|\*)(?:-([a-z*])(\d+|\*))?/gi;
// By default the king ends near the right edge, which on a wider board would lie past its rook.
const KINGSIDE = 'castling.kingside';

const MOVERS: Partial<Record<KeyDescription['type'], Mover>> = {
  files: moveLetters,
  file: (value, from, to) => sameFile(String(value), from, to),
  squares: moveRegion,
  region: moveRegion,
};

/** A definition's board alone. */
export function outlineOf({ size, shape }: Outline): Outline {
  return { size, shape };
}

/** A board's files, from the left. There are none if its shape is faulty. */
export function filesOf({ size, shape }: Outline): File[] {
  const uncut = Object.entries(shape ?? {}).filter(([key]) => KEYS.shape.keys?.[key]?.type !== 'squares');
  const files: File[] = [];
  for (const { name, at } of cellsOf({ size, shape: Object.fromEntries(uncut) }) ?? []) {
    files[at[0]] = { letter: name[0], height: at[1] + 1 };
  }
  return files;
}

/**
 * Brings the fields that `follows` picks from an earlier board to the draft's own. Each is worked out from what was
 * last written in it, so a board that comes back brings back all that it had.
 */
export function reshaped(work: Work, earlier: Outline, follows: (path: string) => boolean): Work {
  let { draft } = work;
  const origins = { ...work.aside.origins };
  const follow = (path: string, now: unknown, move: (value: unknown, from: Outline) => unknown): unknown => {
    const isUntouched = path in origins && isSame(origins[path].result, now) && cellsOf(origins[path].board);
    const { value, board } = isUntouched ? origins[path] : { value: now, board: outlineOf(earlier) };
    const result = isSame(board, outlineOf(draft)) ? value : move(value, board);
    origins[path] = { value, board, result };
    return result;
  };

  // The shape's own fields come first, so the rest see the board whole.
  for (const { path, key } of fieldsOf(draft)) {
    const [mover, now] = [MOVERS[key.type], valueAt(draft, path)];
    if (!mover || !follows(path) || (now === undefined && path !== KINGSIDE)) continue;
    const result = follow(path, now, (value, from) => {
      if (value !== undefined) return mover(value, from, draft, key);
      return draft.size[0] > from.size[0] ? filesOf(draft).at(from.size[0] - 2)?.letter : undefined;
    });
    if (!isSame(result, now)) draft = withValue(draft, path, result);
  }
  if (follows('start')) {
    const now = firstFieldOf(draft.start);
    const field = follow('start', now, (value, from) => moveArmies(String(value), from, draft) ?? now);
    draft = { ...draft, start: withFirstField(draft.start, String(field)) };
  }
  return { draft, aside: { ...work.aside, origins } };
}

/** Whether a path is that of the board's size, or of a part of its shape. */
export function isOfBoard(path: string): boolean {
  return path === 'size' || isWithin(path, 'shape');
}

/** The start's pieces as they were last set out, with their board, if they have only followed the board since. */
export function armiesAsSetOut({ draft, aside }: Work): { placement: Placement; board: Outline } | undefined {
  const { value, board, result } = aside.origins.start ?? {};
  return result === firstFieldOf(draft.start) ? { placement: readPlacement(String(value), board), board } : undefined;
}

/** How many files come on the left, or go. A board that comes to a point keeps its middle, and any other its left edge. */
function fileShift(from: Outline, to: Outline): number {
  const isPointed = (files: readonly File[]): boolean => files[files.length >> 1]?.height > files[0]?.height;
  return [from, to].map(filesOf).some(isPointed) ? (to.size[0] >> 1) - (from.size[0] >> 1) : 0;
}

/** Ranks come and go in the middle, between the armies. */
function moveArmies(field: string, from: Outline, to: Outline): string | undefined {
  if (!cellsOf(from) || !cellsOf(to)) return undefined;
  // It was typed ahead of its board.
  if (fits(field, to) && !fits(field, from)) return field;
  const [before, after] = [filesOf(from), filesOf(to)];
  const shift = fileShift(from, to);
  const moved = shifted(readPlacement(field, from), from, to, ([x, y]) => {
    const [old, height] = [before[x].height, after[x + shift]?.height ?? 0];
    const least = Math.min(old, height);
    if (y < Math.ceil(least / 2)) return [x + shift, y];
    return y >= old - (least >> 1) ? [x + shift, y + height - old] : undefined;
  });
  return writePlacement(moved, to);
}

/** A placement in which black's pieces mirror white's, wherever white's leave room. */
export function mirrored(placement: Placement, board: Outline): Placement {
  const files = filesOf(board);
  const kept = new Map([...placement].filter(([, symbol]) => !/[a-z]/.test(symbol)));
  const images = shifted(kept, board, board, ([x, y]) => [x, files[x].height - 1 - y]);
  return new Map([...[...images].map(([square, symbol]) => [square, symbol.toLowerCase()] as const), ...kept]);
}

/** New files go on from the last letter. */
function moveLetters(value: unknown, _: Outline, { size: [width] }: Outline): string {
  const own = [...String(value)];
  const later = LETTERS.slice(LETTERS.indexOf(own[own.length - 1]));
  return [...new Set([...own, ...later, ...LETTERS])].slice(0, width).join('');
}

/** What another board calls a file. One that either board lacks keeps its letter. */
function sameFile(letter: string, from: Outline, to: Outline): string {
  const place = filesOf(from).findIndex((file) => file.letter === letter);
  return place < 0 ? letter : (filesOf(to)[place + fileShift(from, to)]?.letter ?? letter);
}

/** Files stay with the armies, and a span that the edge cuts ends there. Only those of flagged squares follow the middle. */
function moveRegion(region: unknown, from: Outline, to: Outline, { marks }: KeyDescription): unknown {
  const [before, after] = [from, to].map((board) => filesOf(board).map(({ letter }) => letter));
  const shift = fileShift(from, to);
  const withArmies = (span: Span): number[] => {
    const places = span.map((place) => Math.max(1, place + shift));
    return Math.min(...places) > after.length ? places : places.map((place) => Math.min(place, after.length));
  };
  const moveFiles = (first: string, last: string): string[] => {
    const span = [before.indexOf(first) + 1, before.indexOf(last) + 1] as const;
    const places = span.includes(0) ? span : marks ? moveSpan(span, from.size[0], to.size[0]) : withArmies(span);
    return [first, last].map((letter, end) => after[places[end] - 1] ?? letter);
  };
  const moveRanks = (first: string, last: string): readonly (number | string)[] =>
    first === '*' || last === '*' ? [first, last] : moveSpan([Number(first), Number(last)], from.size[1], to.size[1]);
  const move = (_: string, file: string, rank: string, lastFile = file, lastRank = rank): string => {
    const [files, ranks] = [moveFiles(file, lastFile), moveRanks(rank, lastRank)];
    return [...new Set([0, 1].map((end) => `${files[end]}${ranks[end]}`))].join('-');
  };
  return mapSides(region, (text) => text.toLowerCase().replace(RECTANGLE, move));
}

/** A half stays a half, and what is centred stays centred. Anything else keeps its distance from the nearer edge. */
function moveSpan(span: Span, from: number, to: number): readonly number[] {
  if (from === to) return span;
  const [first, last] = [Math.min(...span), Math.max(...span)];
  let moved = first + last > from + 1 ? [first + to - from, last + to - from] : [first, last];
  if (first === 1 && last === from) moved = [1, to];
  else if (first === 1 && 2 * last === from) moved = [1, to >> 1];
  else if (last === from && 2 * (first - 1) === from) moved = [to + 1 - (to >> 1), to];
  else if (first + last === from + 1) {
    const start = Math.max(1, Math.ceil((to + 1 - (last - first)) / 2));
    moved = [Math.min(start, to + 1 - start), Math.max(start, to + 1 - start)];
  }
  return moved.map((place) => Math.max(1, Math.min(to, place)));
}
