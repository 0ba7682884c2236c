import { badArgument, checkWhole } from '../grid/check.js';
import { checkSize, type Size } from '../grid/coord.js';

/** Reads a whole number typed on the command line. */
export function parseWhole(label: string, text: string, least?: number, most?: number): number {
  return checkWhole(label, /^\s*[+-]?\d+\s*$/.test(text) ? Number(text) : text, least, most);
}

/** Reads a size typed as `10x8`. */
export function parseSize(label: string, text: string): Size {
  const match = /^\s*(\d+)\s*[x×]\s*(\d+)\s*$/i.exec(text);
  if (!match) throw badArgument(label, 'a width and a height, such as 10x8', text);
  return checkSize(label, [Number(match[1]), Number(match[2])]);
}
