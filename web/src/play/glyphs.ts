/** A numeric annotation glyph: its number in PGN, its sign, and what it says, with white and black for the sides. */
export type Glyph = readonly [nag: number, sign: string, words: string];

/** The glyphs that can be given, in groups of which a move has one at most: for the move, and for the position. */
export const GLYPHS: readonly (readonly Glyph[])[] = [
  [
    [1, '!', 'Good move'],
    [3, '!!', 'Brilliant move'],
    [5, '!?', 'Interesting move'],
    [6, '?!', 'Dubious move'],
    [2, '?', 'Mistake'],
    [4, '??', 'Blunder'],
    [7, '□', 'Only move'],
  ],
  [
    [18, '+−', 'White is winning'],
    [16, '±', 'White is better'],
    [14, '+=', 'White is slightly better'],
    [10, '=', 'Even'],
    [13, '∞', 'Unclear'],
    [15, '=+', 'Black is slightly better'],
    [17, '∓', 'Black is better'],
    [19, '−+', 'Black is winning'],
  ],
];

const LAST_JOINED = 6;

/** Glyphs as they follow a move. One without a sign is shown as PGN writes it. */
export function signsOf(nags: readonly number[]): string {
  const signOf = (nag: number): string => GLYPHS.flat().find(([own]) => own === nag)?.[1] ?? `$${nag}`;
  return nags
    .filter((nag) => nag > 0)
    .toSorted((a, b) => a - b)
    .map((nag) => (nag > LAST_JOINED ? ' ' : '') + signOf(nag))
    .join('');
}

/** Glyphs with one taken away, or put in place of any other of its group. */
export function withToggled(nags: readonly number[], nag: number): number[] {
  const group = GLYPHS.map((glyphs) => glyphs.map(([own]) => own)).find((own) => own.includes(nag)) ?? [];
  const others = nags.filter((other) => !group.includes(other));
  return nags.includes(nag) ? others : [...others, nag].sort((a, b) => a - b);
}
