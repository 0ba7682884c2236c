import { watched } from './value';

/** A message above the view. */
export interface Notice {
  readonly text: string;
  /** Whether it stays until it is dismissed. Otherwise the next notice or view replaces it. */
  readonly lasts: boolean;
  readonly action?: { readonly label: string; readonly run: () => void };
}

/** The notices on show. */
export const notices = watched<readonly Notice[]>([]);

/** What screen readers were last told. The count makes them say the same words twice. */
export const announcement = watched({ text: '', count: 0 });

/** Shows a notice. One that offers an action lasts. */
export function notify(text: string, action?: Notice['action'], lasts = action !== undefined): void {
  notices.set([...notices.get().filter((notice) => notice.lasts && notice.text !== text), { text, action, lasts }]);
}

/** Takes away the notices that what has just happened makes stale. */
export function dropPassingNotices(): void {
  notices.set(notices.get().filter(({ lasts }) => lasts));
}

/** Tells screen readers something that others can see. */
export function announce(text: string): void {
  announcement.set({ text, count: announcement.get().count + 1 });
}

/** The words of whatever was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
