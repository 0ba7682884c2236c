import { parseSquare, type Coord, type Size } from 'piecework';
import { Horse, type GameElt, type Plan, type WorldReached } from 'piecework/adventure';
import { useCallback, type KeyboardEvent, type ReactNode } from 'react';
import { Board, type Layer } from '../board/board';
import type { Naming } from '../board/model';
import { squareOf, type Quest } from './state';
import { TerrainTile } from './terrain-art';
import { UNIT_PICTURES } from './unit-pictures';

interface MapProps {
  readonly quest: Quest;
  /** What the keys do, for screen readers. */
  readonly label: string;
  readonly reached: readonly WorldReached[];
  /** Where one move of the present gait ends. */
  readonly landings: readonly Coord[];
  readonly ways: Readonly<Record<string, Plan | undefined>>;
  /** Where the ways lead, if not to the goal. */
  readonly target: Coord | undefined;
  readonly describe: (at: Coord) => string;
  readonly onPick: (at: Coord) => void;
  /** If it is given, a tap or a drag calls it for each square, in place of `onPick`. */
  readonly onSweep?: (at: Coord) => void;
  readonly onKeyDown?: (event: KeyboardEvent) => void;
}

const PAIRS: Naming = { column: String, row: String, square: (at) => `(${at.join(', ')})` };

/** A world's terrain and units, with the hero's reach and the planned ways drawn on it. */
export function WorldMap({ quest, reached, landings, ways, target, onPick, onSweep, ...access }: MapProps): ReactNode {
  const { world, hero, goal } = quest;
  // The world changes in place, and each change brings a new quest.
  const terrain = useCallback((at: Coord) => <TerrainTile name={quest.world.terrainAt(at)?.name ?? ''} />, [quest]);
  const pictureOf = (unit: GameElt): string =>
    UNIT_PICTURES[unit instanceof Horse ? 'horse' : world.horseOf(unit) ? 'rider' : 'hero'];
  const units = [...world.units.filter((unit) => unit !== hero && unit !== world.horseOf(hero)), hero];

  const under: Layer = (centreOf) => {
    const on = (at: Coord): string => `translate(${centreOf(at).join(' ')})`;
    return (
      <>
        {reached.map(({ at, moves }) => (
          <g key={String(at)} className="reached" transform={on(at)}>
            <rect x={-0.44} y={-0.44} width={0.88} height={0.88} rx={0.14} />
            <text transform="scale(.04)">{moves}</text>
          </g>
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
        {landings.map((at) => (
          <circle key={String(at)} className="landing" transform={on(at)} r={0.3} />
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
      size={world.size as Size}
      naming={PAIRS}
      start={squareOf(hero)}
      {...{ terrain, under, over, ...access }}
      onPick={(square) => onPick(parseSquare(square))}
      brush={onSweep && { onPaint: (squares) => squares.forEach((square) => onSweep(parseSquare(square))) }}
    />
  );
}
