// A game's clocks are its TimeControl tag and each move's [%clk], so they go wherever its PGN does.

import type { Color } from 'piecework';
import type { PgnGame, PgnNode } from 'piecework/pgn';

/** The time that the side to move has taken so far. */
export interface Timer {
  /** The position in which it is thinking. In any other, it has taken none. */
  readonly node: PgnNode;
  readonly spentMs: number;
  /** When it was last started, by `performance.now()`. A timer that is stopped has none. */
  readonly since?: number;
}

/** What each side starts with, and what each move adds. */
export interface TimeControl {
  readonly baseMs: number;
  readonly incrementMs: number;
}

/** Each side's first move takes no time and adds none. */
export const FREE_PLIES = 2;

/** A record's time control, if it is a plain one such as `180+2`. */
export function controlOf({ tags }: PgnGame): TimeControl | undefined {
  const [, base, increment = '0'] = /^(\d{1,6})(?:\+(\d{1,4}))?$/.exec(tags.get('TimeControl') ?? '') ?? [];
  return base === undefined ? undefined : { baseMs: 1000 * Number(base), incrementMs: 1000 * Number(increment) };
}

/** What a side's clock showed when a position was reached, if the record says. */
export function timeAt(record: PgnGame, node: PgnNode, color: Color): number | undefined {
  for (let each: PgnNode | undefined = node; each; each = each.parent) {
    const seconds = each.move?.color === color ? each.clock : undefined;
    if (seconds !== undefined) return 1000 * seconds;
  }
  return controlOf(record)?.baseMs;
}

/** How long the side to move has thought about a position. */
export function spentOn(node: PgnNode, timer: Timer | null, now = performance.now()): number {
  return timer?.node === node ? timer.spentMs + now - (timer.since ?? now) : 0;
}

/** What is left to the side that is to move at the end of a record. */
export function timeLeft(record: PgnGame, color: Color, timer: Timer | null): number {
  return (timeAt(record, record.end(), color) ?? Infinity) - spentOn(record.end(), timer);
}

/** A time as a clock shows it: `1:05:00`, `2:59`, and tenths under ten seconds. */
export function formatTime(ms: number): string {
  const tenths = Math.max(0, Math.floor(ms / 100));
  const [hours, minutes, seconds] = [tenths / 36_000, (tenths / 600) % 60, (tenths / 10) % 60].map(Math.floor);
  const pad = (part: number): string => String(part).padStart(2, '0');
  if (hours > 0) return `${hours}:${pad(minutes)}:${pad(seconds)}`;
  return `${minutes}:${pad(seconds)}${tenths < 100 ? `.${tenths % 10}` : ''}`;
}
