import { badArgument, checkOptions, checkText, checkWhole } from '../../grid/check.js';
import { LONGEST_SIDE } from '../../grid/coord.js';
import { listOf, printable } from '../../grid/text.js';
import { leap } from '../../movement/builders.js';
import type { Movement } from '../../movement/movement.js';
import { Gait } from './gait.js';
import type { AdventureOptions } from './options.js';
import type { Position } from './position.js';

/** A gait as plain data, which a world can plan with and save. */
export interface GaitDefinition {
  readonly name: string;
  /** How many squares each move goes. */
  readonly distance: number;
  /** How likely each move is to end in a fall, from 0 to 1. */
  readonly fallChance: number;
  /** What to say about a move. `{from}` and `{to}` stand for its two squares. */
  readonly line: string;
}

const BUILT_IN = ['walk', 'run', 'gallop', 'cursed', 'custom'];

/** The Gait that a definition describes. */
export class DefinedGait extends Gait {
  readonly definition: GaitDefinition;
  readonly movement: Movement;
  readonly fallChance: number;

  /** `path` is what errors call the definition. */
  constructor(path: string, definition: GaitDefinition, options?: AdventureOptions) {
    super(options);
    checkOptions(path, definition, ['name', 'distance', 'fallChance', 'line']);
    const { name, distance, fallChance, line } = definition;
    if (BUILT_IN.includes(checkText(`${path}.name`, name))) {
      throw badArgument(`${path}.name`, `other than ${listOf(BUILT_IN)}`, name);
    }
    if (typeof fallChance !== 'number' || !(fallChance >= 0 && fallChance <= 1)) {
      throw badArgument(`${path}.fallChance`, 'a number from 0 to 1', fallChance);
    }
    this.movement = leap(checkWhole(`${path}.distance`, distance, 1, LONGEST_SIDE), 0, { lame: true });
    this.fallChance = fallChance;
    this.definition = Object.freeze({ name, distance, fallChance, line: checkText(`${path}.line`, line) });
  }

  protected describe(from: Position, to: Position): string {
    return printable(this.definition.line).replaceAll('{from}', from.toString()).replaceAll('{to}', to.toString());
  }
}

/** A new gait from a name, a distance, a chance of falling and a line to say. It works in a world and out of one. */
export function defineGait(definition: GaitDefinition, options?: AdventureOptions): Gait {
  return new DefinedGait('gait', definition, options);
}
