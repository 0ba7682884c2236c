import { useSyncExternalStore } from 'react';
import * as v from 'valibot';
import { download } from '../ui/files';
import { notify } from './messages';
import { watched, type Watched } from './value';

/** A value that is kept in the browser, and comes back after a reload. */
export interface Store<T> extends Watched<T> {
  readonly update: (change: Partial<T>) => void;
}

/** How a value is kept. `load` may throw, which counts as damage. */
export interface Keeping<T, Saved> {
  readonly schema: v.GenericSchema<unknown, Saved>;
  readonly initial: () => T;
  readonly save: (value: T) => Saved;
  readonly load: (saved: Saved) => T;
  /** Whether to follow what other tabs store, so that neither writes over the other's additions. */
  readonly shared?: boolean;
}

// A change to any store's shape needs a new version, and a migration from this one.
const VERSION = 1;
const ENVELOPE = v.object({ version: v.number(), data: v.unknown() });

const keyOf = (name: string): string => `piecework.${name}`;

/** Opens a store. What cannot be read is set aside with a notice, and the store starts afresh. */
export function createStore<T, Saved>(name: string, keeping: Keeping<T, Saved>): Store<T> {
  const value = watched(read(name, keeping) ?? keeping.initial());
  if (keeping.shared) {
    addEventListener('storage', ({ key }) => key === keyOf(name) && value.set(read(name, keeping) ?? value.get()));
  }
  const set = (next: T): void => {
    value.set(next);
    const text = JSON.stringify({ version: VERSION, data: keeping.save(next) });
    withStorage((storage) => storage.setItem(keyOf(name), text));
  };
  return { ...value, set, update: (change) => set({ ...value.get(), ...change }) };
}

/** A store whose value is kept as it is. */
export function plainStore<T>(name: string, schema: v.GenericSchema<unknown, T>, initial: () => NoInfer<T>): Store<T> {
  return createStore<T, T>(name, { schema, initial, save: (value) => value, load: (saved) => saved });
}

/** The present value, rendering again when it changes. */
export function useValue<T>({ subscribe, get }: Watched<T>): T {
  return useSyncExternalStore(subscribe, get);
}

/** Moves what a store holds to a key of its own, where nothing writes over it. */
export function setAside(name: string): void {
  withStorage((storage) => {
    const text = storage.getItem(keyOf(name));
    storage.removeItem(keyOf(name));
    if (text !== null) storage.setItem(`${keyOf(name)}.unread`, text);
  });
}

function read<T, Saved>(name: string, { schema, load }: Keeping<T, Saved>): T | undefined {
  const text = withStorage((storage) => storage.getItem(keyOf(name)));
  if (text === null || text === undefined) return undefined;
  let fault = 'is damaged';
  try {
    const { version, data } = v.parse(ENVELOPE, JSON.parse(text));
    if (version === VERSION) return load(v.parse(schema, data));
    if (version > VERSION) fault = 'comes from a newer Piecework';
  } catch {
    // Whatever the cause, the remedy is the same.
  }
  setAside(name);
  notify(`What this browser had stored for “${name}” ${fault}, so that part starts afresh.`, {
    label: 'Download what was stored',
    run: () => download(`piecework-${name}.json`, text),
  });
  return undefined;
}

let hasWarned = false;

function withStorage<T>(access: (storage: Storage) => T): T | undefined {
  try {
    return access(localStorage);
  } catch {
    if (!hasWarned)
      notify(
        'This browser’s storage is full or switched off, so a reload will lose your work. Export it first.',
        undefined,
        true,
      );
    hasWarned = true;
    return undefined;
  }
}
