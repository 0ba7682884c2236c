import { describeCounters, rulesOf, type Color } from 'piecework';
import { useLayoutEffect, useMemo, useState, type ReactNode } from 'react';
import { pictureIn } from '../board/pictures';
import { Spare } from '../board/spare';
import { formatTime } from './clock';
import { nameOf, sideName } from './names';
import { handSource } from './turn';
import type { Mover } from './use-mover';

/** Who plays a side. */
export interface Player {
  readonly name: string;
  /** Reads what is left on the clock, where there is one. */
  readonly timeMs?: () => number;
  readonly isTicking: boolean;
}

const TICK_MS = 100;
const LOW_MS = 10_000;

interface PlayerBarProps {
  readonly color: Color;
  readonly player: Player;
  readonly mover: Mover;
  readonly children?: ReactNode;
}

/** A player's name, counters, hand and clock. */
export function PlayerBar({ color, player, mover, children }: PlayerBarProps): ReactNode {
  const { game } = mover.turn;
  const hasHand = useMemo(() => rulesOf(game.variant).some(({ hands }) => hands), [game.variant]);
  return (
    <div className={game.turn === color && !game.outcome() ? 'player to-move' : 'player'}>
      <span className={`side ${color}`} data-called={sideName(game.variant, color)} />
      <span className="name">{player.name}</span>
      {describeCounters(game, color).map((counter) => (
        <span key={counter} className="badge">
          {counter}
        </span>
      ))}
      {children}
      {hasHand && <Hand color={color} mover={mover} />}
      <Clock label={`${sideName(game.variant, color)}’s clock`} player={player} />
    </div>
  );
}

function Clock({ label, player: { timeMs, isTicking } }: { label: string; player: Player }): ReactNode {
  const [, tick] = useState(0);
  useLayoutEffect(() => {
    const ticker = isTicking ? setInterval(() => tick((count) => count + 1), TICK_MS) : undefined;
    return () => clearInterval(ticker);
  }, [isTicking]);
  if (!timeMs) return null;
  const leftMs = timeMs();
  const classes = ['clock', isTicking && 'ticking', leftMs < LOW_MS && 'low'];
  return (
    <span className={classes.filter(Boolean).join(' ')} role="timer" aria-label={label}>
      {formatTime(leftMs)}
    </span>
  );
}

function Hand({ color, mover }: Pick<PlayerBarProps, 'color' | 'mover'>): ReactNode {
  const { game } = mover.turn;
  const { variant } = game;
  const hand = Object.entries(game.hand(color));
  const isActive = mover.side === color;
  return (
    <div className="hand" role="group" aria-label={`${sideName(variant, color)}’s hand`}>
      {hand.length === 0 && <span className="muted">Empty hand</span>}
      {hand.map(([letter, number]) => {
        const source = handSource(letter);
        const isChosen = isActive && mover.turn.source === source;
        return (
          <button
            key={letter}
            type="button"
            aria-label={`${nameOf(variant, letter)}, ${number} in hand`}
            aria-pressed={isChosen}
            aria-disabled={!isActive}
            onClick={() => isActive && mover.select(isChosen ? undefined : source)}
          >
            <Spare
              picture={pictureIn(variant, letter, color)}
              onDrag={() => mover.select(source)}
              onDrop={isActive ? (target) => mover.drop(source, target) : undefined}
            />
            {number > 1 && <b>{number}</b>}
          </button>
        );
      })}
    </div>
  );
}
