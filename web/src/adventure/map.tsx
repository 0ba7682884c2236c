import { parseSquare, type Coord, type Size } from 'piecework';
import { Horse, type GameElt } from 'piecework/adventure';
import { useCallback, type KeyboardEvent, type ReactNode } from 'react';
import { Board, type Layer } from '../board/board';
import type { Naming } from '../board/model';
import type { Brush } from '../board/use-gestures';
import { upTo } from '../ui/words';
import { squareOf, type Quest } from './state';
import type { Survey } from './survey';
import { TerrainTile } from './terrain-art';
import { UNIT_PICTURES } from './unit-pictures';

interface MapProps {
  readonly quest: Quest;
  readonly survey: Survey;
  /** What the keys do, for screen readers. */
  readonly label: string;
  /** Where the ways lead, if not to the goal. */
  readonly target: Coord | undefined;
  readonly onPick: (at: Coord) => void;
  readonly brush: Brush | undefined;
  readonly onKeyDown: ((event: KeyboardEvent) => void) | undefined;
}

const PAIRS: Naming = { column: String, row: String, square: (at) => `(${at.join(', ')})` };

/** A world's terrain and units, with the hero's range, reach and sight and the planned ways drawn on it. */
export function WorldMap({ quest, survey, target, onPick, ...access }: MapProps): ReactNode {
  const { world, hero, goal } = quest;
  const { reached, range, sight, ways } = survey;
  const size = world.size as Size;
  const terrain = useCallback((at: Coord) => <TerrainTile name={world.terrainAt(at)?.name ?? ''} />, [world]);
  const seen = sight && new Set(sight.map(String));
  const isHidden = (at: Coord): boolean => seen?.has(String(at)) === false;
  const hidden = upTo(size[1])
    .flatMap((y) => upTo(size[0]).map((x): Coord => [x, y]))
    .filter(isHidden);
  const describe = (at: Coord): string =>
    [
      world.terrainAt(at)?.name,
      ...world.unitsAt(at).map((unit) => unit.name),
      String(at) === String(goal) && 'the goal',
      range.some((square) => String(square) === String(at)) && 'in range',
      isHidden(at) && 'out of sight',
    ]
      .filter(Boolean)
      .join(', ');
  const pictureOf = (unit: GameElt): string =>
    UNIT_PICTURES[unit instanceof Horse ? 'horse' : world.horseOf(unit) ? 'rider' : 'hero'];
  const units = [...world.units.filter((unit) => unit !== hero && unit !== world.horseOf(hero)), hero];

  const under: Layer = (centreOf) => {
    const on = (at: Coord): string => `translate(${centreOf(at).join(' ')})`;
    return (
      <>
        {hidden.map((at) => (
          <rect key={String(at)} className="fog" transform={on(at)} x={-0.5} y={-0.5} width={1} height={1} />
        ))}
        {reached.map(({ at }) => (
          <rect
            key={String(at)}
            className="reached"
            transform={on(at)}
            x={-0.44}
            y={-0.44}
            width={0.88}
            height={0.88}
            rx={0.14}
          />
        ))}
        {Object.entries(ways).map(([name, plan], index) => {
          // Side by side, so that a shared stretch shows both.
          const shift = index === 0 ? -0.1 : 0.1;
          const points = (plan?.steps ?? []).flatMap(({ from, to }) => [centreOf(from), centreOf(to)]);
          return (
            <g key={name} className={`plan ${name}`} transform={`translate(${shift} ${shift})`}>
              <polyline points={points.join(' ')} />
              {points.map(([x, y], at) => at % 2 === 1 && <circle key={at} cx={x} cy={y} r={0.11} />)}
            </g>
          );
        })}
        {range.map((at) => (
          <circle key={String(at)} className="in-range" transform={on(at)} r={0.3} />
        ))}
        {reached.map(({ at, moves }) => (
          <text key={String(at)} transform={`${on(at)} scale(.04)`}>
            {moves}
          </text>
        ))}
        <path className="goal" transform={on(goal)} d="M-.2 .38v-.76l.52 .2-.52 .2" />
        {target && (
          <rect className="target" transform={on(target)} x={-0.46} y={-0.46} width={0.92} height={0.92} rx={0.1} />
        )}
      </>
    );
  };
  const over: Layer = (centreOf) =>
    units.map((unit) => (
      <g
        key={unit.name}
        className={`unit ${unit === hero ? (hero.health > 0 ? world.gaitOf(hero) : 'down') : ''}`}
        style={{ transform: `translate(${centreOf([unit.pos.x, unit.pos.y]).join('px, ')}px)` }}
      >
        {unit === hero && <circle r={0.48} />}
        <image href={pictureOf(unit)} x={-0.44} y={-0.46} width={0.88} height={0.88} />
      </g>
    ));

  return (
    <Board
      className="map"
      bare
      naming={PAIRS}
      start={squareOf(hero)}
      {...{ size, terrain, under, over, describe, ...access }}
      onPick={(square) => onPick(parseSquare(square))}
    />
  );
}
