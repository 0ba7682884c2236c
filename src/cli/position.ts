import { Option, type Command } from 'commander';
import { Game } from '../game/game.js';
import { chess960Fen, randomChess960Fen } from '../variants/chess960.js';
import { parseWhole } from './arguments.js';
import { readText, STANDARD_STREAM } from './files.js';
import { EXIT_BAD_CALL } from './output.js';
import { loadVariant, VARIANT_HELP } from './variant-source.js';

/** The options that choose a position, as they were typed. */
export interface PositionOptions {
  readonly variant?: string;
  readonly fen?: string;
  readonly start?: string;
  readonly seed?: string;
}

const CHESS960 = 'chess960';

/** Gives a command the options that choose a position. With `seedHelp`, `--seed` is the command's own: see `loadStarts`. */
export function addPositionOptions(command: Command, seedHelp?: string): Command {
  const seed = new Option('--seed <N>', seedHelp ?? 'a Chess960 start drawn with that seed');
  return command
    .option('--variant <name>', VARIANT_HELP)
    .option('--fen <FEN>', "the position; with -, read it from stdin (default: the variant's start)")
    .addOption(new Option('--start <N>', 'the Chess960 start with that number, 0 to 959').conflicts('fen'))
    .addOption(seedHelp ? seed : seed.conflicts(['fen', 'start']));
}

/** Makes games in the position that a command's options choose. Where Chess960 is given none, each seed draws its own. */
export async function loadStarts(command: Command): Promise<(seed: number) => Game> {
  const options = command.opts<PositionOptions>();
  const game = await loadGame(command, { ...options, seed: undefined });
  const draws = game.variant.name === CHESS960 && (options.fen ?? options.start) === undefined;
  return (seed) => (draws ? new Game(game.variant, randomChess960Fen(seed)) : game.clone());
}

/** A game in the position that a command's options choose. */
export async function loadGame(command: Command, options = command.opts<PositionOptions>()): Promise<Game> {
  const shuffled = shuffledStart(options);
  const variant = await loadVariant(options.variant ?? (shuffled ? CHESS960 : 'chess'));
  if (shuffled && variant.name !== CHESS960) {
    const message = `error: --start and --seed choose a start for ${CHESS960}, not for ${variant.name}`;
    command.error(message, { exitCode: EXIT_BAD_CALL });
  }
  return new Game(
    variant,
    shuffled ?? (options.fen === STANDARD_STREAM ? (await readText(STANDARD_STREAM)).trim() : options.fen),
  );
}

function shuffledStart({ start, seed }: PositionOptions): string | undefined {
  if (start !== undefined) return chess960Fen(parseWhole('--start', start, 0, 959));
  return seed === undefined ? undefined : randomChess960Fen(parseWhole('--seed', seed));
}
