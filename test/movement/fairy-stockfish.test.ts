import fc from 'fast-check';
import { betza } from 'piecework';
import { expect, test } from 'vitest';
import { loadFfish } from '../support/ffish.js';
import { reached } from '../support/movements.js';

const ffish = await loadFfish();
const SIZE = [9, 9];
const SQUARES = [...'987654321'].flatMap((rank) => [...'abcdefghi'].map((file) => file + rank));
const variants = new Map();

/** Where Fairy-Stockfish lets the piece go from e5. It needs an enemy on the board, or the game is over. */
function theirs(text, { friends = [], enemies = [], facing = 'UP' } = {}) {
  if (!variants.has(text)) {
    variants.set(text, `probe${variants.size}`);
    const rules = ['maxRank = 9', 'maxFile = 9', `customPiece1 = a:${text}`, 'immobile = w'];
    ffish.loadVariantConfig([`[${variants.get(text)}]`, ...rules, 'startFen = w8/9/9/9/4A4/9/9/9/9 w'].join('\n'));
  }
  const [own, friend, enemy, turn] = facing === 'UP' ? 'AWww' : 'awWb';
  const letterOn = (name) =>
    name === 'e5' ? own : friends.includes(name) ? friend : enemies.includes(name) ? enemy : '.';
  const rows = SQUARES.map(letterOn).join('').match(/.{9}/g);
  const placement = rows.join('/').replace(/\.+/g, (gap) => gap.length);
  const board = new ffish.Board(variants.get(text), `${placement} ${turn} - - 0 1`);
  const moves = board.legalMoves().split(' ');
  board.delete();
  return moves
    .filter((move) => move.startsWith('e5'))
    .map((move) => move.slice(2))
    .sort()
    .join(' ');
}

const LETTERS = [...'fblrvsh'];
const PREFIXES = ['', ...LETTERS, ...LETTERS.flatMap((first) => LETTERS.map((second) => first + second))];

test.for([...'WFDNAHCZGKQ'])('every direction modifier of %s means what it does in Fairy-Stockfish', (atom) => {
  for (const text of PREFIXES.map((prefix) => prefix + atom)) {
    const crowd = { enemies: ['a9'] };
    const expected = theirs(text, crowd);
    if (expected === '') expect(() => betza(text), text).toThrow('yields no move');
    else expect(reached(text, 'e5', { ...crowd, size: SIZE }), text).toBe(expected);
  }
});

const PIECES = 'Q R2 B3 K2 NN N2 nN nA nD nZ pR pB pR3 gQ mRcpR fmWfcF flbrN ffrrN fsNbW vRsW mNcB lhNrB'.split(' ');

test.for(PIECES)('%s moves among other pieces as it does in Fairy-Stockfish', (text) => {
  const others = fc.shuffledSubarray(
    SQUARES.filter((name) => name !== 'e5' && name !== 'a9'),
    { maxLength: 30 },
  );
  fc.assert(
    fc.property(others, fc.constantFrom('UP', 'DOWN'), (names, facing) => {
      const crowd = { friends: names.splice(names.length / 2), enemies: ['a9', ...names], facing };
      expect(reached(text, 'e5', { ...crowd, size: SIZE })).toBe(theirs(text, crowd));
    }),
    { numRuns: 25 },
  );
});
