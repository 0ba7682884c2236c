import type { Variant } from 'piecework';
import { useMemo, useState, type ReactNode } from 'react';
import { show } from '../navigation';
import { startGame } from '../play/state';
import { useValue } from '../state/value';
import { Button } from '../ui/buttons';
import { Menu, type Choice } from '../ui/fields';
import { download } from '../ui/files';
import { UndoButtons } from '../ui/undo';
import { VariantMenu } from '../ui/variant-menu';
import { count } from '../ui/words';
import { BoardCard } from './board-card';
import { FormContext, Link, useForm } from './context';
import { findingsIn } from './findings';
import { ImportButton } from './import-button';
import { JSON_FIELD, JsonEditor } from './json-editor';
import { PieceList } from './piece-list';
import { PlaytestCard } from './playtest-card';
import { RuleList } from './rule-list';
import { runPlaytest, running } from './run-playtest';
import { SetupBoard } from './setup-board';
import { design, startFrom, textOf, type DesignState } from './state';
import { judge } from './work';
import '../styles/design.css';

const GAME_COUNTS = [10, 40, 200].map((games): Choice<number> => [games, count(games, 'game')]);
const MAX_LISTED = 20;

/** A variant of the user's own, edited by forms, on a board or as JSON. */
export function DesignView(): ReactNode {
  const state = useValue(design);
  const text = textOf(state);
  const { variant } = judge(text);
  return (
    <div className="design">
      <Toolbar variant={variant} text={text} fileName={`${state.draft.name}.json`} />
      <PlaytestCard variant={variant} />
      <Editor key={design.current.key} state={state} text={text} />
    </div>
  );
}

function Editor({ state, text }: { state: DesignState; text: string }): ReactNode {
  const { draft, aside } = state;
  const work = useMemo(() => ({ draft, aside }), [draft, aside]);
  const verdict = judge(text);
  const { variant, problems } = verdict;
  // Pictures and regions stay as they were while the rules are between two sound states.
  const [lastSound, setLastSound] = useState(variant);
  if (variant && variant !== lastSound) setLastSound(variant);
  const sound = variant ?? lastSound;
  // The forms would write over text that cannot be read back into them.
  const isLocked = state.text !== null && !variant;
  const [wanted, goTo] = useState<string>();
  const findings = useMemo(() => (isLocked ? [] : findingsIn(work, verdict)), [work, verdict, isLocked]);
  const form = useMemo(() => ({ draft, sound, findings, wanted, goTo }), [draft, sound, findings, wanted]);
  return (
    <FormContext.Provider value={form}>
      <div className="stage">
        <SetupBoard work={work} isLocked={isLocked} />
      </div>
      <div className="stack">
        <fieldset className="stack" disabled={isLocked}>
          <BoardCard aside={aside} />
          <PieceList />
          <RuleList />
        </fieldset>
        <JsonEditor text={text} problems={problems} isLocked={isLocked} />
      </div>
      <Status problemCount={problems.length} isLocked={isLocked} />
    </FormContext.Provider>
  );
}

function Toolbar(props: { variant: Variant | undefined; text: string; fileName: string }): ReactNode {
  const { variant, text, fileName } = props;
  const [games, setGames] = useState(40);
  const isTesting = useValue(running) !== undefined;
  const playIt = (sound: Variant): void => {
    design.current.keep();
    startGame(sound);
    show('play');
  };
  return (
    <section className="card toolbar" aria-label="Actions">
      <div className="row">
        <VariantMenu label="Start from" onChoose={startFrom} />
        <ImportButton />
        <Button icon="share" onClick={() => download(fileName, text)}>
          Export
        </Button>
      </div>
      <div className="row">
        <Menu label="Playtest length" value={games} options={GAME_COUNTS} onChange={setGames} />
        <Button disabled={!variant || isTesting} onClick={() => variant && void runPlaytest(variant, games)}>
          Playtest
        </Button>
        <Button primary icon="play" disabled={!variant} onClick={() => variant && playIt(variant)}>
          Play
        </Button>
      </div>
    </section>
  );
}

/** Whether the design is sound, with a link to each finding, and Undo. It stays in sight, since one edit can break a distant field. */
function Status({ problemCount, isLocked }: { problemCount: number; isLocked: boolean }): ReactNode {
  const { findings } = useForm();
  const [tone, words] =
    problemCount > 0
      ? ['fault', `${count(problemCount, 'problem')} to mend${isLocked ? ' before the forms work again' : ''}.`]
      : findings.length > 0
        ? ['warning', `It can be played, with ${count(findings.length, 'warning')}.`]
        : ['sound', 'The rules are sound.'];
  return (
    <section className={`verdict ${tone}`} aria-label="Problems and warnings">
      <div role="status">
        <b>{words}</b>
        {isLocked && <Link to={JSON_FIELD}>Go to the JSON</Link>}
        <ul>
          {findings.slice(0, MAX_LISTED).map(({ field = JSON_FIELD, remedy, message }, index) => (
            <li key={index}>
              <Link to={remedy ?? field}>
                {field.name}: {message}
              </Link>
            </li>
          ))}
        </ul>
      </div>
      <UndoButtons desk={design} />
    </section>
  );
}
