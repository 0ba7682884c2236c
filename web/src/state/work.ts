// What can be done with documents of any kind: exporting, importing and deleting them.

import * as v from 'valibot';
import { saveAll } from './document';
import { KIND_NAMES, KINDS } from './kinds';
import { ENTRY, find, flawOf, put, remove, shelf, VERSION, type Entry } from './shelf';
import { parseAs } from './storage';
import { watched } from './value';

/** A file to save. */
export type TextFile = readonly [name: string, text: string];

const FORMAT = 'piecework-work';
const EXTENSION = 'piecework.json';
const WORK_FILE = v.object({ version: v.literal(VERSION), documents: v.array(ENTRY) });

/** The documents that were deleted since the page loaded, the latest first. */
export const deleted = watched<readonly Entry[]>([]);

/** Documents in the playground's own format, which holds any number of any kind. */
export function exportAll(entries: readonly Entry[], name = 'your-work'): TextFile {
  saveAll();
  const documents = entries.flatMap(({ id }) => find(id) ?? []);
  return [`${name}.${EXTENSION}`, `${JSON.stringify({ format: FORMAT, version: VERSION, documents })}\n`];
}

/** A document in its kind's format. */
export async function exportOne(entry: Entry): Promise<TextFile> {
  const desk = await KINDS[entry.kind].desk();
  const words = entry.title.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  const [name, text] = [words?.join('-').slice(0, 60) ?? entry.kind, desk.write(entry.id)];
  return text === undefined ? exportAll([entry], name) : [`${name}.${desk.kind.file?.extension}`, text];
}

/** Adds the documents in an exported file, but for the `known` ones that are here already. A faulty file throws, and adds none. */
export async function importFile([name, text]: TextFile): Promise<{
  added: Entry[];
  known: number;
  warnings: string[];
}> {
  saveAll();
  const warnings: string[] = [];
  const isOwnFormat = text.slice(0, 200).includes(`"${FORMAT}"`);
  const entries = await (isOwnFormat ? readWorkFile(text) : readByExtension(name, text, warnings));
  if (entries.length === 0) throw new Error('It holds no work.');
  const contentOf = ({ kind, data }: Entry): string => JSON.stringify([kind, data]);
  const present = new Set(shelf.get().entries.map(contentOf));
  const fresh = entries.filter((entry) => !present.has(contentOf(entry)));
  for (const entry of fresh) put(entry);
  return { added: fresh, known: entries.length - fresh.length, warnings };
}

async function readWorkFile(text: string): Promise<Entry[]> {
  const file = parseAs(WORK_FILE, text);
  if (!file) throw new Error(flawOf(text, VERSION) === 'newer' ? 'It comes from a newer Piecework.' : 'It is damaged.');
  return Promise.all(
    file.documents.map(async (entry) => {
      const desk = await KINDS[entry.kind].desk();
      try {
        return { ...desk.adopt(entry), changed: Math.min(entry.changed, Date.now()) };
      } catch (cause) {
        throw new Error(`Its ${entry.kind} “${entry.title}” is damaged.`, { cause });
      }
    }),
  );
}

async function readByExtension(name: string, text: string, warnings: string[]): Promise<Entry[]> {
  const desks = await Promise.all(KIND_NAMES.map((kind) => KINDS[kind].desk()));
  const desk = desks.find(({ kind }) => kind.file && name.toLowerCase().endsWith(`.${kind.file.extension}`));
  if (desk) return desk.read(text, (warning) => warnings.push(warning));
  const extensions = desks.flatMap(({ kind }) => (kind.file ? `.${kind.file.extension}` : []));
  throw new Error(`Its name must end in ${extensions.join(' or ')}.`);
}

/** Deletes a document, which `bringBack` undoes until the page is left. */
export async function discard({ id, kind }: Entry): Promise<void> {
  const desk = await KINDS[kind].desk();
  saveAll();
  const entry = find(id);
  if (!entry) return;
  desk.close(id);
  remove(id);
  deleted.set([entry, ...deleted.get()]);
}

/** Lists a deleted document again, and opens it if it was open and nothing else has been since. */
export async function bringBack(entry: Entry): Promise<void> {
  deleted.set(deleted.get().filter((other) => other !== entry));
  const id = put(entry);
  (await KINDS[entry.kind].desk()).reopen(id);
}
