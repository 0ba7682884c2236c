// Where documents are stored, each under a key of its own. A write never replaces a revision that its writer has not seen.

import * as v from 'valibot';
import { browserStorage, parseAs } from './storage';
import { watched } from './value';

/** The version of what is stored. A change that today's schemas would not read needs a new one, and a migration. */
export const VERSION = 2;

/** What the ids of version 1's documents begin with. */
export const MIGRATED = 'v1-';

/** A stored document. All but its `data`, `look` and `offer` can be read without its kind's code. */
export const ENTRY = v.object({
  id: v.string(),
  kind: v.picklist(['game', 'piece', 'design', 'map']),
  title: v.string(),
  detail: v.string(),
  /** When it last changed, in milliseconds since 1970. */
  changed: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  revision: v.number(),
  /** Tells apart two revisions of one number. */
  writer: v.string(),
  data: v.unknown(),
  look: v.optional(v.unknown()),
  offer: v.optional(v.unknown()),
});

/** A stored document. */
export type Entry = v.InferOutput<typeof ENTRY>;

/** The name of a kind of document. */
export type KindName = Entry['kind'];

/** One revision of a document. */
export type Revision = Pick<Entry, 'revision' | 'writer'>;

/** Why something that is stored cannot be read. */
export type Flaw = 'damaged' | 'newer';

/** What is stored, and what should be. */
export interface Shelf {
  /** Every document, the latest changed first. */
  readonly entries: readonly Entry[];
  /** Those for which there was no room. */
  readonly unsaved: readonly Entry[];
  /** What cannot be read, by key. It is left as it is. */
  readonly unreadable: ReadonlyMap<string, Flaw>;
}

const WORK = 'work.';
const LOOK = 'look.';
const STORED = v.object({ ...ENTRY.entries, version: v.literal(VERSION) });

const stored = new Map<string, Entry>();
const unsaved = new Map<string, { readonly entry: Entry; readonly base: Revision | undefined }>();
const unreadable = new Map<string, Flaw>();

/** The documents. */
export const shelf = watched<Shelf>({ entries: [], unsaved: [], unreadable });

function publish(): void {
  const waiting = [...unsaved.values()].map(({ entry }) => entry);
  const entries = [...[...stored.values()].filter(({ id }) => !unsaved.has(id)), ...waiting];
  shelf.set({
    entries: entries.sort((a, b) => b.changed - a.changed),
    unsaved: waiting,
    unreadable: new Map(unreadable),
  });
}

/** An id that no other document or tab has. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');
}

/** Whether two revisions are one. */
export function isSameRevision(a: Revision | undefined, b: Revision | undefined): boolean {
  return a !== undefined && a.revision === b?.revision && a.writer === b.writer;
}

/** The document in a stored text. */
export function entryIn(text: string | undefined): Entry | undefined {
  return parseAs(STORED, text);
}

/** Why a stored text that was expected to be of a version cannot be read. */
export function flawOf(text: string | undefined, version: number): Flaw {
  return (parseAs(v.object({ version: v.number() }), text)?.version ?? 0) > version ? 'newer' : 'damaged';
}

/** Catches up with the storage: with one key that another tab has written, or with all. */
export function refresh(key?: string): void {
  if (key?.startsWith(LOOK)) return;
  const known = [...[...stored.keys()].map((id) => WORK + id), ...unreadable.keys()];
  for (const each of key ? [key] : new Set([...known, ...browserStorage.keys()])) readKey(each);
  retry();
  publish();
}

function readKey(key: string): void {
  const text = browserStorage.read(key);
  if (!text) unreadable.delete(key);
  if (!key.startsWith(WORK)) return;
  const [id, entry] = [key.slice(WORK.length), entryIn(text)];
  stored.delete(id);
  unreadable.delete(key);
  if (entry) stored.set(id, { ...entry, id });
  else if (text) unreadable.set(key, flawOf(text, VERSION));
}

/** A document, with the way that it was last looked at. */
export function find(id: string): Entry | undefined {
  const entry = unsaved.get(id)?.entry ?? stored.get(id);
  return entry && { ...entry, look: parseAs(v.unknown(), browserStorage.read(LOOK + id)) ?? entry.look };
}

/** Whether an id is in use, or is that of a migrated document which has been deleted. */
export function isTaken(id: string): boolean {
  return unsaved.has(id) || browserStorage.read(WORK + id) !== undefined;
}

/**
 * Stores a document in place of the revision that it was made from, and returns its id.
 * That is a new one if another revision is there by now. With no room, it waits in memory.
 */
export function put(entry: Entry, base?: Revision): string {
  const waiting = unsaved.get(entry.id);
  const id = write(entry, waiting ? waiting.base : base);
  retry(id);
  publish();
  return id;
}

function write(entry: Entry, base: Revision | undefined): string {
  const text = browserStorage.read(WORK + entry.id);
  const present = entryIn(text);
  const isFree = !text || isSameRevision(present, base) || isSameRevision(present, entry);
  const kept = isFree ? entry : { ...entry, id: newId() };
  unsaved.delete(entry.id);
  browserStorage.remove(LOOK + kept.id);
  if (browserStorage.write(WORK + kept.id, JSON.stringify({ ...kept, version: VERSION }))) stored.set(kept.id, kept);
  else unsaved.set(kept.id, { entry: kept, base });
  return kept.id;
}

function retry(except?: string): void {
  for (const { entry, base } of [...unsaved.values()]) if (entry.id !== except) write(entry, base);
}

/** Stores how a document is being looked at, apart from the document, whose revision stays. */
export function putLook(id: string, look: unknown): void {
  if (stored.has(id) || unsaved.has(id)) browserStorage.write(LOOK + id, JSON.stringify(look));
}

/** Deletes a document. A migrated one leaves its key empty, so that it is not migrated again. */
export function remove(id: string): void {
  browserStorage.remove(LOOK + id);
  browserStorage.remove(WORK + id);
  if (id.startsWith(MIGRATED)) browserStorage.write(WORK + id, '');
  stored.delete(id);
  unsaved.delete(id);
  retry();
  publish();
}

/** Notes that what is under a key cannot be read. */
export function markUnreadable(key: string, flaw: Flaw): void {
  unreadable.set(key, flaw);
  publish();
}

/** Notes that a document's kind cannot read it, which takes it off the list. */
export function markDamaged(id: string): void {
  stored.delete(id);
  markUnreadable(WORK + id, 'damaged');
}
