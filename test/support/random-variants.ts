import { createRandom, union } from 'piecework';
import { withMechanisms } from './random-mechanisms.js';
import { SEED } from './seed.js';
import { SlowGame } from './slow-game.js';

/** Seeds for a test's cases. */
export function seeds(count) {
  return Array.from({ length: count }, (_, index) => SEED * 10_000 + index);
}

/** Seeded ways to choose. */
export function dice(seed) {
  const random = createRandom(seed);
  const between = (low, high) => low + Math.floor(random() * (high - low + 1));
  return { between, chance: (odds) => random() < odds, pick: (items) => items[between(0, items.length - 1)] };
}

const ATOMS = ['1,0', '1,0', '1,1', '1,1', '2,0', '2,1', '2,1', '2,2', '3,0', '3,1', '3,2'];
const PAWNS = [
  'fmWfceFifmnD',
  'fmWfceFifmW3',
  'fmWfceFifmnH',
  'fmFfceWifmnA',
  'fmWfmceFifmnD',
  'fsmWfceFifmR',
  'fmWfceBifmnD',
];
const fileName = (x) => String.fromCharCode(97 + x);

/** One leap in some of its directions. */
function randomLeaps({ pick, chance }, firstMove) {
  const [long, short] = pick(ATOMS).split(',').map(Number);
  const passage = pick(['plain', 'plain', 'plain', 'lame', 'lame', 'cannon', 'grasshopper']);
  const hopper = passage === 'cannon' || passage === 'grasshopper';
  const range = pick(hopper ? [2, 3, 'unlimited', 'unlimited'] : [1, 1, 2, 3, 'unlimited']);
  const mode = pick(['both', 'both', 'both', 'move', 'capture']);
  const enPassant = !hopper && mode !== 'move' && chance(0.25);
  const signs = [1, -1].flatMap((x) => [1, -1].map((y) => [x, y]));
  const all = signs.flatMap(([x, y]) => [
    [x * long, y * short],
    [x * short, y * long],
  ]);
  const some = chance(0.6) ? all : [pick(all), pick(all), pick(all)];
  return some.map(([dx, dy]) => ({ dx, dy, range, mode, passage, firstMove, enPassant }));
}

/** Leaps that often overlap. At most one kind is a first move, so that it is clear which squares a first move passed. */
function randomMovement(roll) {
  const later = Array.from({ length: roll.between(1, 3) }, () => randomLeaps(roll, false)).flat();
  return union({ leaps: [...later, ...(roll.chance(0.25) ? randomLeaps(roll, true) : [])] });
}

function randomPromotion({ pick, chance, between }, height, [first, second]) {
  return {
    choices: chance(0.8) ? `r${first}` : { white: first, black: `r${second}` },
    region: pick([`*${height}`, `*${height - 1}-*${height}`, `*${height - 2}-*${height}`]),
    forced: chance(0.5),
    ...(chance(0.3) && { pieces: `p${second}`, choices: `r${first}` }),
    ...(chance(0.4) && { limits: { r: between(1, 3), [first]: between(1, 2) } }),
  };
}

function randomCastling({ chance, between }, width) {
  return {
    king: 'k',
    rank: chance(0.8) ? 1 : 2,
    kingside: fileName(between(Math.max(2, width - 3), width - 1)),
    queenside: fileName(between(0, 1 + Number(width > 5))),
    chess960: chance(0.5),
  };
}

function randomStart(roll, [width, height], letters, { castling, drops, bareKing }) {
  const { between, chance, pick } = roll;
  const rows = Array.from({ length: height }, () => Array(width).fill(''));
  const place = (symbol, x, y) => (rows[y][x] ||= symbol);
  const king = between(1, width - 2);
  const rooks = [between(0, king - 1), between(king + 1, width - 1)];
  const home = (castling?.rank ?? 1) - 1;
  const sides = [
    (letter, x, y) => place(letter.toUpperCase(), x, y),
    (letter, x, y) => place(letter, x, height - 1 - y),
  ];
  for (const put of sides) {
    put('k', king, home);
    for (const x of rooks) put('r', x, home);
  }
  // A king is bared only where there is little to take.
  for (const put of bareKing && chance(0.7) ? sides.slice(0, 1) : sides) {
    // Pawns stand close together, and some far ahead, so that they meet en passant.
    for (let count = between(2, 4); count > 0; count--) put('p', between(0, 3), 1);
    for (let count = between(0, 2); count > 0; count--) put('p', between(0, 3), Math.max(1, height - between(4, 5)));
    for (let count = between(2, 4); count > 0; count--)
      put(pick(letters), between(0, width - 1), between(0, height - 1));
    if (chance(0.25)) put('*', between(0, width - 1), between(1, height - 2));
  }
  const text = rows.reverse().map((row) => row.map((symbol) => symbol || '.').join(''));
  const held = () => pick(['', 'p', 'pr', letters.join('')]);
  const hands = drops ? `[${held().toUpperCase()}${held()}]` : '';
  return `${text.join('/').replace(/\.+/g, (gap) => gap.length)}${hands} w ${castling ? 'KQkq' : '-'} - 0 1`;
}

/** A full definition with random rules, on a board of up to 26×26. */
export function randomDefinition(seed) {
  const roll = dice(seed);
  const { between, chance, pick } = roll;
  const side = () => (chance(0.8) ? between(5, 8) : pick([between(9, 26), 26]));
  const size = chance(0.04) ? [26, 26] : [side(), side()];
  // Among them are the letters that notation could mistake for a file, a capture or castling.
  const letters = [pick([...'abc']), pick([...'enq']), pick([...'oxz'])];
  const castling = chance(0.7) ? randomCastling(roll, size[0]) : undefined;
  const plain = {
    name: `random-${seed}`,
    size,
    pieces: {
      k: { movement: chance(0.6) ? 'K' : randomMovement(roll) },
      r: { movement: chance(0.6) ? 'R' : randomMovement(roll) },
      p: { movement: pick(PAWNS), pawn: true, ...(chance(0.5) && { firstMoveFrom: pick(['*2', '*2-*3', '*']) }) },
      ...Object.fromEntries(letters.map((letter) => [letter, { movement: randomMovement(roll) }])),
    },
    ...(chance(0.85) && { royal: 'k' }),
    ...(castling && { castling }),
    ...(chance(0.85) && { promotion: randomPromotion(roll, size[1], letters) }),
    ...(chance(0.15) && { enPassant: `*${size[1] - 2}` }),
    noDeadEnds: chance(0.3),
  };
  const rules = chance(0.8) ? withMechanisms(roll, plain, letters, randomMovement) : plain;
  for (let attempt = 0; attempt < 20; attempt++) {
    const definition = { ...rules, start: randomStart(roll, size, letters, rules) };
    const game = new SlowGame(definition);
    if (!game.pieces.inCheck(game.board, 'black') && game.moves().length > 0) return definition;
  }
  return randomDefinition(-seed - 1 - between(0, 1e9));
}
