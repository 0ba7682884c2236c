import { Option, type Command } from 'commander';
import { checkOneOf } from '../../grid/check.js';
import { printable, quote } from '../../grid/text.js';
import { TOP_LEVEL } from '../../opponent/options.js';
import { PgnGame } from '../../pgn/record.js';
import { COLORS } from '../../rules/codes.js';
import { ifGiven, parseTime, parseWhole } from '../arguments.js';
import { converse } from '../dialogue.js';
import { STANDARD_STREAM } from '../files.js';
import { colors, InputError, print } from '../output.js';
import { PgnFiles } from '../pgn-files.js';
import { checkUnused, holdsOneGameAtMost, Keeper } from '../play/keeper.js';
import { Match, otherThan, type Rival } from '../play/match.js';
import { Table } from '../play/table.js';
import { addPositionOptions, loadStarts, type PositionOptions } from '../position.js';
import { loadVariant } from '../variant-source.js';

interface PlayOptions extends PositionOptions {
  readonly color?: string;
  readonly level?: string;
  readonly twoPlayers?: boolean;
  readonly time: string;
  readonly save?: string;
  readonly game?: string;
}

const USUAL_LEVEL = 4;
const SIDE_TAGS = { white: 'White', black: 'Black' };
const PERSON = 'Player';

/** Adds `piecework play`, a game in the terminal. */
export function addPlay(program: Command): void {
  addPositionOptions(program.command('play'), "a whole number that makes the opponent's choices repeat")
    .description('play a game, against the opponent or another person')
    .argument('[file]', 'a PGN file to go on from')
    .option('--color <side>', 'your side, white or black (default: the side to move)')
    .option('--level <N>', `the opponent's level, from 1 to ${TOP_LEVEL} (default: ${USUAL_LEVEL})`)
    .option('--time <ms>', 'the most that it thinks about a move, such as 500 or 2s', '1s')
    .addOption(new Option('--two-players', 'two people play').conflicts(['color', 'level']))
    .option('--save <file>', 'where the game is saved (default: the file resumed, or a new piecework-N.pgn)')
    .option('--game <N>', 'which game of the file to go on from')
    .action(async (file: string | undefined, options: PlayOptions, command: Command) => {
      if (file === STANDARD_STREAM || options.fen === STANDARD_STREAM)
        command.error('error: stdin carries the moves, so it cannot give the position too');
      if (file !== undefined && (options.fen ?? options.start) !== undefined)
        command.error('error: a file gives its own position, so leave out --fen and --start');
      if (file === undefined && options.game !== undefined) command.error('error: --game needs a file');
      const timeMs = parseTime('--time', options.time);
      const seed = ifGiven(options.seed, (text) => parseWhole('--seed', text)) ?? Math.floor(Math.random() * 2 ** 31);
      if (options.save !== undefined && options.save !== file) checkUnused(options.save);
      const record = file === undefined ? PgnGame.from((await loadStarts(command))(seed)) : await resume(file, options);
      const match = new Match(record, seat(record, options));
      const keeper = new Keeper(
        record,
        options.save ?? (file !== undefined && holdsOneGameAtMost(file) ? file : undefined),
      );
      await sitDown(match, keeper, timeMs, seed);
    });
}

async function resume(file: string, options: PlayOptions): Promise<PgnGame> {
  const wanted = ifGiven(options.game, (text) => parseWhole('--game', text, 1));
  const variants = options.variant === undefined ? [] : [await loadVariant(options.variant)];
  let found: PgnGame | undefined;
  for await (const { number, game, error } of new PgnFiles([file], variants).read(file)) {
    if (found) throw new InputError(`${quote(file)} holds several games. Choose one with --game N.`);
    if (number !== (wanted ?? 1)) continue;
    if (error) throw new InputError(`Cannot go on from ${quote(file)}: ${error.message}`);
    found = game;
    if (wanted) break;
  }
  if (!found) throw new InputError(`${quote(file)} holds no game${wanted ? ` ${wanted}` : ''}.`);
  if (variants.some(({ name }) => name !== found.variant.name))
    throw new InputError(`${quote(file)} holds a game of ${quote(found.variant.name)}, which --variant cannot change.`);
  return found;
}

/** Decides who plays which side, by the options or else by the record's tags, and writes that into the tags. */
function seat(record: PgnGame, { color, level, twoPlayers }: PlayOptions): Rival | undefined {
  const names = COLORS.map((side) => record.tags.get(SIDE_TAGS[side]) ?? '?');
  const levels = names.map((name) => Number(/^Piecework level ([1-8])$/.exec(name)?.[1]));
  const before = levels.findIndex(Boolean);
  const twoPeople = twoPlayers ?? ((color ?? level) === undefined && names.every((name) => name === PERSON));
  const yours = ifGiven(color, (text) => checkOneOf('--color', text.toLowerCase(), COLORS));
  const rival = {
    color: yours ? otherThan(yours) : (COLORS[before] ?? otherThan(record.end().game().turn)),
    level: ifGiven(level, (text) => parseWhole('--level', text, 1, TOP_LEVEL)) ?? levels[before] ?? USUAL_LEVEL,
  };
  for (const [index, side] of COLORS.entries()) {
    // People's own names stay.
    if (names[index] !== '?' && names[index] !== PERSON && !levels[index]) continue;
    record.tags.set(SIDE_TAGS[side], !twoPeople && side === rival.color ? `Piecework level ${rival.level}` : PERSON);
  }
  return twoPeople ? undefined : rival;
}

async function sitDown(match: Match, keeper: Keeper, timeMs: number, seed: number): Promise<void> {
  const ending = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => ending.abort());
  // However the process ends, a closed pipe included.
  process.once('exit', () => keeper.keep());
  const { game, rival } = match;
  const table = new Table(match, keeper, { timeMs, seed, signal: ending.signal });
  print(colors.bold(printable(game.variant.title)));
  if (game.variant.description) print(printable(game.variant.description));
  print(`${rival ? `You play ${otherThan(rival.color)} against level ${rival.level}. ` : ''}Type a move, or help.`);
  table.show();
  await converse({
    ending,
    prepare: () => table.reply(),
    obey: async (line) => !/^\s*(quit|exit)\s*$/i.test(line) && (await table.obey(line), true),
  });
  keeper.keep();
}
