import * as v from 'valibot';
import { watched, type Watched } from './value';

/** The playground's keys in a storage that may be full or switched off. Nothing here throws. */
export interface Area {
  readonly keys: () => string[];
  readonly read: (key: string) => string | undefined;
  /** Returns whether the text was stored. */
  readonly write: (key: string, text: string) => boolean;
  readonly remove: (key: string) => void;
}

/** What every key begins with. An `Area` adds it. */
export const PREFIX = 'piecework.';

function areaOf(storage: () => Storage): Area {
  const attempt = <T>(access: () => T): T | undefined => {
    try {
      return access();
    } catch {
      return undefined;
    }
  };
  return {
    keys: () =>
      (attempt(() => Object.keys(storage())) ?? [])
        .filter((key) => key.startsWith(PREFIX))
        .map((key) => key.slice(PREFIX.length)),
    read: (key) => attempt(() => storage().getItem(PREFIX + key)) ?? undefined,
    write: (key, text) => attempt(() => (storage().setItem(PREFIX + key, text), true)) ?? false,
    remove: (key) => attempt(() => storage().removeItem(PREFIX + key)),
  };
}

/** What all tabs share. Unlike IndexedDB, it finishes a write that is made as the page closes. */
export const browserStorage = areaOf(() => localStorage);

/** What this tab has to itself. It outlasts a reload, and a duplicated tab starts with a copy. */
export const tabStorage = areaOf(() => sessionStorage);

/** The value in a JSON text, if it has the shape. */
export function parseAs<T>(schema: v.GenericSchema<unknown, T>, text: string | undefined): T | undefined {
  try {
    return v.parse(schema, JSON.parse(text ?? ''));
  } catch {
    return undefined;
  }
}

/** A small setting that belongs to no document. The last tab to set it wins, so it is no place for work. */
export function preference<T>(name: string, schema: v.GenericSchema<unknown, T>, initial: NoInfer<T>): Watched<T> {
  const key = `prefers.${name}`;
  const value = watched(parseAs(schema, browserStorage.read(key)) ?? initial);
  return {
    ...value,
    set: (next) => {
      value.set(next);
      browserStorage.write(key, JSON.stringify(next));
    },
  };
}

/** A short text that changes when the given one does: its length and its FNV-1a hash. */
export function checksumOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return `${text.length.toString(36)}-${(hash >>> 0).toString(36)}`;
}
