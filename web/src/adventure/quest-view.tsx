import type { Coord } from 'piecework';
import { Horse, type CompassDirection, type PlanStep, type Terrain } from 'piecework/adventure';
import { useEffect, useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { announce } from '../state/messages';
import { Button } from '../ui/buttons';
import { Choices, type Choice } from '../ui/fields';
import { useLooseKeys } from '../ui/focus';
import { Card, Log } from '../ui/panels';
import { capitalise } from '../ui/words';
import { HeroCard, type Act } from './hero-card';
import { WorldMap } from './map';
import { PlannerCard } from './planner-card';
import { act, adventure, endingOf, isPainted, paintLike, questFor, restart, type AdventureState } from './state';
import { survey } from './survey';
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
  const { world, hero, goal, scenario, reach } = quest;
  const [tool, setTool] = useState<Tool>('move');
  const [brush, setBrush] = useState('wall');
  const [to, setTo] = useState(goal);
  const [journey, setJourney] = useState<readonly PlanStep[]>([]);
  const hasSetOff = useRef(false);
  const { obstacle, ways, reached, landings } = useMemo(() => survey(quest, to, reach), [quest, to, reach]);
  const doNow: Act = (action, done) => {
    setJourney([]);
    act(action, done);
  };

  useEffect(() => {
    const [step, ...rest] = journey;
    if (!step) return undefined;
    const done =
      step.action === 'move'
        ? undefined
        : `${hero.name} ${step.action === 'mount' ? 'mounts' : 'gets off'} ${step.horse}.`;
    const timer = setTimeout(() => {
      // An Undo on the way ends the journey.
      const goesOn = !(hasSetOff.current && adventure.current.history.canRedo);
      hasSetOff.current = true;
      setJourney(goesOn && act((next, mover) => next.follow(mover, [step]), done, { group: 'journey' }) ? rest : []);
    }, STEP_MS);
    return () => clearTimeout(timer);
  }, [journey, hero]);

  const paint = (at: Coord): void => {
    const terrain = world.terrainAt(at);
    if (terrain && terrain.name !== brush) {
      setJourney([]);
      act((next) => next.setTerrain(at, brush), undefined, { group: 'paint' });
    }
    announce(describe(at));
  };
  const pick = (at: Coord): void => {
    const [dx, dy] = [at[0] - hero.pos.x, at[1] - hero.pos.y];
    const horse = world.unitsAt(at).find((unit) => unit instanceof Horse);
    // A cursed hero has no landings, and goes astray wherever the click is.
    const moves =
      tool === 'move' &&
      (landings.some((landing) => String(landing) === String(at)) || world.gaitOf(hero) === 'cursed');
    if (tool === 'move' && horse && !world.horseOf(hero) && Math.abs(dx) + Math.abs(dy) <= 1) {
      doNow((next, rider) => next.mount(rider, next.unit(horse.name) as Horse), `${hero.name} mounts ${horse.name}.`);
    } else if (moves)
      doNow((next, mover) => next.move(mover, Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? 'E' : 'W') : dy > 0 ? 'N' : 'S'));
    else setTo(at);
  };
  const describe = (at: Coord): string =>
    [
      world.terrainAt(at)?.name,
      ...world.unitsAt(at).map((unit) => unit.name),
      String(at) === String(goal) && 'the goal',
    ]
      .filter(Boolean)
      .join(', ');
  const steer = (event: KeyboardEvent | globalThis.KeyboardEvent): void => {
    const direction = KEYS[event.key.toLowerCase()];
    if (!direction || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    doNow((next, mover) => next.move(mover, direction));
  };
  useLooseKeys(steer);

  const isGoal = String(to) === String(goal);
  const ending = endingOf(quest);
  const terrains = world.terrains.map((terrain): Choice<string> => [
    terrain.name,
    describeTerrain(terrain),
    <svg key={terrain.name} viewBox="0 0 1 1" aria-hidden="true">
      <TerrainTile name={terrain.name} />
    </svg>,
  ]);
  return (
    <>
      <div className="stack" onPointerDownCapture={() => tool === 'paint' && adventure.endGroup()}>
        <p className={ending ? `tale ${hero.health > 0 ? 'won' : 'lost'}` : 'tale'}>{ending ?? quest.story}</p>
        <WorldMap
          quest={quest}
          label={`Map. ${HELP[tool]}`}
          {...{ reached, landings, ways, describe }}
          target={isGoal ? undefined : to}
          onPick={pick}
          onSweep={tool === 'paint' ? paint : undefined}
          onKeyDown={tool === 'move' ? steer : undefined}
        />
        <div className="card tools">
          <Choices label="On the map" value={tool} options={TOOLS} onChange={setTool} />
          <Choices
            label={tool === 'paint' ? (terrains.find(([terrain]) => terrain === brush)?.[1] ?? '') : 'Paint terrain'}
            value={tool === 'paint' ? brush : undefined}
            options={terrains}
            onChange={(terrain) => {
              setBrush(terrain);
              setTool('paint');
            }}
          />
          <Button
            disabled={!isPainted(quest)}
            onClick={() =>
              doNow((current) => paintLike(current, questFor(scenario).world), 'The map is as it was drawn.')
            }
          >
            Restore the map
          </Button>
          <p className="muted">{HELP[tool]}</p>
        </div>
        <Card title="Narration" className="narration">
          <Log label="What has happened" lines={quest.log.length > 0 ? quest.log : [`${hero.name} is ready.`]} />
        </Card>
      </div>
      <div className="stack">
        <HeroCard
          quest={quest}
          act={doNow}
          onRestart={() => {
            setJourney([]);
            restart();
          }}
        />
        <PlannerCard
          {...{ to, isGoal, ways, obstacle, reach }}
          onFollow={({ steps }) => {
            adventure.endGroup();
            hasSetOff.current = false;
            setJourney(steps);
          }}
          onAimAtGoal={() => setTo(goal)}
        />
      </div>
    </>
  );
}

function describeTerrain({ name, cost, risk, closedTo }: Terrain): string {
  if (closedTo === 'all') return `${capitalise(name)}: no way through`;
  return `${capitalise(name)}: costs ${cost}, falls ×${risk}${closedTo.length > 0 ? `, no ${closedTo.join(' or ')}` : ''}`;
}
