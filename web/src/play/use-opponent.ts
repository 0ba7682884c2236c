import type { Game, Move } from 'piecework';
import type { PgnNode } from 'piecework/pgn';
import { useLayoutEffect, useState } from 'react';
import { searchMove } from '../engine/client';
import type { PostedLimits } from '../engine/worker';
import { messageOf, notify, useNotice } from '../state/messages';
import { controlOf, timeLeft } from './clock';
import { playReply } from './edits';
import { isTicking, play, randomSeed } from './state';

const THINKING_MS = 1200;
const HINT_MS = 600;
// An instant reply is hard to follow, though in a time scramble it is better than none.
const LEAST_MS = 350;
const SCRAMBLE_MS = 15_000;
// What it may take for a move to get from the worker to the board.
const OVERHEAD_MS = 300;

/** Has the opponent answer, whenever it is given a node. Returns whether it is thinking. */
export function useOpponent(node: PgnNode | undefined, level: number): boolean {
  const [failure, setFailure] = useState<{ node: PgnNode; level: number; message: string }>();
  const fault = failure?.node === node && failure?.level === level ? failure.message : undefined;
  useNotice(fault && `The opponent has failed. ${fault}`, { label: 'Try again', run: () => setFailure(undefined) });
  useLayoutEffect(() => {
    if (!node || fault !== undefined) return undefined;
    const stopper = new AbortController();
    const game = node.game();
    const limits = limitsFor(game);
    const pauseMs = limits.clock && limits.clock.remainingMs < SCRAMBLE_MS ? 0 : LEAST_MS;
    const search = searchMove(game, { ...limits, level, seed: randomSeed() }, stopper.signal);
    Promise.all([search, new Promise((resume) => setTimeout(resume, pauseMs))])
      .then(([move]) => stopper.signal.aborted || playReply(node, move))
      .catch((error) => stopper.signal.aborted || setFailure({ node, level, message: messageOf(error) }));
    return () => stopper.abort();
  }, [node, level, fault]);
  return node !== undefined && fault === undefined;
}

function limitsFor({ turn }: Game): PostedLimits {
  const state = play.get();
  if (!isTicking(state)) return { timeMs: THINKING_MS };
  const remainingMs = Math.max(0, timeLeft(state.record, turn, state.timer) - OVERHEAD_MS);
  return { clock: { remainingMs, incrementMs: controlOf(state.record)?.incrementMs } };
}

/** A good move, once it has been asked for and found. */
export interface Hint {
  readonly move: Move | undefined;
  readonly isSearching: boolean;
  readonly ask: () => void;
}

/** The hint for a position. */
export function useHint(game: Game): Hint {
  const [asked, setAsked] = useState<Game>();
  const [found, setFound] = useState<{ game: Game; move: Move }>();
  useLayoutEffect(() => {
    if (asked !== game) return undefined;
    const stopper = new AbortController();
    searchMove(game, { timeMs: HINT_MS }, stopper.signal)
      .then((move) => stopper.signal.aborted || setFound({ game, move }))
      .catch((error) => stopper.signal.aborted || notify(`No hint could be found. ${messageOf(error)}`))
      .finally(() => stopper.signal.aborted || setAsked(undefined));
    return () => stopper.abort();
  }, [asked, game]);
  return {
    move: found?.game === game ? found.move : undefined,
    isSearching: asked === game,
    ask: () => setAsked(game),
  };
}
