import { watched } from './value';

/** A message that stays above the view until it is dismissed. */
export interface Notice {
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => void };
}

/** The notices on show. */
export const notices = watched<readonly Notice[]>([]);

/** What screen readers were last told. The count makes them say the same words twice. */
export const announcement = watched({ text: '', count: 0 });

/** Shows a notice, in place of any with the same text. */
export function notify(text: string, action?: Notice['action']): void {
  notices.set([...notices.get().filter((notice) => notice.text !== text), { text, action }]);
}

/** Tells screen readers something that others can see. */
export function announce(text: string): void {
  announcement.set({ text, count: announcement.get().count + 1 });
}

/** The words of whatever was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
