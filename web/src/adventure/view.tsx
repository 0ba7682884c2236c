import type { MouseEvent, ReactNode } from 'react';
import { useValue } from '../state/store';
import { Choices, type Choice } from '../ui/fields';
import { QuestView } from './quest-view';
import { adventure, SCENARIO_NAMES, type AdventureState } from './state';
import { StoryView } from './story-view';
import '../styles/adventure.css';

/** The shipped scenarios, and the story of heroes and horses. */
export function AdventureView(): ReactNode {
  const { page, quests, storyStep, reach } = useValue(adventure);
  const pages: Choice<AdventureState['page']>[] = [
    ...SCENARIO_NAMES.map((name) => [name, quests[name].title] as const),
    ['story', 'The story'],
  ];
  return (
    <div className="adventure" onClick={freeArrowKeys}>
      <Choices
        label="Scenario"
        value={page}
        options={pages}
        onChange={(chosen) => adventure.update({ page: chosen })}
      />
      {page === 'story' ? (
        <StoryView index={storyStep} />
      ) : (
        <QuestView key={page} name={page} quest={quests[page]} reach={reach} />
      )}
    </div>
  );
}

/** A clicked radio button would keep the arrow keys, which are expected to move the hero. */
function freeArrowKeys({ target, detail }: MouseEvent): void {
  if (detail > 0 && target instanceof HTMLInputElement) target.blur();
}
