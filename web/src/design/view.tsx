import { Game, type Variant } from 'piecework';
import { useDeferredValue, useState, type ReactNode } from 'react';
import { show } from '../navigation';
import { startGame } from '../play/state';
import { useValue } from '../state/value';
import { Button } from '../ui/buttons';
import { Field, Menu, SizeFields, type Choice } from '../ui/fields';
import { download } from '../ui/files';
import { Card } from '../ui/panels';
import { UndoButtons } from '../ui/undo';
import { VariantMenu } from '../ui/variant-menu';
import { count } from '../ui/words';
import { ImportButton } from './import-button';
import { JsonEditor } from './json-editor';
import { MechanismForm } from './mechanism-form';
import { PieceList } from './piece-list';
import { PlaytestCard } from './playtest-card';
import { ProblemsAt } from './problems';
import { runPlaytest, stopper } from './run-playtest';
import { SetupBoard } from './setup-board';
import { design, edit, judge, namesFor, resize, startFrom, textOf } from './state';
import '../styles/design.css';

const GAME_COUNTS = [10, 40, 200].map((games): Choice<number> => [games, count(games, 'game')]);

/** A variant of the user's own, edited by forms, on a board or as JSON. */
export function DesignView(): ReactNode {
  const state = useValue(design);
  const { draft } = state;
  const text = textOf(state);
  // Checking a large variant takes a moment, so the edit is shown first.
  const judged = useDeferredValue(text);
  const { variant, problems } = judge(judged);
  // Pictures and regions stay as they were while the rules are between two sound states.
  const [lastSound, setLastSound] = useState(variant);
  if (variant && variant !== lastSound) setLastSound(variant);
  // The forms would write over text that cannot be read back into them.
  const locked = state.text !== null && !variant;
  const formProblems = locked ? [] : problems;

  return (
    <div className="design">
      <Toolbar
        variant={variant}
        text={text}
        fileName={`${draft.name}.json`}
        problemCount={problems.length}
        locked={locked}
      />
      <PlaytestCard variant={variant} />
      <div className="stage">
        <SetupBoard draft={draft} sound={lastSound} locked={locked} />
        <JsonEditor text={text} problems={problems} locked={locked} />
      </div>
      <fieldset className="stack" disabled={locked}>
        <Card title="Board">
          <Field label="Name">
            <input
              value={draft.title ?? ''}
              placeholder={draft.name}
              onChange={({ target }) => edit(namesFor(target.value), 'title')}
            />
          </Field>
          <SizeFields size={draft.size} onChange={resize} />
          <Field label="Start position, as FEN">
            <input
              className="code"
              spellCheck={false}
              value={draft.start}
              onChange={({ target }) => edit({ start: target.value }, 'start')}
            />
          </Field>
          <ProblemsAt problems={formProblems} paths={['name', 'title', 'size', 'start']} />
        </Card>
        <PieceList draft={draft} sound={lastSound} problems={formProblems} />
        <MechanismForm draft={draft} problems={formProblems} />
      </fieldset>
    </div>
  );
}

interface ToolbarProps {
  readonly variant: Variant | undefined;
  readonly text: string;
  readonly fileName: string;
  readonly problemCount: number;
  readonly locked: boolean;
}

function Toolbar({ variant, text, fileName, problemCount, locked }: ToolbarProps): ReactNode {
  const [games, setGames] = useState(40);
  const isTesting = useValue(stopper) !== undefined;
  const playIt = (sound: Variant): void => {
    design.current.keep();
    startGame(sound);
    show('play');
  };
  // What is on show may be an edit behind.
  const withLatest = (action: (sound: Variant) => void): void => {
    const latest = judge(text).variant;
    if (latest) action(latest);
  };
  return (
    <section className="card toolbar" aria-label="Actions">
      <div className="row">
        <VariantMenu label="Start from" onChoose={startFrom} />
        <ImportButton />
        <Button icon="share" onClick={() => download(fileName, text)}>
          Export
        </Button>
        <UndoButtons desk={design} />
      </div>
      <div className="row">
        <Menu label="Playtest length" value={games} options={GAME_COUNTS} onChange={setGames} />
        <Button disabled={!variant || isTesting} onClick={() => withLatest((sound) => void runPlaytest(sound, games))}>
          Playtest
        </Button>
        <Button primary icon="play" disabled={!variant} onClick={() => withLatest(playIt)}>
          Play
        </Button>
      </div>
      <p role="status" className={variant ? 'sound' : 'fault'}>
        {variant
          ? new Game(variant).outcome()
            ? 'The rules fit together, but the game is over before its first move.'
            : 'The rules are sound.'
          : `${count(problemCount, 'problem')} to mend${locked ? ' in the JSON before the forms work again' : ', marked below'}.`}
      </p>
    </section>
  );
}
