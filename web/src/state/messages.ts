import { useLayoutEffect, useRef } from 'react';
import { watched } from './value';

/** A message above the view. */
export interface Notice {
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => void };
  readonly onDismiss?: () => void;
}

const PASSING = 'passing';

/** The notices on show, one for each topic. */
export const notices = watched<ReadonlyMap<string, Notice>>(new Map());

/** What screen readers were last told. The count makes them say the same words twice. */
export const announcement = watched({ text: '', count: 0 });

/** Shows a topic's notice in place of its last, or takes that away. */
export function setNotice(topic: string, notice: Notice | undefined): void {
  if (!notice && !notices.get().has(topic)) return;
  const next = new Map(notices.get());
  if (notice) next.set(topic, notice);
  else next.delete(topic);
  notices.set(next);
}

/** Says what has just happened. It goes at the user's next change, or with another document or view. */
export function notify(text: string, action?: Notice['action']): void {
  setNotice(PASSING, { text, action });
}

/** Takes away what `notify` last said. */
export function dropPassingNotice(): void {
  setNotice(PASSING, undefined);
}

/** Says what is so at present: the notice stays for as long as a component gives its text. */
export function useNotice(text: string | undefined, action?: Notice['action']): void {
  const run = useRef(action?.run);
  const label = action?.label;
  useLayoutEffect(() => {
    run.current = action?.run;
  });
  useLayoutEffect(() => {
    if (text === undefined) return undefined;
    setNotice(text, { text, action: label === undefined ? undefined : { label, run: () => run.current?.() } });
    return () => setNotice(text, undefined);
  }, [text, label]);
}

/** Tells screen readers something that others can see. */
export function announce(text: string): void {
  announcement.set({ text, count: announcement.get().count + 1 });
}

/** The words of whatever was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
