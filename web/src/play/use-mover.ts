import { parseSquare, type Game, type Move, type Refusal } from 'piecework';
import { useState } from 'react';
import { announce } from '../state/messages';
import { nameOf } from './names';
import { playMove } from './state';

/** A move in the making. A source is a square, or a piece in hand written as `N@`. */
interface Attempt {
  readonly game?: Game;
  readonly source?: string;
  readonly refusal?: Pick<Refusal, 'message' | 'squares'>;
  /** The moves between which a promotion has yet to choose. */
  readonly choices?: readonly Move[];
  /** The move that was made by dragging, and so needs no animation. */
  readonly dragged?: string;
}

/** Turns taps, drags and typed text into moves. */
export interface Mover extends Attempt {
  /** The legal moves from the source. */
  readonly targets: readonly Move[];
  readonly select: (source: string | undefined) => void;
  readonly pick: (square: string) => void;
  readonly drop: (source: string, target: string | undefined) => void;
  /** Returns whether the move was played. */
  readonly type: (text: string) => boolean;
}

/** How a piece in hand is named as a source. */
export function handSource(letter: string): string {
  return `${letter.toUpperCase()}@`;
}

/** Makes moves in a game. While there is an `obstacle`, that is the answer to every try. */
export function useMover(game: Game, obstacle: string | undefined): Mover {
  const [kept, keep] = useState<Attempt>({});
  const attempt = kept.game === game ? kept : { dragged: kept.dragged };
  const set = (next: Attempt): void => keep({ ...next, game });
  const movesFrom = (source: string): Move[] =>
    obstacle ? [] : game.moves().filter(({ from, piece }) => (from ?? handSource(piece)) === source);
  const movesBetween = (source: string, target: string): Move[] => {
    const moves = movesFrom(source);
    const exact = moves.filter(({ to }) => to === target);
    return exact.length > 0 ? exact : moves.filter((move) => castlesWith(game, move, target));
  };
  const refuse = (text: string): void =>
    set({ refusal: obstacle ? { message: obstacle, squares: [] } : game.refusal(text) });

  const go = (source: string, target: string, byDrag: boolean): void => {
    const moves = movesBetween(source, target);
    if (moves.length === 0) return refuse(source + target);
    if (moves.length > 1) return set({ source, choices: moves });
    set({ dragged: byDrag ? moves[0].uci : undefined });
    playMove(moves[0]);
  };

  const select = (source: string | undefined): void => {
    set({ source, dragged: attempt.dragged });
    if (!source) return;
    const name = source.endsWith('@') ? nameOf(game.variant, source[0].toLowerCase()) : game.pieceAt(source)?.name;
    const targets = new Set(movesFrom(source).map(({ to }) => to));
    announce(
      `Selected the ${name}. ${targets.size > 0 ? `It can go to ${[...targets].join(', ')}.` : 'It cannot move now.'}`,
    );
  };

  // Where every move is a drop, a tap on a square can mean nothing else.
  const dropOn = (square: string): void => {
    const kinds = Object.keys(game.hand(game.turn));
    if (kinds.length === 1) go(handSource(kinds[0]), square, false);
    else set({ refusal: { message: 'Choose a piece in your hand first.', squares: [] } });
  };

  const pick = (square: string): void => {
    const { source } = attempt;
    const isOwn = (at: string): boolean => at.endsWith('@') || game.pieceAt(at)?.color === game.turn;
    if (source === square) select(undefined);
    else if (source && isOwn(source) && (!isOwn(square) || movesBetween(source, square).length > 0))
      go(source, square, false);
    else if (!source && !obstacle && game.moves().every(({ from }) => !from)) dropOn(square);
    else select(game.pieceAt(square) && square);
  };

  return {
    ...attempt,
    targets: attempt.source ? movesFrom(attempt.source) : [],
    select,
    pick,
    drop: (source, target) =>
      target === undefined ? select(undefined) : target !== source && go(source, target, true),
    type: (text) => {
      if (obstacle ?? game.refusal(text)) {
        refuse(text);
        return false;
      }
      set({});
      playMove(game.clone().play(text));
      return true;
    },
  };
}

/** Whether a move castles with the piece on a square, so that taking the king to its rook castles in every variant. */
function castlesWith(game: Game, move: Move, square: string): boolean {
  if (!move.castling || square === move.from || game.pieceAt(square)?.color !== move.color) return false;
  const [[kingX, kingY], [x, y]] = [parseSquare(move.from as string), parseSquare(square)];
  const rooks = game.variant.definition.castling?.rooks ?? 'r';
  return (
    y === kingY &&
    x > kingX === (move.castling === 'kingside') &&
    rooks.includes(game.pieceAt(square)?.letter as string)
  );
}
