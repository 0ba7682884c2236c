import { useSyncExternalStore } from 'react';

/** A value that components can watch. */
export interface Watched<T> {
  readonly get: () => T;
  readonly set: (value: T) => void;
  readonly subscribe: (listener: () => void) => () => void;
}

/** Makes a value that lives outside React, so that it outlasts the view that shows it. */
export function watched<T>(initial: T): Watched<T> {
  const listeners = new Set<() => void>();
  let value = initial;
  return {
    get: () => value,
    set: (next) => {
      value = next;
      for (const listener of listeners) listener();
    },
    subscribe: (listener) => {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** The present value, rendering again when it changes. */
export function useValue<T>({ subscribe, get }: Pick<Watched<T>, 'get' | 'subscribe'>): T {
  return useSyncExternalStore(subscribe, get);
}
