import { describeCounters, rulesOf, type Color } from 'piecework';
import { withSideNames } from 'piecework/render';
import { useMemo, type ReactNode } from 'react';
import { pictureIn } from '../board/pictures';
import { Spare } from '../board/spare';
import { capitalise } from '../ui/words';
import { nameOf } from './names';
import { handSource } from './turn';
import type { Mover } from './use-mover';

interface PlayerBarProps {
  readonly color: Color;
  readonly name: string;
  readonly mover: Mover;
  readonly children?: ReactNode;
}

/** A player's name, counters, and hand. */
export function PlayerBar({ color, name, mover, children }: PlayerBarProps): ReactNode {
  const { game } = mover.turn;
  const hasHand = useMemo(() => rulesOf(game.variant).some(({ hands }) => hands), [game.variant]);
  return (
    <div className={game.turn === color && !game.outcome() ? 'player to-move' : 'player'}>
      <span className={`side ${color}`} />
      <span className="name">{name}</span>
      {describeCounters(game, color).map((counter) => (
        <span key={counter} className="badge">
          {counter}
        </span>
      ))}
      {children}
      {hasHand && <Hand color={color} mover={mover} />}
    </div>
  );
}

function Hand({ color, mover }: Pick<PlayerBarProps, 'color' | 'mover'>): ReactNode {
  const { game } = mover.turn;
  const { variant } = game;
  const hand = Object.entries(game.hand(color));
  const isActive = mover.side === color;
  return (
    <div className="hand" role="group" aria-label={withSideNames(variant, `${capitalise(color)}’s hand`)}>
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
