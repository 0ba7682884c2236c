import { betza } from 'piecework';
import { pictureOf } from '../board/pictures';

/** Pictures of the adventure's units. */
export const UNIT_PICTURES = {
  hero: pictureOf({ letter: 'h', color: 'white', movement: betza('K'), name: 'commoner' }),
  horse: pictureOf({ letter: 'h', color: 'black', movement: betza('N') }),
  rider: pictureOf({ letter: 'h', color: 'white', movement: betza('KN') }),
};
