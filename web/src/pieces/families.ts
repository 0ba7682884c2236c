// The three families. Every request goes to the real class, and the line of code beside each call is what the log
// shows of it. Class names are written out, because minifying changes `constructor.name`.

import { betza, destinations, parseSquare, PieceworkError, squareName, type Coord, type Size } from 'piecework';
import { BigDarnHero, createRandom, Horse, RandomCursedMoveStrategy } from 'piecework/adventure';
import type { AdventureOptions, Gait, GameElt } from 'piecework/adventure';
import { Bishop, ChessBoard, King, Knight, Pawn, Queen, Rook } from 'piecework/chess-pieces';
import { FastFlexible, FastPiece, Piece, SlowFlexible, SlowPiece } from 'piecework/pieces';
import { directionToward } from '../adventure/compass';
import { UNIT_PICTURES } from '../adventure/unit-pictures';
import type { Naming } from '../board/model';
import { pictureOf } from '../board/pictures';
import { gave, literal, othersWhere, type Scene, type Subject, type Trial } from './subject';

const LAST_ROW = 7;
const turnOver = ([x, y]: Coord): Coord => [x, LAST_ROW - y];
const FROM_TOP: Naming = { column: String, row: (y) => String(LAST_ROW - y), square: (at) => literal(turnOver(at)) };
const FROM_BOTTOM: Naming = { column: String, row: String, square: literal };
const HEADINGS = { W: 'LEFT', N: 'UP', S: 'DOWN', E: 'RIGHT' } as const;
const SEED = 1;

function slowOrFast(name: string, Kind: typeof SlowPiece | typeof FastPiece): Subject {
  const sample = new Kind('Dot', Piece.RED, [0, 0]);
  const { movement } = sample;
  const takesSpaces = sample instanceof FastPiece;
  const play = (scene: Scene, offsets: readonly Coord[]): Trial => {
    const dot = new Kind('Dot', Piece.RED, turnOver(scene.at));
    const code = [
      `import { ${name}, Piece } from 'piecework/pieces';`,
      `const dot = new ${name}('Dot', Piece.RED, ${literal(dot.position)});`,
    ];
    // Up and down are asked of every class, so that those that are not flexible can say no for themselves.
    const mover: Pick<FastFlexible, 'move'> = dot;
    for (const offset of offsets) {
      const [direction, spaces] = [HEADINGS[directionToward([0, 0], offset)], Math.max(...offset.map(Math.abs))];
      const call = `dot.move('${direction}'${takesSpaces ? `, ${spaces}` : ''})`;
      try {
        const moved = takesSpaces ? mover.move(direction, spaces) : mover.move(direction);
        code.push(gave(call, moved));
        if (moved) code.push(gave('String(dot)', String(dot)));
      } catch (error) {
        if (!(error instanceof PieceworkError)) throw error;
        code.push(`// ${call} throws: ${error.message}`);
      }
    }
    const at = turnOver(dot.position);
    return { ...scene, at, code, naming: FROM_TOP, targets: destinations(movement, { from: at, size: scene.size }) };
  };
  return {
    name,
    movement,
    play,
    takesSpaces,
    picture: pictureOf({ letter: name[0], color: 'white' }),
    note: 'This family’s board is 8×8, and [i, j] counts from its top left. A piece knows of no others, so it is never blocked and takes nothing.',
    sizeFor: () => [8, 8],
    isAlone: true,
    directions: [HEADINGS.W, HEADINGS.N, HEADINGS.S, HEADINGS.E],
  };
}

function chessPiece(name: string, Kind: typeof Pawn): Subject {
  const id = name.toLowerCase();
  const { movement } = new Kind(id, [0, 0], 'white', 'UP');
  const play = (scene: Scene, offsets: readonly Coord[]): Trial => {
    const { size } = scene;
    const sized = String(size) === '8,8' ? [] : [literal(size)];
    const [board, piece] = [new ChessBoard(size), new Kind(id, scene.at, 'white', 'UP', size)];
    const counts = { friend: 0, enemy: 0 };
    const pawns = Object.entries(scene.others).map(([square, side]) => {
      const [color, direction] = side === 'friend' ? (['white', 'UP'] as const) : (['black', 'DOWN'] as const);
      return new Pawn(`${side}${++counts[side]}`, parseSquare(square), color, direction, size);
    });
    const all = [piece, ...pawns];
    for (const each of all) board.add(each);
    const classes = new Set(['ChessBoard', name, ...pawns.map(() => 'Pawn')]);
    const code = [
      `import { ${[...classes].sort().join(', ')} } from 'piecework/chess-pieces';`,
      ...all.map((each) => {
        const values = [each.id, each.position, each.color, each.direction].map(literal);
        return `const ${each.id} = new ${each === piece ? name : 'Pawn'}(${[...values, ...sized].join(', ')});`;
      }),
      `const board = new ChessBoard(${sized.join()});`,
      `for (const piece of [${all.map((each) => each.id).join(', ')}]) board.add(piece);`,
    ];
    const here = (): Coord => piece.position as Coord;
    for (const [dx, dy] of offsets) {
      const to: Coord = [here()[0] + dx, here()[1] + dy];
      const other = board.pieceAt(to);
      const moved = other ? piece.take(other) : piece.move(to);
      code.push(gave(other ? `${id}.take(${other.id})` : `${id}.move(${literal(to)})`, moved));
      if (moved) code.push(gave(`${id}.position`, piece.position));
    }

    const targets = board.movesOf(piece);
    const standing = pawns.filter((pawn) => pawn.isOnBoard());
    // Only `take` can say what it would take, so copies are asked.
    const takes = standing.filter(({ position, color }) =>
      new Kind(id, here(), 'white', 'UP', size).take(new Pawn('copy', position, color, 'UP', size)),
    );
    const beyond = [
      ...piece.getValidMoves().filter((at) => !board.pieceAt(at)),
      ...takes.map(({ position }) => position as Coord),
    ].filter((at) => !targets.some((target) => String(target) === String(at)));
    const left = new Set(standing.map(({ position }) => squareName(position as Coord)));
    const others = othersWhere(scene.others, (square) => left.has(square));
    return { ...scene, at: here(), others, code, targets, beyond, naming: FROM_BOTTOM };
  };
  return {
    name,
    movement,
    play,
    picture: pictureOf({
      letter: name[0],
      color: 'white',
      movement: Kind === Pawn ? betza('fmWfcF') : movement,
      name: id,
    }),
    note: 'In this family, [x, y] counts from the lower left. The green marks are board.movesOf(piece). Nothing obstructs the piece’s own move and take, which also go to any dashed ring.',
  };
}

/** One way of getting about the adventure's plane. */
interface Traveller {
  readonly name: string;
  readonly picture: string;
  /** The smallest board on which it can go every way from the middle. */
  readonly room: number;
  readonly imports: string;
  /** What `make` does, as code. It names the unit `unit`. */
  readonly code: (place: string) => string[];
  readonly make: (at: Coord, options: AdventureOptions) => GameElt;
}

function traveller({ name, picture, room, imports, code: setUp, make }: Traveller): Subject {
  const { movement } = make([0, 0], {}).moveStrat as Gait;
  const play = (scene: Scene, offsets: readonly Coord[]): Trial => {
    const { size, corner = [0, 0] } = scene;
    const start: Coord = [corner[0] + scene.at[0], corner[1] + scene.at[1]];
    const said: string[] = [];
    const unit = make(start, { random: createRandom(SEED), narrate: (line) => said.push(`// ${line}`) });
    const code = [
      `import { ${imports}, createRandom } from 'piecework/adventure';`,
      `const options = { random: createRandom(${SEED}) };`,
      ...setUp(start.join(', ')),
    ];
    if (scene.health !== unit.health) code.push(`unit.health = ${(unit.health = scene.health)};`);
    for (const offset of offsets) {
      const direction = directionToward([0, 0], offset);
      code.push(gave(`unit.move('${direction}')`, unit.move(direction)), ...said.splice(0));
      code.push(gave('String(unit)', String(unit)));
    }

    // The plane is cut into boards, and the one that the unit has come to is shown.
    const [left, bottom] = [unit.pos.x, unit.pos.y].map(
      (value, axis) => corner[axis] + Math.floor((value - corner[axis]) / size[axis]) * size[axis],
    );
    const at: Coord = [unit.pos.x - left, unit.pos.y - bottom];
    const naming: Naming = {
      column: (x) => String(left + x),
      row: (y) => String(bottom + y),
      square: ([x, y]) => `(${left + x}, ${bottom + y})`,
    };
    const others = left === corner[0] && bottom === corner[1] ? scene.others : {};
    const targets = destinations(movement, { from: at, size });
    return { ...scene, at, corner: [left, bottom], others, health: unit.health, code, naming, targets };
  };
  return {
    name,
    movement,
    picture,
    play,
    note: 'This family’s plane has no edge, so the board follows the unit. Outside a World, it knows of no others.',
    sizeFor: ([width, height]): Size => [Math.max(width, room), Math.max(height, room)],
    isAlone: true,
    directions: ['W', 'N', 'S', 'E'],
  };
}

function hero(
  about: Pick<Traveller, 'name' | 'room'> & Partial<Pick<Traveller, 'picture' | 'imports'>>,
  code: (place: string) => string[] = () => [],
  prepare?: (unit: BigDarnHero, options: AdventureOptions) => void,
): Traveller {
  return {
    picture: UNIT_PICTURES.hero,
    imports: 'BigDarnHero',
    ...about,
    code: (place) => [`const unit = new BigDarnHero(${place}, 'Thog', options);`, ...code(place)],
    make: (at, options) => {
      const unit = new BigDarnHero(...at, 'Thog', options);
      prepare?.(unit, options);
      return unit;
    },
  };
}

const TRAVELLERS: readonly Traveller[] = [
  hero({ name: 'Walking hero', room: 3 }),
  hero(
    { name: 'Running hero', room: 11 },
    () => ['unit.speedUp();'],
    (unit) => unit.speedUp(),
  ),
  hero(
    { name: 'Cursed hero', room: 3, imports: 'BigDarnHero, RandomCursedMoveStrategy' },
    () => ['unit.moveStrat = new RandomCursedMoveStrategy(options);'],
    (unit, options) => (unit.moveStrat = new RandomCursedMoveStrategy(options)),
  ),
  {
    name: 'Horse',
    picture: UNIT_PICTURES.horse,
    room: 21,
    imports: 'Horse',
    code: (place) => [`const unit = new Horse(${place}, 'Mr. Ed', options);`],
    make: (at, options) => new Horse(...at, 'Mr. Ed', options),
  },
  hero(
    { name: 'Hero on a horse', room: 21, picture: UNIT_PICTURES.rider, imports: 'BigDarnHero, Horse' },
    (place) => [`unit.moveStrat = new Horse(${place}, 'Mr. Ed', options);`],
    (unit, options) => (unit.moveStrat = new Horse(unit.pos.x, unit.pos.y, 'Mr. Ed', options)),
  ),
];

/** Every piece of the three families, under its family's name. */
export const FAMILIES: Readonly<Record<string, readonly Subject[]>> = {
  'Slow, fast and flexible pieces': Object.entries({ SlowPiece, FastPiece, SlowFlexible, FastFlexible }).map(
    ([name, Kind]) => slowOrFast(name, Kind),
  ),
  'Chess pieces': Object.entries({ Pawn, Knight, Bishop, Rook, Queen, King }).map(([name, Kind]) =>
    chessPiece(name, Kind),
  ),
  'Heroes and horses': TRAVELLERS.map(traveller),
};
