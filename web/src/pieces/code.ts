import { leap, step, toBetza, type Direction, type Leap, type Movement } from 'piecework';
import { isBent } from './brush';

// The widest first, so that the fewest are named.
const DIRECTIONS =
  'any orthogonal diagonal vertical sideways diagonal-forward diagonal-backward forward backward left right forward-left forward-right backward-left backward-right'.split(
    ' ',
  ) as Direction[];

const offsetOf = ({ dx, dy }: Leap): string => `${dx}, ${dy}`;
const sidesOf = ({ dx, dy }: Leap): number[] => [Math.abs(dx), Math.abs(dy)].sort((a, b) => a - b);

/** TypeScript that builds a Movement, as a constant named after the piece. */
export function codeFor(name: string, movement: Movement): string {
  const { value, builders } = expressionFor(movement);
  return `import { ${builders.join(', ')} } from 'piecework';\n\nconst ${identifierFor(name)} = ${value};\n`;
}

/** An expression that builds a Movement, and the library's functions that it calls. */
export function expressionFor({ leaps }: Movement): { value: string; builders: string[] } {
  const groups = new Map<string, Leap[]>();
  const others = leaps.filter((each) => isBent(each) || each.wraps || each.onHexagons);
  for (const each of leaps.filter((one) => !others.includes(one))) {
    const key = JSON.stringify([sidesOf(each)[1] === 1 || sidesOf(each), each.range, optionsOf(each)]);
    groups.set(key, [...(groups.get(key) ?? []), each]);
  }
  const calls = [...[...groups.values()].flatMap(callsFor), ...notationCalls({ leaps: others })];
  const value =
    calls.length === 1
      ? calls[0]
      : calls.length === 0
        ? 'union()'
        : `union(\n${calls.map((call) => `  ${call},\n`).join('')})`;
  const builders = [...new Set(value.replace(/'[^']*'/g, '').match(/\w+(?=\()/g))].sort();
  return { value, builders };
}

/** Leaps that bend, wrap or suit only hexagons are written in Betza, or failing that as data. */
function notationCalls(movement: Movement): string[] {
  if (movement.leaps.length === 0) return [];
  const text = toBetza(movement);
  return [text ? `betza('${text}')` : `union(${JSON.stringify(movement)})`];
}

/** The suffix keeps it clear of keywords and of the builders' names. */
function identifierFor(name: string): string {
  const words = name.toLowerCase().match(/[a-z][a-z\d]*/g) ?? ['my'];
  return `${words.map((word, index) => (index === 0 ? word : word[0].toUpperCase() + word.slice(1))).join('')}Movement`;
}

function optionsOf({ range, mode, passage, firstMove, enPassant }: Leap): string[] {
  return [
    range !== 1 && range !== 'unlimited' && `upTo: ${range}`,
    passage === 'lame' ? 'lame: true' : passage !== 'plain' && `hop: '${passage}'`,
    mode !== 'both' && `only: '${mode}'`,
    firstMove && 'firstMove: true',
    enPassant && 'enPassant: true',
  ].filter((option) => option !== false);
}

/** The calls for leaps that differ only in the way that they point. */
function callsFor(group: readonly Leap[]): string[] {
  const [first] = group;
  const call = (builder: string, subject: string, toward?: string): string => {
    const options = [...(toward ? [`toward: ${toward}`] : []), ...optionsOf(first)];
    return `${builder}(${subject}${options.length > 0 ? `, { ${options.join(', ')} }` : ''})`;
  };
  const missing = new Set(group.map(offsetOf));
  const cover = (leapsToward: (direction: Direction) => readonly Leap[]): string[] =>
    DIRECTIONS.filter((direction) => {
      const offsets = leapsToward(direction).map(offsetOf);
      return (
        offsets.length > 0 &&
        offsets.every((offset) => missing.has(offset)) &&
        offsets.every((offset) => missing.delete(offset))
      );
    }).map((direction) => `'${direction}'`);
  const listed = (names: readonly string[]): string => (names.length === 1 ? names[0] : `[${names.join(', ')}]`);

  const [short, long] = sidesOf(first);
  if (long === 1 && first.passage !== 'lame') {
    return [call(first.range === 1 ? 'step' : 'slide', listed(cover((direction) => step(direction).leaps)))];
  }
  const builder = first.range === 1 ? 'leap' : 'ride';
  const names = cover((direction) => leapsOrNone(short, long, direction));
  const wide =
    names.length > 0 ? [call(builder, `${short}, ${long}`, names[0] === "'any'" ? undefined : listed(names))] : [];
  return [...wide, ...[...missing].map((offset) => call(builder, offset, "'exact'"))];
}

function leapsOrNone(short: number, long: number, toward: Direction): readonly Leap[] {
  try {
    return leap(short, long, { toward }).leaps;
  } catch {
    // No leap of this shape points that way.
    return [];
  }
}
