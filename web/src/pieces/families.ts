import { betza, parseSquare, squareName, type Coord } from 'piecework';
import {
  BigDarnHero,
  Horse,
  type AdventureOptions,
  type CompassDirection,
  type GameElt,
  type Gait,
} from 'piecework/adventure';
import { Bishop, ChessBoard, King, Knight, Pawn, Queen, Rook } from 'piecework/chess-pieces';
import { FastFlexible, FastPiece, Piece, SlowFlexible, SlowPiece, type FlexibleDirection } from 'piecework/pieces';
import { UNIT_PICTURES } from '../adventure/unit-pictures';
import type { Naming } from '../board/model';
import { pictureOf } from '../board/pictures';
import { targetsIn, type Subject } from './subject';

// The three families, each moved by its real class, in its own coordinates. Class names are written out, because
// minifying changes `constructor.name`.

const LAST_ROW = 7;
const pair = ([x, y]: Coord): string => `[${x}, ${y}]`;
const turnOver = ([x, y]: Coord): Coord => [x, LAST_ROW - y];

const FROM_TOP: Naming = { column: String, row: (y) => String(LAST_ROW - y), square: (at) => pair(turnOver(at)) };
const FROM_BOTTOM: Naming = { column: String, row: String, square: pair };
const HEADINGS: Readonly<Record<CompassDirection, FlexibleDirection>> = { N: 'UP', S: 'DOWN', E: 'RIGHT', W: 'LEFT' };

function headingOf([x, y]: Coord, [toX, toY]: Coord): CompassDirection {
  return toX === x ? (toY > y ? 'N' : 'S') : toX > x ? 'E' : 'W';
}

function slowOrFast(name: string, Kind: typeof SlowPiece | typeof FastPiece): Subject {
  const { movement } = new Kind('Dot', Piece.RED, [0, 0]);
  return {
    name,
    movement,
    picture: pictureOf({ letter: name[0], color: 'white' }),
    naming: FROM_TOP,
    fixedSize: [8, 8],
    frame: 'This family’s board is 8×8, and [i, j] counts from its top left.',
    act: (scene) => {
      const dot = new Kind('Dot', Piece.RED, turnOver(scene.at));
      return {
        code: `const dot = new ${name}('Dot', Piece.RED, ${pair(dot.position)});`,
        targets: targetsIn(scene, dot.movement),
        go: (to) => {
          const direction = HEADINGS[headingOf(scene.at, to)];
          const spaces = Math.abs(to[0] - scene.at[0] + to[1] - scene.at[1]);
          // Its own Movement gave the target, so it is a way that this class takes.
          const mover: Pick<FastFlexible, 'move'> = dot;
          const moved = mover.move(direction, spaces);
          const call = `dot.move('${direction}'${dot instanceof FastPiece ? `, ${spaces}` : ''}) → ${moved}`;
          return { at: turnOver(dot.position), lines: [call, dot.toString()] };
        },
      };
    },
  };
}

function chessPiece(name: string, Kind: typeof Pawn): Subject {
  const { movement } = new Kind(name, [0, 0], 'white', 'UP');
  const id = name.toLowerCase();
  return {
    name,
    movement,
    picture: pictureOf({
      letter: name[0],
      color: 'white',
      movement: Kind === Pawn ? betza('fmWfcF') : movement,
      name: id,
    }),
    naming: FROM_BOTTOM,
    frame: 'In this family, [x, y] counts from the lower left.',
    act: ({ size, at, others }) => {
      const board = new ChessBoard(size);
      const piece = new Kind(id, at, 'white', 'UP', size);
      board.add(piece);
      for (const [square, side] of Object.entries(others)) {
        board.add(new Pawn(square, parseSquare(square), side === 'friend' ? 'white' : 'black', 'UP', size));
      }
      return {
        code: `const ${id} = new ${name}('${id}', ${pair(at)}, 'white', 'UP', ${pair(size)});`,
        targets: board.movesOf(piece),
        go: (to) => {
          const enemy = board.pieceById(squareName(to));
          const call = enemy
            ? `${id}.take(enemy) → ${piece.take(enemy)}`
            : `${id}.move(${pair(to)}) → ${piece.move(to)}`;
          const now = piece.position as Coord;
          return { at: now, lines: [call, `${id}.position → ${pair(now)}`] };
        },
      };
    },
  };
}

function traveller(
  name: string,
  picture: string,
  room: number,
  code: (place: string) => string,
  make: (at: Coord, options: AdventureOptions) => GameElt,
): Subject {
  const { movement } = make([0, 0], {}).moveStrat as Gait;
  return {
    name,
    movement,
    picture,
    room,
    naming: { ...FROM_BOTTOM, square: (at) => `(${at.join(', ')})` },
    frame: 'This family’s plane has no edge. The board shows a part of it, with north at the top.',
    act: (scene) => ({
      code: code(scene.at.join(', ')),
      targets: targetsIn(scene, movement),
      go: (to) => {
        const direction = headingOf(scene.at, to);
        const lines = [`unit.move('${direction}')`];
        const unit = make(scene.at, { narrate: (line) => lines.push(line) });
        unit.health = scene.health;
        unit.move(direction);
        return { at: [unit.pos.x, unit.pos.y], lines: [...lines, unit.toString()], health: unit.health };
      },
    }),
  };
}

const newHero = (place: string): string => `const unit = new BigDarnHero(${place}, 'Thog');`;

function heroWho(
  prepare: (hero: BigDarnHero, options: AdventureOptions) => void,
): (at: Coord, options: AdventureOptions) => GameElt {
  return (at, options) => {
    const hero = new BigDarnHero(...at, 'Thog', options);
    prepare(hero, options);
    return hero;
  };
}

/** Every piece of the three families, under its family's name. */
export const FAMILIES: Readonly<Record<string, readonly Subject[]>> = {
  'Slow, fast and flexible pieces': Object.entries({ SlowPiece, FastPiece, SlowFlexible, FastFlexible }).map(
    ([name, Kind]) => slowOrFast(name, Kind),
  ),
  'Chess pieces': Object.entries({ Pawn, Knight, Bishop, Rook, Queen, King }).map(([name, Kind]) =>
    chessPiece(name, Kind),
  ),
  'Heroes and horses': [
    traveller(
      'Walking hero',
      UNIT_PICTURES.hero,
      3,
      newHero,
      heroWho((hero) => hero.slowDown()),
    ),
    traveller(
      'Running hero',
      UNIT_PICTURES.hero,
      11,
      (place) => `${newHero(place)}\nunit.speedUp();`,
      heroWho((hero) => hero.speedUp()),
    ),
    traveller(
      'Horse',
      UNIT_PICTURES.horse,
      21,
      (place) => `const unit = new Horse(${place}, 'Mr. Ed');`,
      (at, options) => new Horse(...at, 'Mr. Ed', options),
    ),
    traveller(
      'Hero on a horse',
      UNIT_PICTURES.rider,
      21,
      (place) => `${newHero(place)}\nunit.moveStrat = new Horse(${place}, 'Mr. Ed');`,
      heroWho((hero, options) => (hero.moveStrat = new Horse(hero.pos.x, hero.pos.y, 'Mr. Ed', options))),
    ),
  ],
};
