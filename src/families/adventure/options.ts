import { checkCallback, checkOptions } from '../../grid/check.js';

/** Where luck comes from and where words go. */
export interface AdventureOptions {
  /** Gives a number in [0, 1). `Math.random` by default. */
  readonly random?: () => number;
  /** Is given each line of the story. `console.log` by default. */
  readonly narrate?: (line: string) => void;
}

/** Checks the options and fills in those left out. */
export function withDefaults(options: AdventureOptions = {}): Required<AdventureOptions> {
  checkOptions('options', options, ['random', 'narrate']);
  const { random = () => Math.random(), narrate = (line: string) => console.log(line) } = options;
  checkCallback('random', random);
  checkCallback('narrate', narrate);
  return Object.freeze({ random, narrate });
}
