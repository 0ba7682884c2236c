import { existsSync, readFileSync, statSync } from 'node:fs';
import { quote } from '../../grid/text.js';
import { readPgn } from '../../pgn/read.js';
import type { PgnGame } from '../../pgn/record.js';
import { writePgn } from '../../pgn/write.js';
import { STANDARD_STREAM, writeText } from '../files.js';
import { fail, InputError, print } from '../output.js';

const LARGEST_GAME_BYTES = 10 * 1024 * 1024;

/** Sees to it that a game in play reaches a file. */
export class Keeper {
  readonly #record: PgnGame;
  #path: string | undefined;
  #saved: string;

  constructor(record: PgnGame, path: string | undefined) {
    this.#record = record;
    this.#path = path;
    this.#saved = writePgn(record);
  }

  /** Writes the game to a file: by default the last one used, or else a new one. */
  save(path = this.#path ?? unusedName()): void {
    checkReplaceable(path);
    const text = writePgn(this.#record);
    writeText(path, text);
    this.#saved = text;
    if (path === STANDARD_STREAM) return;
    this.#path = path;
    print(`Saved to ${quote(path)}. To go on from there: piecework play ${quote(path)}`);
  }

  /** Saves whatever is not yet saved. If no file can be written, the game is printed instead. */
  keep(): void {
    if (writePgn(this.#record) === this.#saved) return;
    try {
      this.save();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      fail(`${error.message} Here is the game instead.`);
      this.save(STANDARD_STREAM);
    }
  }
}

/** Refuses to save a new game, unasked, over whatever is in a file now. */
export function checkUnused(path: string): void {
  checkReplaceable(path);
  if (!existsSync(path) || statSync(path).size === 0 || !statSync(path).isFile()) return;
  throw new InputError(`${quote(path)} holds a game already. Go on from it with: piecework play ${quote(path)}`);
}

/** Refuses a file that holds anything but one game, so that a slip of the hand cannot wipe out a collection. */
function checkReplaceable(path: string): void {
  if (path === STANDARD_STREAM || holdsOneGameAtMost(path)) return;
  throw new InputError(`${quote(path)} holds something other than one game, and is not replaced.`);
}

/** Whether saving a game there would replace no more than one game. */
export function holdsOneGameAtMost(path: string): boolean {
  try {
    const file = statSync(path);
    if (!file.isFile()) return true;
    if (file.size > LARGEST_GAME_BYTES) return false;
    const [first, second] = readPgn(readFileSync(path));
    return !first?.error && !first?.warnings.length && !second;
  } catch {
    // What cannot be read is not known to be a game.
    return !existsSync(path);
  }
}

function unusedName(): string {
  for (let number = 1; ; number++) {
    const name = `piecework-${number}.pgn`;
    if (!existsSync(name)) return name;
  }
}
