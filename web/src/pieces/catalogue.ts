import { destinations, listFairyPieces, squareName, toBetza, type Coord, type Movement } from 'piecework';
import { pictureOf } from '../board/pictures';
import { capitalise } from '../ui/words';
import { expressionFor } from './code';
import { FAMILIES } from './families';
import { gave, isOn, literal, occupantOf, type Scene, type Subject, type Trial } from './subject';

/** The pieces that come with Piecework, under their headings. */
export const CATALOGUE: Readonly<Record<string, readonly Subject[]>> = {
  ...FAMILIES,
  'Fairy pieces': listFairyPieces().map(({ names: [name], movement }) => plainSubject(name, movement)),
};

/** A piece that is nothing but a name and a Movement. */
export function plainSubject(name: string, movement: Movement): Subject {
  const letter = /[a-z]/i.exec(name)?.[0] ?? 'x';
  return {
    name: capitalise(name),
    movement,
    picture: pictureOf({ letter, color: 'white', movement, name: name.trim() || undefined }),
    play: (scene, offsets) => playMovement(movement, scene, offsets),
  };
}

/** A Movement has no class to hold its square, so the library is asked where it may go. */
function playMovement(movement: Movement, scene: Scene, offsets: readonly Coord[]): Trial {
  const { size } = scene;
  const others = new Map(Object.entries(scene.others));
  const movesFrom = (from: Coord, firstMove: boolean): Coord[] =>
    destinations(movement, { from, size, firstMove, occupant: occupantOf(Object.fromEntries(others), size) });
  const notation = toBetza(movement);
  const { value, builders } = notation
    ? { value: `betza('${notation}')`, builders: ['betza'] }
    : expressionFor(movement);
  const code = [
    `import { ${[...builders, 'destinations', 'parseSquare', 'squareName'].sort().join(', ')} } from 'piecework';`,
    ...`const movement = ${value};`.split('\n'),
    `const others = new Map([${[...others].map((entry) => `[${entry.map(literal).join(', ')}]`).join(', ')}]);`,
    'const occupant = (x, y) => others.get(squareName([x, y]));',
    `const movesFrom = (square, firstMove = false) => destinations(movement, { from: parseSquare(square), size: ${literal(size)}, firstMove, occupant }).map(squareName);`,
  ];
  let { at, hasMoved } = scene;
  for (const [dx, dy] of offsets) {
    const to: Coord = [at[0] + dx, at[1] + dy];
    if (!isOn(size, to)) continue;
    const square = squareName(to);
    const canGo = movesFrom(at, !hasMoved).some(([x, y]) => x === to[0] && y === to[1]);
    code.push(gave(`movesFrom('${squareName(at)}'${hasMoved ? '' : ', true'}).includes('${square}')`, canGo));
    if (!canGo) continue;
    if (others.delete(square)) code.push(`others.delete('${square}');`);
    [at, hasMoved] = [to, true];
  }
  return { ...scene, at, hasMoved, others: Object.fromEntries(others), code, targets: movesFrom(at, !hasMoved) };
}
