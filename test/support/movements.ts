import fc from 'fast-check';
import { betza, destinations, parseSquare, squareName, union } from 'piecework';

/** Any Movement whose leaps have sides of at most `longest`. */
export function anyMovement(longest = 3, mostLeaps = 10) {
  const side = fc.integer({ min: -longest, max: longest });
  const leap = fc
    .record(
      {
        dx: side,
        dy: side,
        range: fc.constantFrom(1, 1, 2, 3, 12, 'unlimited'),
        mode: fc.constantFrom('both', 'move', 'capture'),
        passage: fc.constantFrom('plain', 'plain', 'lame', 'cannon', 'grasshopper'),
        firstMove: fc.constantFrom(false, false, true),
        enPassant: fc.constantFrom(false, false, true),
      },
      { noNullPrototype: true },
    )
    .filter(({ dx, dy, range, passage }) => (dx || dy) && (range !== 1 || ['plain', 'lame'].includes(passage)));
  return fc.array(leap, { minLength: 1, maxLength: mostLeaps }).map((leaps) => union({ leaps }));
}

/** The names of the squares that a Betza piece reaches, sorted and joined by spaces. */
export function reached(text, from, { friends = [], enemies = [], ...options } = {}) {
  const occupant = (x, y) => {
    const name = squareName([x, y]);
    return friends.includes(name) ? 'friend' : enemies.includes(name) ? 'enemy' : undefined;
  };
  const squares = destinations(betza(text), { from: parseSquare(from), size: [8, 8], occupant, ...options });
  return squares.map(squareName).sort().join(' ');
}
