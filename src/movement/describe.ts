import type { Coord } from '../grid/coord.js';
import { capitalise, listOf, plural } from '../grid/text.js';
import { POINTS, type Direction } from './directions.js';
import { checkMovement, groupLeaps, symmetriesOf, type LeapGroup, type Movement } from './movement.js';

const WAYS: Readonly<Record<Direction, string>> = {
  any: 'in any direction',
  orthogonal: 'along a row or column',
  diagonal: 'diagonally',
  vertical: 'forward or backward',
  sideways: 'sideways',
  'diagonal-forward': 'diagonally forward',
  'diagonal-backward': 'diagonally backward',
  forward: 'forward',
  backward: 'backward',
  left: 'left',
  right: 'right',
  'forward-left': 'forward-left',
  'forward-right': 'forward-right',
  'backward-left': 'backward-left',
  'backward-right': 'backward-right',
};

const VERBS = { both: 'moves or captures', move: 'moves', capture: 'captures' };
const PASSAGES = {
  plain: '',
  lame: ' if nothing is in the way',
  cannon: ' after hopping exactly one piece',
  grasshopper: ', landing right behind the first piece that it meets',
};

/** A Movement in plain words, such as "Moves 1 square forward; captures 1 square diagonally forward." */
export function describeMovement(movement: Movement): string {
  const clauses = new Map<string, { before: string; ways: string[]; after: string }>();
  for (const group of groupLeaps(checkMovement('movement', movement))) {
    const before = `${group.firstMove ? 'on its first move, ' : ''}${VERBS[group.mode]} ${distanceOf(group)}`;
    const after = PASSAGES[group.passage] + (group.enPassant ? ', also en passant' : '');
    const clause = clauses.get(before + after) ?? { before, ways: [], after };
    clause.ways.push(...waysOf(group));
    clauses.set(before + after, clause);
  }
  const sentences = [...clauses.values()].map(({ before, ways, after }) => {
    const everyWay = ways.includes(WAYS.orthogonal) && ways.includes(WAYS.diagonal);
    return `${before} ${everyWay ? WAYS.any : listOf(ways, 'or')}${after}`;
  });
  return `${capitalise(sentences.join('; ') || 'never moves')}.`;
}

function distanceOf({ long, short, range, passage }: LeapGroup): string {
  if (long === 1)
    return range === 'unlimited' ? 'any distance' : `${range > 1 ? 'up to ' : ''}${plural(range, 'square')}`;
  const oblique = short !== 0 && short !== long;
  const length = oblique ? `${long} by ${short}` : `${long} squares`;
  if (range === 1) return passage === 'lame' && !oblique ? length : `with a leap of ${length}`;
  return `with ${range === 'unlimited' ? 'any number of' : `up to ${range}`} leaps of ${length} in a line`;
}

/** Names for the directions of a group, falling back on single offsets where no name fits. */
function waysOf({ long, short, offsets }: LeapGroup): string[] {
  const all = symmetriesOf(long, short);
  const oblique = all.length === 8;
  const missing = new Map(offsets.map((offset) => [String(offset), offset]));
  const ways: string[] = [];
  for (const name of Object.keys(WAYS) as Direction[]) {
    const picked = all.filter(([dx, dy]) => POINTS[name](dx, dy)).map(String);
    if ((name === 'any' && !oblique) || picked.length === 0 || !picked.every((key) => missing.has(key))) continue;
    picked.forEach((key) => missing.delete(key));
    const mostly = oblique && (name === 'vertical' || name === 'sideways');
    const slanted = long === short && (name === 'left' || name === 'right');
    ways.push(`${mostly ? 'mostly ' : slanted ? 'diagonally ' : ''}${WAYS[name]}`);
  }
  return [...ways, ...[...missing.values()].map(spellOut)];
}

function spellOut([dx, dy]: Coord): string {
  return `(${Math.abs(dy)} ${dy > 0 ? 'forward' : 'backward'}, ${Math.abs(dx)} ${dx > 0 ? 'right' : 'left'})`;
}
