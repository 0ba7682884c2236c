import { isUtf8 } from 'node:buffer';
import {
  accessSync,
  chmodSync,
  constants,
  createReadStream,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { quote } from '../grid/text.js';
import { InputError } from './output.js';

/** The file name that means stdin or stdout. */
export const STANDARD_STREAM = '-';

/** Room for the largest map, even with spaces between its squares. */
export const MAP_MEGABYTES = 40;

const MEGABYTE = 1024 * 1024;

/** The files that this run has read. */
const inputs = new Set<string>();

/** A file's bytes as they are read, or stdin's for `-`. */
export async function* readChunks(path: string): AsyncGenerator<Buffer> {
  try {
    if (path !== STANDARD_STREAM && statSync(path).isFile()) inputs.add(realpathSync(path));
    yield* (path === STANDARD_STREAM ? process.stdin : createReadStream(path)) as AsyncIterable<Buffer>;
  } catch (error) {
    throw cannotRead(path, causeOf(error, 'there is no such file'));
  }
}

/** Reads all of a file as text, or all of stdin for `-`. */
export async function readText(path: string, megabytes = 2): Promise<string> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of readChunks(path)) {
    length += chunk.length;
    if (length > megabytes * MEGABYTE) throw cannotRead(path, `it is longer than the limit of ${megabytes} MB`);
    chunks.push(chunk);
  }
  return decodeText(Buffer.concat(chunks));
}

function cannotRead(path: string, cause: string): InputError {
  return new InputError(`Cannot read ${path === STANDARD_STREAM ? 'stdin' : quote(path)}: ${cause}.`);
}

/** Why the system refused, in words. Any other error is thrown on. */
function causeOf(error: unknown, whenMissing: string): string {
  const { code = '', errno } = error as NodeJS.ErrnoException;
  if (errno === undefined) throw error;
  if (code === 'ENOENT') return whenMissing;
  return code === 'EISDIR' ? 'it is a folder' : (getSystemErrorMap().get(errno)?.[1] ?? code);
}

/** Text as people save it: UTF-16 with a byte order mark, UTF-8, or failing those Windows-1252. */
export function decodeText(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  return new TextDecoder(isUtf8(bytes) ? 'utf-8' : 'windows-1252').decode(bytes);
}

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
    throw cannotWrite(path, causeOf(error, 'its folder does not exist'));
  }
}

/** Writes a command's product as `writeText` does, but never over a file that the command has read. */
export function writeProduct(path: string, text: string): void {
  if (path !== STANDARD_STREAM && path !== '') checkWritable(path);
  writeText(path, text);
}

/** Throws if `writeProduct` plainly would, so that long work is not done in vain. */
export function checkWritable(path: string): void {
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory()) throw cannotWrite(path, 'it is a folder');
    if (existing?.isFile() && inputs.has(realpathSync(path))) throw cannotWrite(path, 'it is an input of this command');
    accessSync(existing ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw cannotWrite(path, causeOf(error, 'its folder does not exist'));
  }
}

function cannotWrite(path: string, cause: string): InputError {
  return new InputError(`Cannot write ${quote(path)}: ${cause}.`);
}

/** A path typed at one of our prompts. No shell has seen it, so quotes and `~` are still in it. */
export function typedPath(text: string): string {
  return text.replace(/^(["'])(.*)\1$/, '$2').replace(/^~(?=\/)/, () => homedir());
}

function replace(path: string, text: string): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  // A pipe or a device must be written to, not replaced.
  if (existing && !existing.isFile()) return writeFileSync(path, text);
  // Renaming would otherwise cut a symbolic link, and get past a read-only file's protection.
  const target = existing ? realpathSync(path) : path;
  if (existing) accessSync(target, constants.W_OK);
  const draft = join(dirname(target), `.piecework-${crypto.randomUUID()}.tmp`);
  try {
    writeFileSync(draft, text, { flag: 'wx', flush: true });
    if (existing) chmodSync(draft, existing.mode);
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}
