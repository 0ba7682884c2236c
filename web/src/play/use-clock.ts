import type { Color } from 'piecework';
import { useLayoutEffect } from 'react';
import { spentOn, timeLeft } from './clock';
import { dropFlag } from './edits';
import { isTicking, play, type PlayState } from './state';

/** Stops a game's clock where it stands. */
export function stopClock(game = play.current): void {
  const { timer } = game.state;
  if (timer?.since !== undefined) game.look({ timer: { node: timer.node, spentMs: spentOn(timer.node, timer) } });
}

/** Lets the flag fall in its time. Nobody loses a game that they have left, since leaving it stops the clock. */
export function useClock(state: PlayState, turn: Color): void {
  const { record } = state;
  const timer = isTicking(state) ? state.timer : null;
  useLayoutEffect(() => {
    if (!timer) return undefined;
    const game = play.current;
    const flag = setTimeout(() => play.get().timer === timer && dropFlag(), timeLeft(record, turn, timer));
    const leave = (): void => {
      stopClock(game);
      game.save();
    };
    addEventListener('pagehide', leave);
    return () => {
      clearTimeout(flag);
      removeEventListener('pagehide', leave);
      if (game.state.timer === timer) stopClock(game);
    };
  }, [record, timer, turn]);
}
