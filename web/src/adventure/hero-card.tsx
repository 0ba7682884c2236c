import type { CompassDirection } from 'piecework/adventure';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../ui/buttons';
import { Choices, type Choice } from '../ui/fields';
import type { IconName } from '../ui/icon';
import { Card } from '../ui/panels';
import { act, isPainted, restart, restoreMap, type AdventureState } from './state';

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

/** The hero's health and gait, and the buttons that move, mount and start again. */
export function HeroCard({ quest }: { quest: AdventureState }): ReactNode {
  const { world, hero } = quest;
  const horse = world.horseOf(hero);
  const ride = (): void => act((next, rider) => (horse ? next.dismount(rider) : next.mount(rider)));
  return (
    <Card className="hero" title={hero.toString()}>
      <div className="health">
        <span>
          Health <b>{hero.health}</b>
        </span>
        <span className="hearts" aria-hidden="true">
          <span style={{ width: `${(hero.health / 5) * 24}px` }} />
        </span>
        {horse && <span>Riding {horse.name}</span>}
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
        <Button onClick={restart}>Start again</Button>
        <Button disabled={!isPainted(quest)} onClick={restoreMap}>
          Restore the map
        </Button>
      </div>
    </Card>
  );
}
