import { colors, print } from '../output.js';

/** Starts a new part of a story. */
export function scene(caption: string): void {
  print();
  print(colors.cyan(caption));
}
