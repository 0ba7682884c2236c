import { randomUUID } from 'node:crypto';
import { accessSync, chmodSync, constants, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { quote } from '../grid/text.js';
import { InputError } from './output.js';

/** The file name that means stdout. */
export const STANDARD_STREAM = '-';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'its folder does not exist',
  EISDIR: 'it is a folder',
};

/** Writes text to a file, or to stdout for `-`. A file that exists is replaced whole or not at all. */
export function writeText(path: string, text: string): void {
  if (path === STANDARD_STREAM) {
    process.stdout.write(text);
    return;
  }
  if (path === '') throw new InputError('Cannot write a file with an empty name.');
  try {
    replace(path, text);
  } catch (error) {
    const { code = '', errno } = error as NodeJS.ErrnoException;
    if (errno === undefined) throw error;
    throw new InputError(
      `Cannot write ${quote(path)}: ${CAUSES[code] ?? getSystemErrorMap().get(errno)?.[1] ?? code}.`,
    );
  }
}

function replace(path: string, text: string): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  // A pipe or a device must be written to, not replaced.
  if (existing && !existing.isFile()) return writeFileSync(path, text);
  // Renaming would otherwise cut a symbolic link, and get past a read-only file's protection.
  const target = existing ? realpathSync(path) : path;
  if (existing) accessSync(target, constants.W_OK);
  const draft = join(dirname(target), `.piecework-${randomUUID()}.tmp`);
  try {
    writeFileSync(draft, text, { flag: 'wx', flush: true });
    if (existing) chmodSync(draft, existing.mode);
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}
