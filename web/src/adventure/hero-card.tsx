import type { CompassDirection } from 'piecework/adventure';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../ui/buttons';
import { Choices, type Choice } from '../ui/fields';
import type { IconName } from '../ui/icon';
import { Card } from '../ui/panels';
import { UndoButtons } from '../ui/undo';
import { adventure, type Action, type Quest } from './state';

/** Does something in the world on show. */
export type Act = (action: Action, done?: string) => void;

const GAITS: readonly Choice<string>[] = [
  ['walk', 'Walk 1'],
  ['run', 'Run 5'],
  ['cursed', 'Cursed'],
];
const PAD: readonly (readonly [CompassDirection, IconName, string])[] = [
  ['N', 'up', 'North'],
  ['W', 'left', 'West'],
  ['S', 'down', 'South'],
  ['E', 'right', 'East'],
];

/** The hero's health and gait, and the buttons that move and mount. */
export function HeroCard({
  quest: { world, hero },
  act,
  onRestart,
}: {
  quest: Quest;
  act: Act;
  onRestart: () => void;
}): ReactNode {
  const horse = world.horseOf(hero);
  const ride = (): void =>
    horse
      ? act((next, rider) => next.dismount(rider), `${hero.name} gets off ${horse.name}.`)
      : act((next, rider) => next.mount(rider), `${hero.name} mounts.`);
  return (
    <Card className="hero" title={hero.toString() + (horse ? `, riding ${horse.name}` : '')}>
      <div className="health">
        <span>
          Health <b>{hero.health}</b>
        </span>
        <span className="hearts" aria-hidden="true">
          <span style={{ width: `${(hero.health / 5) * 24}px` }} />
        </span>
        <span className="muted">A fall takes 5.</span>
      </div>
      <div className="row spread">
        <div className="pad">
          {PAD.map(([direction, icon, label]) => (
            <IconButton
              key={direction}
              icon={icon}
              label={label}
              onClick={() => act((next, mover) => next.move(mover, direction))}
            />
          ))}
        </div>
        <Choices
          label="Gait"
          value={world.gaitOf(hero)}
          options={GAITS}
          onChange={(gait) => act((next, mover) => next.setGait(mover, gait))}
        />
      </div>
      <div className="row fill">
        <Button onClick={ride}>{horse ? 'Dismount' : 'Mount'}</Button>
        <UndoButtons desk={adventure} />
        <Button onClick={onRestart}>Start again</Button>
      </div>
    </Card>
  );
}
