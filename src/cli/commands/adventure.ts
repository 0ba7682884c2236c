import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { scenarios } from '../../families/adventure/index.js';
import { PieceworkError } from '../../grid/error.js';
import { listOf, printable } from '../../grid/text.js';
import { look, obey } from '../adventure/orders.js';
import { openQuest, type Quest } from '../adventure/saved-game.js';
import { parseWhole } from '../arguments.js';
import { STANDARD_STREAM } from '../files.js';
import { colors, InputError, print, warn, wrap } from '../output.js';

/** Adds `piecework adventure`, which plays a scenario from typed or piped commands. */
export function addAdventure(program: Command): void {
  const names = Object.keys(scenarios);
  program
    .command('adventure')
    .description('walk, run and ride across a map')
    .argument('[file]', `a scenario file, a save, or ${listOf(names, 'or')}`, names[0])
    .option('--seed <N>', 'a whole number that makes the luck repeat')
    .action(async (file: string, flags: { seed?: string }, command: Command) => {
      if (file === STANDARD_STREAM) command.error('error: stdin carries the commands, so give a file or a name');
      const seed = flags.seed === undefined ? undefined : parseWhole('--seed', flags.seed);
      await play(await openQuest(file, { seed, narrate: print }));
    });
}

async function play(quest: Quest): Promise<void> {
  print(colors.bold(printable(quest.title)));
  if (quest.story !== '') print(wrap(printable(quest.story).split(/\s+/)));
  print(`You are the @${quest.goal ? ', bound for the X' : ''}. Type help for the commands and the symbols.`);
  look(quest);

  const typed = process.stdin.isTTY;
  const lines = createInterface({ input: process.stdin, output: typed ? process.stdout : undefined });
  let open = true;
  lines.on('close', () => (open = false));
  if (typed) lines.prompt();
  for await (const line of lines) {
    if (!typed && line.trim() !== '') print(`> ${printable(line.trim())}`);
    try {
      if (!obey(quest, line)) break;
    } catch (error) {
      if (!(error instanceof PieceworkError || error instanceof InputError)) throw error;
      warn(error.message);
    }
    if (typed && open) lines.prompt();
  }
  lines.close();
  // After `quit`, a pipe that is still open would keep the process waiting.
  process.stdin.destroy();
}
