import { ball, symmetrical, type Drawing } from './drawing.js';

const BAND = 'M-20 69Q0 63 20 69';

/** A pawn, without its plinth, like all the drawings here. */
export function pawn(): Drawing {
  const collar = symmetrical('M0 44L14 44C20 44 20 53 14 53L0 53');
  return { parts: [symmetrical('M0 48L9 48C9 64 14 73 21 80L0 80'), ball(0, 31, 14.5), collar], lines: 'M-7 53L7 53' };
}

/** A horse's head, facing left. */
export function knight(): Drawing {
  return {
    parts: [
      'M-20 80C-20 66 -5 61 -2 47C-7 51 -13 51 -18 53C-21 56 -22 61 -28 60C-34 59 -39 54 -37 48C-33 41 -27 34 -24 27' +
        'Q-21 22 -14 19L-14 8L-4 16L2 8L6 17C30 21 32 52 25 80z',
    ],
    lines: 'M7 26C20 33 21 52 18 71M-2 47Q2 43 2 38M-30 50L-29 49',
    dots: 'M-15 32z',
  };
}

/** A slit mitre. */
export function bishop(): Drawing {
  return {
    parts: [
      symmetrical('M0 64L10 64Q11 74 20 80L0 80'),
      symmetrical('M0 17C12 26 23 36 22 48Q21 57 13 62L0 62'),
      symmetrical('M0 61L16 61C22 61 22 69 16 69L0 69'),
      ball(0, 13, 5.5),
    ],
    lines: 'M9 35L0 48M-11 61L11 61',
  };
}

/** A tower. */
export function rook(): Drawing {
  return {
    parts: [
      symmetrical('M0 36L17 36L19 71L24 80L0 80'),
      symmetrical('M0 13L6 13L6 22L15 22L15 13L26 13L26 31L17 39L0 39'),
    ],
    lines: 'M-15 39L15 39M-16 71L16 71',
  };
}

/** A coronet with five pearls. */
export function queen(): Drawing {
  const pearls = [-2, -1, 0, 1, 2].map((step) => ball(step * 19, 14 + step * step * 3.6, 5));
  return { parts: [symmetrical('M0 16L8 49L19 20L21 52L38 30L25 66Q22 72 23 80L0 80'), ...pearls], lines: BAND };
}

/** An arched crown under a cross. */
export function king(): Drawing {
  return {
    parts: [
      symmetrical('M0 6L4 6L4 13L12 13L12 21L4 21L4 36L0 36'),
      symmetrical('M0 30Q8 30 10 37C20 29 37 32 37 47C37 58 23 62 23 80L0 80'),
    ],
    lines: `${BAND}M9 40Q6 48 6 58M-9 40Q-6 48 -6 58`,
  };
}
