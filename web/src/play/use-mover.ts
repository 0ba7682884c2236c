import type { Color, Game, Move } from 'piecework';
import { useLayoutEffect, useMemo, useState } from 'react';
import { letterOf, ownerOf } from '../board/symbols';
import { useLatest } from '../board/use-gestures';
import { announce } from '../state/messages';
import { nameOf, squareNames } from './names';
import type { Notation } from './notation';
import { beginTurn, choose, drop, heldLetter, pick, select, targetsOf, write, type Choice, type Turn } from './turn';

/** A move that is asked for ahead of its turn. Its source is a square, or a piece in hand written as `N@`. */
export interface Premove {
  readonly source: string;
  readonly target: string;
}

interface MoverOptions {
  /** Why no move may be made now. It is the answer to every try but a premove. */
  readonly obstacle?: string;
  /** Is given a legal move, which the mover itself never plays. */
  readonly onMove: (move: Move) => void;
  /** The side that may give a premove while the other is to move. It is entered in the next position, or not at all. */
  readonly premover?: Color;
}

/** Turns taps, drags and typed text into moves. */
export interface Mover {
  /** The turn so far, with its refusal if the last try had one. */
  readonly turn: Turn;
  /** The side whose pieces a person may pick up. */
  readonly side: Color | undefined;
  readonly premove: Premove | undefined;
  readonly select: (source: string | undefined) => void;
  readonly pick: (square: string) => void;
  readonly drop: (source: string, target: string | undefined) => void;
  readonly choose: (choice: Choice) => void;
  /** Takes back all that has been entered of the turn, and calls off a premove. */
  readonly cancel: () => void;
  /** Returns whether the move was legal. */
  readonly type: (text: string, parse: Notation['parse']) => boolean;
}

// A longer list is no help to a listener.
const MAX_SPOKEN_TARGETS = 30;

/** Enters moves in a position. Each position must be another `Game` object, which starts a new turn. */
export function useMover(game: Game, { obstacle, onMove, premover }: MoverOptions): Mover {
  const start = useMemo(() => beginTurn(game, obstacle), [game, obstacle]);
  const [kept, keep] = useState<{ start: Turn; turn: Turn; waiting?: Color }>({ start, turn: start });
  const [planned, plan] = useState<Premove & { readonly after: Game }>();
  const waiting = premover === game.turn ? undefined : premover;
  const holds = (color: Color | undefined, source: string | undefined): source is string =>
    color !== undefined &&
    source !== undefined &&
    (game.hand(color)[heldLetter(source) ?? ''] > 0 || ownerOf(start.placement.get(source)) === color);
  // A piece that was chosen for a premove stays chosen when the reply comes first.
  const carried = holds(kept.waiting, kept.turn.source) ? select(start, kept.turn.source) : start;
  const turn = kept.start === start ? kept.turn : carried;

  const go = (next: Turn): void => {
    keep({ start, turn: next.move ? start : next, waiting });
    if (next.move) onMove(next.move);
    else if (!next.refusal && !next.choices && (next.source || next.steps.length > 0)) announce(prompt(next, waiting));
  };
  const premove = (source: string, target: string): void => {
    go(start);
    const isPossible = canPremove(game, source, target);
    plan(isPossible ? { source, target, after: game } : undefined);
    if (isPossible)
      announce(`Premove ${squareNames(game.variant, [source, target]).join(' to ')}. Escape calls it off.`);
  };
  const latestGo = useLatest(go);
  useLayoutEffect(() => {
    if (!planned || (planned.after === game && waiting)) return;
    plan(undefined);
    if (obstacle || !follows(game, planned.after)) return;
    const next = drop(start, planned.source, planned.target);
    const { refusal } = next;
    latestGo.current({
      ...next,
      refusal: refusal && { ...refusal, message: `The premove is called off. ${refusal.message}` },
    });
  }, [planned, game, waiting, obstacle, start, latestGo]);

  return {
    turn,
    side: waiting ?? (obstacle ? undefined : game.turn),
    premove: planned,
    select: (source) => go(select(turn, source)),
    pick(square) {
      const { source } = turn;
      if (holds(waiting, source) && canPremove(game, source, square)) return premove(source, square);
      if (!waiting) return go(pick(turn, square));
      plan(undefined);
      go(select(turn, source !== square && holds(waiting, square) ? square : undefined));
    },
    drop(source, target) {
      if (target === undefined) go(select(turn, undefined));
      else if (waiting) premove(source, target);
      else go(drop(turn, source, target));
    },
    choose: (choice) => go(choose(turn, choice)),
    cancel() {
      go(start);
      plan(undefined);
    },
    type(text, parse) {
      const next = write(turn, text, parse);
      go(next);
      return next.move !== undefined;
    },
  };
}

/** Whether a game is another with one more move. */
function follows(game: Game, before: Game): boolean {
  const earlier = game.clone();
  return earlier.undo() !== undefined && game.variant === before.variant && earlier.fen() === before.fen();
}

/** Whether a piece could go to a square if it were its turn, or could capture there once an enemy has come. */
function canPremove(game: Game, source: string, target: string): boolean {
  if (heldLetter(source)) return !game.pieceAt(target);
  const reaches = game.movesOutOfTurn(source).some((move) => (move.steps?.[0] ?? move).to === target);
  return reaches || game.attackers(target).includes(source);
}

/** What a screen reader is told of a turn that waits for a square. */
function prompt(turn: Turn, waiting: Color | undefined): string {
  const { game, source, placement } = turn;
  const targets = squareNames(game.variant, targetsOf(turn));
  const where = targets.length > MAX_SPOKEN_TARGETS ? `one of ${targets.length} squares` : targets.join(', ');
  if (!source) return `The turn goes on. Choose ${where || 'a piece'}, or take it back with Escape.`;
  const name = nameOf(game.variant, heldLetter(source) ?? letterOf(placement.get(source) as string));
  if (waiting) return `Selected the ${name} for a premove.`;
  return `Selected the ${name}. ${where ? `It can go to ${where}.` : 'It cannot move now.'}`;
}
