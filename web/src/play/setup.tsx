import type { Color } from 'piecework';
import type { ReactNode } from 'react';
import { shelf } from '../state/shelf';
import { useValue } from '../state/value';
import { Button } from '../ui/buttons';
import { Choices, Menu, type Choice } from '../ui/fields';
import { Card } from '../ui/panels';
import { VariantMenu } from '../ui/variant-menu';
import { capitalise, COLORS, otherThan, upTo } from '../ui/words';
import { play, startGame, TOP_LEVEL, type PlayState } from './state';

const NOTES: Readonly<Record<number, string>> = { 1: ' (easiest)', [TOP_LEVEL]: ' (strongest)' };
const OPPONENTS: readonly Choice<number>[] = [
  [0, 'Two people'],
  ...upTo(TOP_LEVEL).map((index): Choice<number> => [index + 1, `Level ${index + 1}${NOTES[index + 1] ?? ''}`]),
];

/** The choice of game, opponent and side. */
export function Setup({ state: { record, rival, level, flipped } }: { state: PlayState }): ReactNode {
  const chooseOpponent = (chosen: number): void =>
    play.look(chosen === 0 ? { rival: null } : { level: chosen, rival: rival ?? (flipped ? 'white' : 'black') });
  const previous = useValue(shelf).entries.find(({ kind, id }) => kind === 'game' && id !== play.current.stored?.id);
  return (
    <Card title="Game" className="setup">
      <VariantMenu label="Variant" current={record.variant} onChoose={(variant) => startGame(variant)} />
      <Menu label="Opponent" value={rival ? level : 0} options={OPPONENTS} onChange={chooseOpponent} />
      {rival && (
        <Choices<Color>
          label="You play"
          value={otherThan(rival)}
          options={COLORS.map((color) => [color, capitalise(color)])}
          onChange={(color) => play.look({ rival: otherThan(color), flipped: color === 'black' })}
        />
      )}
      <div className="row fill">
        <Button primary onClick={() => startGame(record.variant)}>
          New game
        </Button>
        {previous && <Button onClick={() => play.open(previous.id)}>Previous game</Button>}
      </div>
    </Card>
  );
}
