import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { PieceworkError } from '../grid/error.js';
import { printable } from '../grid/text.js';
import { addAdventure } from './commands/adventure.js';
import { addCheck } from './commands/check.js';
import { addDemo } from './commands/demo.js';
import { addMoves } from './commands/moves.js';
import { addPerft } from './commands/perft.js';
import { addPiece } from './commands/piece.js';
import { addRoute } from './commands/route.js';
import { addVariants } from './commands/variants.js';
import { EXIT_BAD_CALL, fail, InputError } from './output.js';

/** Runs the command that the arguments name, and sets the exit code. */
export async function run(argv: readonly string[]): Promise<void> {
  const { version, description } = createRequire(import.meta.url)('../../package.json') as Record<string, string>;
  const program = new Command('piecework')
    .description(description)
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(`${printable(text.trim().replaceAll('\n', ' '))}\n`) });
  for (const add of [addDemo, addPiece, addRoute, addAdventure, addMoves, addPerft, addVariants, addCheck])
    add(program);
  try {
    await program.parseAsync(argv);
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT_BAD_CALL;
    else if (error instanceof PieceworkError || error instanceof InputError) fail(error.message);
    else throw error;
  }
}
