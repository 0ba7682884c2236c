import type { MouseEvent, ReactNode } from 'react';
import { useValue } from '../state/value';
import { Choices, type Choice } from '../ui/fields';
import { QuestView } from './quest-view';
import { adventure, openScenario, questFor, SCENARIO_NAMES, type ScenarioName } from './state';
import { StoryView } from './story-view';
import '../styles/adventure.css';

type Page = ScenarioName | 'story';

const PAGES: readonly Choice<Page>[] = [
  ...SCENARIO_NAMES.map((name) => [name, questFor(name).title] as const),
  ['story', 'The story'],
];

/** The shipped scenarios, and the story of heroes and horses. */
export function AdventureView(): ReactNode {
  const state = useValue(adventure);
  return (
    <div className="adventure" onClick={freeArrowKeys}>
      <Choices<Page>
        label="Scenario"
        value={state.showsStory ? 'story' : state.scenario}
        options={PAGES}
        onChange={(chosen) => (chosen === 'story' ? adventure.look({ showsStory: true }) : openScenario(chosen))}
      />
      {state.showsStory ? (
        <StoryView index={state.storyStep} />
      ) : (
        <QuestView key={adventure.current.key} quest={state} />
      )}
    </div>
  );
}

/** A clicked radio button would keep the arrow keys, which are expected to move the hero or the cursor. */
function freeArrowKeys({ target, detail }: MouseEvent): void {
  if (detail > 0 && target instanceof HTMLInputElement) target.blur();
}
