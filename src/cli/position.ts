import { Option, type Command } from 'commander';
import { Game } from '../game/game.js';
import { chess960Fen, randomChess960Fen } from '../variants/chess960.js';
import { parseWhole } from './arguments.js';
import { readText, STANDARD_STREAM } from './files.js';
import { EXIT_BAD_CALL } from './output.js';
import { loadVariant } from './variant-source.js';

/** The options that choose a position, as they were typed. */
export interface PositionOptions {
  readonly variant?: string;
  readonly fen?: string;
  readonly start?: string;
  readonly seed?: string;
}

const CHESS960 = 'chess960';

/** Gives a command the options that `loadGame` reads. */
export function addPositionOptions(command: Command): Command {
  return command
    .option('--variant <name>', 'a name from `piecework variants`, file.json or file.ini:section (default: chess)')
    .option('--fen <FEN>', "the position; with -, read it from stdin (default: the variant's start)")
    .addOption(new Option('--start <N>', 'the Chess960 start with that number, 0 to 959').conflicts(['fen', 'seed']))
    .addOption(new Option('--seed <N>', 'a Chess960 start drawn with that seed').conflicts('fen'));
}

/** A game in the position that a command's options choose. */
export async function loadGame(command: Command): Promise<Game> {
  const options = command.opts<PositionOptions>();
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
