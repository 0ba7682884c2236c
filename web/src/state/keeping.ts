// Ties the shelf to the page: to its loading and closing, to other tabs, and to the notices.

import * as v from 'valibot';
import { download } from '../ui/files';
import { tellDesks } from './desk';
import { saveAll } from './document';
import { messageOf, setNotice } from './messages';
import { entryIn, flawOf, markUnreadable, refresh, shelf, type Flaw } from './shelf';
import { browserStorage, checksumOf, preference, PREFIX } from './storage';
import { exportAll } from './work';

/** What is wrong with something that is stored, to follow its name. */
export const FLAWS: Readonly<Record<Flaw, string>> = { damaged: 'is damaged', newer: 'comes from a newer Piecework' };

const VERSION_1_KEYS = ['play', 'pieces', 'design', 'playtest', 'adventure', 'library', 'settings'];
const RETRY_MS = 3000;

/** The keys whose notice the user has dismissed. They stay in the list of work. */
const acknowledged = preference('acknowledged', v.array(v.string()), []);

/** Reads what is stored, and keeps it up to date from here on. No desk may be used before this ends. */
export async function startKeeping(): Promise<void> {
  shelf.subscribe(tellOfUnsaved);
  shelf.subscribe(tellOfUnreadable);
  addEventListener('storage', ({ key, newValue }) => {
    if (key !== null && !key.startsWith(PREFIX)) return;
    refresh(key?.slice(PREFIX.length));
    const entry = entryIn(newValue ?? undefined);
    if (entry) tellDesks(entry);
  });
  addEventListener('pageshow', ({ persisted }) => persisted && refresh());
  addEventListener('visibilitychange', saveAll);
  addEventListener('pagehide', saveAll);
  addEventListener('beforeunload', (event) => {
    saveAll();
    if (shelf.get().unsaved.length > 0) event.preventDefault();
  });
  refresh();
  await migrateOnce();
}

/** The migration needs every view's code, so it is fetched only while it has something to do. */
async function migrateOnce(): Promise<void> {
  for (const key of VERSION_1_KEYS.map((name) => `${name}.unread`)) {
    const text = browserStorage.read(key);
    if (text) markUnreadable(key, flawOf(text, 1));
  }
  const texts = VERSION_1_KEYS.map((key) => browserStorage.read(key) ?? '').join('');
  if (texts === '' || browserStorage.read('migrated') === checksumOf(texts)) return;
  try {
    (await import('./version-1')).migrate();
  } catch (error) {
    const text = `Your earlier work is still stored, but could not be opened. Reload to try again. ${messageOf(error)}`;
    return setNotice('migration', { text });
  }
  const { unsaved, unreadable } = shelf.get();
  if (unsaved.length === 0 && !VERSION_1_KEYS.some((key) => unreadable.has(key)))
    browserStorage.write('migrated', checksumOf(texts));
}

// It runs while there is unsaved work, since nothing tells a page that room has been made.
let retrying: ReturnType<typeof setInterval> | undefined;

function tellOfUnsaved(): void {
  const isFull = shelf.get().unsaved.length > 0;
  if (isFull === (retrying !== undefined)) return;
  clearInterval(retrying);
  retrying = isFull ? setInterval(refresh, RETRY_MS) : undefined;
  const text =
    'This browser’s storage is full or switched off, so your latest work is not saved. Download it, or make room in Your work.';
  const action = { label: 'Download the unsaved work', run: downloadUnsaved };
  setNotice('unsaved', isFull ? { text, action } : undefined);
}

function downloadUnsaved(): void {
  saveAll();
  download(...exportAll(shelf.get().unsaved, 'unsaved-work'));
}

function tellOfUnreadable(): void {
  const fresh = [...shelf.get().unreadable].filter(([key]) => !acknowledged.get().includes(key));
  if (fresh.length === 0) return setNotice('unreadable', undefined);
  const keys = fresh.map(([key]) => key);
  const flaws = [...new Set(fresh.map(([, flaw]) => FLAWS[flaw]))].join(' or ');
  setNotice('unreadable', {
    text: `Some of what this browser has stored ${flaws}, so it cannot be opened. It is left as it is.`,
    action: { label: 'Download what was stored', run: () => downloadStored(keys) },
    onDismiss: () => acknowledged.set([...acknowledged.get(), ...keys]),
  });
}

/** Offers what is under some keys as a file, just as it is stored. */
export function downloadStored(keys: readonly string[]): void {
  const texts = Object.fromEntries(keys.map((key) => [PREFIX + key, browserStorage.read(key)]));
  download('piecework-stored.json', `${JSON.stringify(texts, undefined, 2)}\n`);
}
