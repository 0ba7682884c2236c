import { badArgument } from '../../grid/check.js';
import { errorFrom, PieceworkError, type Problem } from '../../grid/error.js';
import { didYouMean, quote } from '../../grid/text.js';
import type { Variant } from '../../rules/definition.js';
import { builtInParents } from './parents.js';
import { Reader } from './reader.js';
import { Settings, type Faults } from './settings.js';
import { readSections, type Section } from './syntax.js';
import { translate } from './translate.js';

/** What a variants.ini holds. Each section is in one of the two maps, under its name. */
export interface VariantsIni {
  readonly variants: Map<string, Variant>;
  /** Why each of the other sections cannot be played. Every problem has a `line`, and an option as its `path`. */
  readonly refused: Map<string, PieceworkError>;
}

/** A section's settings, unless it or an ancestor could not be read. */
interface Resolved {
  readonly settings?: Settings;
  readonly faults: Faults;
}

const LONGEST_TEXT = 2 * 1024 * 1024;
const MOST_ANCESTORS = 100;
const MOST_PROBLEMS = 50;
const MOST_SUGGESTED = 500;

/**
 * Reads the text of a Fairy-Stockfish variants.ini. A section that is malformed, or that Piecework could not play as
 * Fairy-Stockfish does, is refused, and the others still load. docs/variants-ini.md has the details.
 */
export function parseVariantsIni(text: string): VariantsIni {
  if (typeof text !== 'string') throw badArgument('text', 'the text of a variants.ini', text);
  if (text.length > LONGEST_TEXT) {
    throw new PieceworkError('limit-exceeded', `The text has ${text.length} characters, past the limit of 2 MB.`);
  }
  const sections = readSections(text);
  const resolve = resolverFor(sections);
  const result: VariantsIni = { variants: new Map(), refused: new Map() };
  for (const section of sections.values()) {
    const { settings, faults: found } = resolve(section);
    const faults = { invalid: [...found.invalid], unsupported: [...found.unsupported] };
    const variant = settings && translate(new Reader(section, settings, faults));
    if (variant && isSound(faults)) result.variants.set(section.name, variant);
    else result.refused.set(section.name, refusalOf(section, faults));
  }
  return result;
}

function isSound({ invalid, unsupported }: Faults): boolean {
  return invalid.length + unsupported.length === 0;
}

/** Makes the function that lays a section over its ancestors, each of which it reads only once. */
function resolverFor(sections: ReadonlyMap<string, Section>): (section: Section) => Resolved {
  const builtIns = builtInParents();
  const done = new Map<Section, Resolved>();

  function inherit(section: Section, name: string, heirs: readonly Section[], faults: Faults): Settings | undefined {
    const refuse = (kind: keyof Faults, message: string): undefined =>
      void faults[kind].push({ path: 'parent', line: section.line, message });
    const key = name.toLowerCase();
    const inFile = section.line === undefined ? undefined : sections.get(key);
    const parent = (inFile === section ? undefined : inFile) ?? builtIns.get(key) ?? inFile;
    if (!parent) {
      const others = [...sections.keys()].filter((other) => sections.get(other) !== section).slice(0, MOST_SUGGESTED);
      const hint = didYouMean(name, [...builtIns.keys(), ...others]);
      return refuse('unsupported', `${quote(name)} is neither a section nor a supported built-in${hint && `.${hint}`}`);
    }
    const line = [...heirs, section];
    if (line.includes(parent)) {
      const loop = [...line.slice(line.indexOf(parent)), parent].map((member) => quote(member.name));
      return refuse('invalid', `inheritance runs in a loop: ${loop.join(' from ')}`);
    }
    if (line.length > MOST_ANCESTORS) return refuse('invalid', `it goes past the limit of ${MOST_ANCESTORS} ancestors`);
    const { settings, faults: inherited } = resolve(parent, line);
    // An heir is refused for its ancestor's reasons, at the lines where they stand.
    faults.invalid.push(...inherited.invalid.slice(0, MOST_PROBLEMS));
    faults.unsupported.push(...inherited.unsupported.slice(0, MOST_PROBLEMS));
    return settings;
  }

  function resolve(section: Section, heirs: readonly Section[] = []): Resolved {
    const known = done.get(section);
    if (known) return known;
    const faults: Faults = { invalid: [...section.problems], unsupported: [] };
    const parent = section.parent === undefined ? undefined : inherit(section, section.parent, heirs, faults);
    const settings = section.parent === undefined || parent ? new Settings(section, parent, faults) : undefined;
    const resolved = { settings: isSound(faults) ? settings : undefined, faults };
    done.set(section, resolved);
    return resolved;
  }

  return resolve;
}

function refusalOf({ name }: Section, { invalid, unsupported }: Faults): PieceworkError {
  const distinct = new Map<string, Problem>([...invalid, ...unsupported].map((each) => [JSON.stringify(each), each]));
  const problems = [...distinct.values()].sort((a, b) => (a.line ?? 0) - (b.line ?? 0)).slice(0, MOST_PROBLEMS);
  return invalid.length > 0
    ? errorFrom('invalid-variant', `Bad variant ${quote(name)}`, problems)
    : errorFrom('unsupported-rule', `Cannot play ${quote(name)}`, problems);
}
