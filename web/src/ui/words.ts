import type { Color } from 'piecework';

/** The sides, the first mover first. */
export const COLORS: readonly Color[] = ['white', 'black'];

/** The side that is not this one. */
export function otherThan(color: Color): Color {
  return color === 'white' ? 'black' : 'white';
}

/** The text with its first letter in upper case. */
export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A count with its noun: `1 move`, `2 moves`. */
export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? '' : 's'}`;
}

/** A share from 0 to 1 as a whole percentage. */
export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

/** The numbers from 0 up to, but without, a length. */
export function upTo(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}
