import type { Game, Move } from 'piecework';
import { useEffect, useState } from 'react';
import { searchMove } from '../engine/client';
import { messageOf, notify, useNotice } from '../state/messages';
import { playReply, randomSeed } from './state';

const THINKING_MS = 1200;
const HINT_MS = 600;
// An instant reply is hard to follow.
const LEAST_MS = 350;

/** Has the opponent move, whenever it is given a game. */
export function useOpponent(game: Game | undefined, level: number): void {
  const [failure, setFailure] = useState<{ game: Game; level: number; message: string }>();
  const fault = failure?.game === game && failure?.level === level ? failure.message : undefined;
  useNotice(fault && `The opponent has failed. ${fault}`, { label: 'Try again', run: () => setFailure(undefined) });
  useEffect(() => {
    if (!game || fault !== undefined) return undefined;
    const stopper = new AbortController();
    const search = searchMove(game, { level, seed: randomSeed(), timeMs: THINKING_MS }, stopper.signal);
    Promise.all([search, new Promise((resume) => setTimeout(resume, LEAST_MS))])
      .then(([move]) => stopper.signal.aborted || playReply(move))
      .catch((error) => stopper.signal.aborted || setFailure({ game, level, message: messageOf(error) }));
    return () => stopper.abort();
  }, [game, level, fault]);
}

/** A good move in this position, once it has been asked for and found. */
export function useHint(game: Game): { hint: Move | undefined; isSearching: boolean; ask: () => void } {
  const [asked, setAsked] = useState<Game>();
  const [found, setFound] = useState<{ game: Game; move: Move }>();
  useEffect(() => {
    if (asked !== game) return undefined;
    const stopper = new AbortController();
    searchMove(game, { seed: 0, timeMs: HINT_MS }, stopper.signal)
      .then((move) => stopper.signal.aborted || setFound({ game, move }))
      .catch((error) => notify(`No hint could be found. ${messageOf(error)}`))
      .finally(() => stopper.signal.aborted || setAsked(undefined));
    return () => stopper.abort();
  }, [asked, game]);
  return {
    hint: found?.game === game ? found.move : undefined,
    isSearching: asked === game,
    ask: () => setAsked(game),
  };
}
