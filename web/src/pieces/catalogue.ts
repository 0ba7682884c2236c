import { listFairyPieces, squareName, toBetza, type Movement } from 'piecework';
import { pictureOf } from '../board/pictures';
import { capitalise } from '../ui/words';
import { FAMILIES } from './families';
import { targetsIn, type Subject } from './subject';

/** The pieces that come with Piecework, under their headings. */
export const CATALOGUE: Readonly<Record<string, readonly Subject[]>> = {
  ...FAMILIES,
  'Fairy pieces': listFairyPieces().map(({ names: [name], movement }) => plainSubject(name, movement)),
};

/** A piece that is nothing but a name and a Movement. */
export function plainSubject(name: string, movement: Movement): Subject {
  const notation = toBetza(movement);
  const letter = /[a-z]/i.exec(name)?.[0] ?? 'x';
  return {
    name: capitalise(name),
    movement,
    picture: pictureOf({ letter, color: 'white', movement, name: name.trim() || undefined }),
    act: (scene) => ({
      code: `destinations(${notation ? `betza('${notation}')` : 'movement'}, { from: [${scene.at.join(', ')}], size: [${scene.size.join(', ')}], occupant });`,
      targets: targetsIn(scene, movement),
      go: (to) => {
        const verb = scene.others[squareName(to)] ? 'takes on' : 'goes to';
        return { at: to, lines: [`${capitalise(name)} on ${squareName(scene.at)} ${verb} ${squareName(to)}.`] };
      },
    }),
  };
}
