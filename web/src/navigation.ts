import { useSyncExternalStore } from 'react';

/** The playground's views, the opening one first. */
export const VIEWS = ['play', 'pieces', 'design', 'adventure'] as const;

/** One of the views. */
export type View = (typeof VIEWS)[number];

function subscribe(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

/** The part of the address after `#`. Everything is kept there, so that any static host and sub-path will do. */
export function useHash(): string {
  return useSyncExternalStore(subscribe, () => location.hash);
}

/** The view that the address names. */
export function useView(): View {
  const name = /^#\/(\w+)/.exec(useHash())?.[1];
  return VIEWS.find((view) => view === name) ?? VIEWS[0];
}

/** Goes to a view. */
export function show(view: View): void {
  location.hash = `/${view}`;
  scrollTo(0, 0);
}
