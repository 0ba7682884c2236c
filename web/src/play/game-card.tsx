import type { Color } from 'piecework';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { shelf } from '../state/shelf';
import { useValue } from '../state/value';
import { Button } from '../ui/buttons';
import { Choices, Menu, type Choice } from '../ui/fields';
import { Card } from '../ui/panels';
import { VariantMenu } from '../ui/variant-menu';
import { COLORS, otherThan, upTo } from '../ui/words';
import { resign } from './edits';
import { sideName } from './names';
import { NOTATIONS, notationsFor, type NotationName } from './notation';
import { chooseRival, controlTagOf, play, startEditing, startGame, startWithClock, TOP_LEVEL } from './state';
import type { PlayState } from './state';

const Gallery = lazy(async () => ({ default: (await import('./gallery')).Gallery }));
const ImportDialog = lazy(async () => ({ default: (await import('./import-dialog')).ImportDialog }));
const ShareDialog = lazy(async () => ({ default: (await import('./share-dialog')).ShareDialog }));

const NOTES: Readonly<Record<number, string>> = { 1: ' (easiest)', [TOP_LEVEL]: ' (strongest)' };
const OPPONENTS: readonly Choice<number>[] = [
  [0, 'Two people'],
  ...upTo(TOP_LEVEL).map((index): Choice<number> => [index + 1, `Level ${index + 1}${NOTES[index + 1] ?? ''}`]),
];
// Minutes for the game, and seconds for each move.
const CONTROLS = ['1+0', '2+1', '3+0', '3+2', '5+0', '5+3', '10+0', '10+5', '15+10', '30+0', '30+20', '90+30'];
const CLOCKS: readonly Choice<string>[] = [
  ['', 'None'],
  ...CONTROLS.map((control): Choice<string> => {
    const [minutes, seconds] = control.split('+').map(Number);
    return [`${60 * minutes}+${seconds}`, seconds > 0 ? `${minutes} min + ${seconds} s` : `${minutes} min`];
  }),
];

/** The choice of game, opponent, side and clock, and the ways to another game. */
export function GameCard({ state }: { state: PlayState }): ReactNode {
  const { record, line, ply, draft, rival, level, flipped, notation } = state;
  const { variant } = record;
  const [dialog, setDialog] = useState<'gallery' | 'share' | 'import'>();
  const close = (): void => setDialog(undefined);
  const previous = useValue(shelf).entries.find(({ kind, id }) => kind === 'game' && id !== play.current.stored?.id);
  const chooseOpponent = (chosen: number): void => {
    if (chosen > 0) play.look({ level: chosen });
    if (chosen === 0 || !rival) chooseRival(chosen === 0 ? null : flipped ? 'white' : 'black');
  };
  const chooseSide = (color: Color): void => {
    chooseRival(otherThan(color));
    play.look({ flipped: color === 'black' });
  };

  return (
    <Card title="Game" className="setup">
      <VariantMenu label="Variant" current={variant} onChoose={(chosen) => startGame(chosen)} />
      <Button icon="search" onClick={() => setDialog('gallery')}>
        Browse the games
      </Button>
      <Menu label="Opponent" value={rival ? level : 0} options={OPPONENTS} onChange={chooseOpponent} />
      {rival && (
        <Choices<Color>
          label="You play"
          value={otherThan(rival)}
          options={COLORS.map((color) => [color, sideName(variant, color)])}
          onChange={chooseSide}
        />
      )}
      <Menu label="Clock" value={controlTagOf(state)} options={CLOCKS} onChange={startWithClock} />
      <Menu<NotationName>
        label="Notation"
        value={notation}
        options={notationsFor(variant).map((name) => [name, NOTATIONS[name].title])}
        onChange={(name) => play.look({ notation: name })}
      />
      <div className="actions">
        <Button primary onClick={() => startGame(variant)}>
          New game
        </Button>
        <Button disabled={!previous} onClick={() => previous && play.open(previous.id)}>
          Previous game
        </Button>
        <Button disabled={draft !== null} onClick={startEditing}>
          Edit position
        </Button>
        <Button
          disabled={record.plies === 0 || record.result !== '*'}
          onClick={() => resign(rival ? otherThan(rival) : record.end().game().turn)}
        >
          Resign
        </Button>
        <Button icon="share" disabled={draft !== null} onClick={() => setDialog('share')}>
          Share
        </Button>
        <Button icon="open" onClick={() => setDialog('import')}>
          Import
        </Button>
      </div>
      <Suspense fallback={null}>
        {dialog === 'gallery' && <Gallery onClose={close} />}
        {dialog === 'share' && <ShareDialog record={record} node={line[ply]} onClose={close} />}
        {dialog === 'import' && <ImportDialog variant={variant} onClose={close} />}
      </Suspense>
    </Card>
  );
}
