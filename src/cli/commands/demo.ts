import { Argument, type Command } from 'commander';
import { parseWhole } from '../arguments.js';
import { tellAdventure } from '../demos/adventure.js';
import { tellChessPieces } from '../demos/chess-pieces.js';
import { tellPieces } from '../demos/pieces.js';
import { colors, print } from '../output.js';

const STORIES: Readonly<Record<string, { title: string; tell: (seed: number | undefined) => void }>> = {
  pieces: { title: 'Slow, fast and flexible pieces', tell: tellPieces },
  'chess-pieces': { title: 'Chess pieces', tell: tellChessPieces },
  adventure: { title: 'Heroes, horses and move strategies', tell: tellAdventure },
};

/** Adds `piecework demo`. */
export function addDemo(program: Command): void {
  program
    .command('demo')
    .description('show the piece families at work')
    .addArgument(new Argument('[family]', 'one family; all three if left out').choices(Object.keys(STORIES)))
    .option('--seed <N>', "a whole number that makes the adventure's luck repeat")
    .action((family: string | undefined, options: { seed?: string }) => {
      const seed = options.seed === undefined ? undefined : parseWhole('--seed', options.seed);
      const names = family === undefined ? Object.keys(STORIES) : [family];
      for (const [index, name] of names.entries()) {
        const { title, tell } = STORIES[name];
        if (index > 0) print();
        print(colors.bold(`${title} (piecework/${name})`));
        tell(seed);
      }
    });
}
