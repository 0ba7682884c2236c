import { parseSquare, type Coord } from 'piecework';
import { Horse, type CompassDirection, type Plan, type PlanStep, type Terrain, type World } from 'piecework/adventure';
import { useEffect, useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { Brush } from '../board/use-gestures';
import { announce } from '../state/messages';
import { Choices, type Choice } from '../ui/fields';
import { useLooseKeys } from '../ui/focus';
import { Log } from '../ui/panels';
import { UndoButtons } from '../ui/undo';
import { capitalise } from '../ui/words';
import { directionToward } from './compass';
import { HeroCard } from './hero-card';
import { WorldMap } from './map';
import { PlannerCard } from './planner-card';
import { act, adventure, endingOf, paint, squareOf, startStroke, type AdventureState } from './state';
import { surveyOf } from './survey';
import { TerrainTile } from './terrain-art';

type Tool = 'move' | 'plan' | 'paint';

const TOOLS: readonly Choice<Tool>[] = [
  ['move', 'Move'],
  ['plan', 'Plan'],
  ['paint', 'Paint'],
];
const HELP: Readonly<Record<Tool, string>> = {
  move: 'The arrow keys or WASD move the hero. Click a ring to go there, a horse to mount it, or any other square to plan a way.',
  plan: 'Click a square, or choose it with the arrow keys and Enter, to see the ways there.',
  paint: 'Click or drag across squares, or choose one with the arrow keys and Enter, to paint it.',
};
const KEYS: Readonly<Record<string, CompassDirection | undefined>> = {
  arrowup: 'N',
  arrowdown: 'S',
  arrowleft: 'W',
  arrowright: 'E',
  w: 'N',
  s: 'S',
  a: 'W',
  d: 'E',
};
const STEP_MS = 260;

/** One scenario: its map, its hero, the planner and the narration. */
export function QuestView({ quest }: { quest: AdventureState }): ReactNode {
  const { world, hero, goal, reach, showsSight, refusal } = quest;
  const [tool, setTool] = useState<Tool>('move');
  const [terrain, setTerrain] = useState('wall');
  const [to, setTo] = useState(goal);
  const stage = useRef<HTMLDivElement>(null);
  const setOff = useJourney(world);
  const survey = useMemo(() => surveyOf({ world, hero, reach, showsSight }, to), [world, hero, reach, showsSight, to]);

  const moveOrAim = (at: Coord): void => {
    const here = squareOf(hero);
    const horse = world.unitsAt(at).find((unit) => unit instanceof Horse);
    const distance = Math.abs(at[0] - here[0]) + Math.abs(at[1] - here[1]);
    if (horse && !world.horseOf(hero) && distance <= 1) {
      act((next, rider) => next.mount(rider, next.unit(horse.name) as Horse));
    } else if (survey.range.some((square) => String(square) === String(at))) {
      act((next, mover) => next.moveTo(mover, at));
    } else if (world.gaitOf(hero) === 'cursed') {
      // A cursed hero has no range, and goes astray wherever the click is.
      act((next, mover) => next.move(mover, directionToward(here, at)));
    } else setTo(at);
  };
  const brush: Brush = {
    onStart: startStroke,
    onPaint: (squares) =>
      paint(
        squares.map((square) => parseSquare(square)),
        terrain,
      ),
    onEnd: () => announce(adventure.get().refusal ?? `Painted with ${terrain}.`),
  };
  const steer = (event: KeyboardEvent | globalThis.KeyboardEvent): void => {
    const direction = KEYS[event.key.toLowerCase()];
    if (!direction || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    act((next, mover) => next.move(mover, direction));
  };
  const mapElement = (): HTMLElement | null | undefined => stage.current?.querySelector('[role=application]');
  const follow = ({ steps }: Plan): void => {
    // On a phone the ways are listed below the fold, from where the journey would not be seen.
    mapElement()?.scrollIntoView({ block: 'nearest' });
    setOff(steps);
  };
  const passToMap = (event: globalThis.KeyboardEvent): void => {
    if (!event.key.startsWith('Arrow')) return;
    event.preventDefault();
    const map = mapElement();
    map?.focus();
    map?.dispatchEvent(new globalThis.KeyboardEvent('keydown', { key: event.key, bubbles: true }));
  };
  useLooseKeys(tool === 'move' ? steer : passToMap);

  const ending = endingOf(quest);
  const lines = [...quest.log, ending, refusal].filter((line) => line !== undefined);
  const mood = refusal || hero.health === 0 ? 'bad' : ending ? 'won' : '';
  const terrains = world.terrains.map((kind): Choice<string> => [
    kind.name,
    describeTerrain(kind),
    <svg key={kind.name} viewBox="0 0 1 1" aria-hidden="true">
      <TerrainTile name={kind.name} />
    </svg>,
  ]);
  return (
    <>
      <div className="stack" ref={stage}>
        <p className="tale">{quest.story}</p>
        <WorldMap
          {...{ quest, survey }}
          label={`Map. ${HELP[tool]}`}
          target={String(to) === String(goal) ? undefined : to}
          onPick={tool === 'move' ? moveOrAim : setTo}
          brush={tool === 'paint' ? brush : undefined}
          onKeyDown={tool === 'move' ? steer : undefined}
        />
        <div className="card tools">
          <Choices label="On the map" value={tool} options={TOOLS} onChange={setTool} />
          <div className="row">
            <UndoButtons desk={adventure} />
          </div>
          <Choices
            label={tool === 'paint' ? (terrains.find(([name]) => name === terrain)?.[1] ?? '') : 'Paint terrain'}
            value={tool === 'paint' ? terrain : undefined}
            options={terrains}
            onChange={(name) => {
              setTerrain(name);
              setTool('paint');
            }}
          />
          <p className="muted">{HELP[tool]}</p>
        </div>
      </div>
      <div className={`stack beside-map for-${tool}`}>
        <div className={`narration ${mood}`}>
          <Log label="What has happened" lines={lines.length > 0 ? lines : [`${hero.name} is ready.`]} />
        </div>
        <HeroCard quest={quest} />
        <PlannerCard {...{ quest, survey, to }} onFollow={follow} onAimAtGoal={() => setTo(goal)} />
      </div>
    </>
  );
}

/** Gives the means to follow a plan a step at a time, as one Undo. Any other change to the world ends the journey. */
function useJourney(world: World): (steps: readonly PlanStep[]) => void {
  const [journey, setJourney] = useState<{ readonly world: World; readonly steps: readonly PlanStep[] }>();
  useEffect(() => {
    if (!journey) return undefined;
    const [step, ...steps] = journey.steps;
    const timer = setTimeout(() => {
      if (adventure.get().world !== journey.world) return setJourney(undefined);
      act((next, mover) => next.follow(mover, [step]), 'journey');
      const { world, hero, refusal } = adventure.get();
      setJourney(steps.length > 0 && hero.health > 0 && !refusal ? { world, steps } : undefined);
    }, STEP_MS);
    return () => clearTimeout(timer);
  }, [journey]);
  return (steps) => {
    adventure.endGroup();
    setJourney({ world, steps });
  };
}

function describeTerrain({ name, cost, risk, closedTo }: Terrain): string {
  if (closedTo === 'all') return `${capitalise(name)}: no way through`;
  return `${capitalise(name)}: costs ${cost}, falls ×${risk}${closedTo.length > 0 ? `, no ${closedTo.join(' or ')}` : ''}`;
}
