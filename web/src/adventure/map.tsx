import type { Coord, Size } from 'piecework';
import { Horse, type GameElt, type Plan, type WorldReached } from 'piecework/adventure';
import type { KeyboardEvent, PointerEvent, ReactNode } from 'react';
import { upTo } from '../ui/words';
import type { Quest } from './state';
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
  readonly cursor: Coord | undefined;
  readonly onPick: (at: Coord) => void;
  /** If it is given, dragging across squares calls it for each. */
  readonly onSweep?: (at: Coord) => void;
  readonly onKeyDown: (event: KeyboardEvent) => void;
}

/** A world's terrain and units, with the hero's reach and the planned ways drawn on it. */
export function WorldMap({
  quest,
  label,
  reached,
  landings,
  ways,
  cursor,
  onPick,
  onSweep,
  onKeyDown,
}: MapProps): ReactNode {
  const { world, hero, goal } = quest;
  const [width, height] = world.size as Size;
  const corner = ([x, y]: Coord): string => `translate(${x} ${height - 1 - y})`;

  const squareUnder = ({
    currentTarget,
    clientX,
    clientY,
  }: Pick<PointerEvent, 'currentTarget' | 'clientX' | 'clientY'>): Coord => {
    const { left, bottom, width: pixels } = currentTarget.getBoundingClientRect();
    return [Math.floor(((clientX - left) * width) / pixels), Math.floor(((bottom - clientY) * width) / pixels)];
  };
  const sweep = (event: PointerEvent): void => {
    if (event.buttons === 1) onSweep?.(squareUnder(event));
  };
  const pictureOf = (unit: GameElt): string =>
    UNIT_PICTURES[unit instanceof Horse ? 'horse' : world.horseOf(unit) ? 'rider' : 'hero'];
  const units = [...world.units.filter((unit) => unit !== hero && unit !== world.horseOf(hero)), hero];

  return (
    <div className="map" role="application" aria-label={label} tabIndex={0} onKeyDown={onKeyDown}>
      <svg
        viewBox={`0 0 ${width} ${height}`}
        aria-hidden="true"
        onClick={(event) => onSweep ?? onPick(squareUnder(event))}
        onPointerDown={(event) => event.pointerType === 'touch' || sweep(event)}
        onPointerMove={(event) => event.pointerType === 'touch' || sweep(event)}
        onPointerUp={(event) => onSweep?.(squareUnder(event))}
      >
        {upTo(height).flatMap((y) =>
          upTo(width).map((x) => (
            <TerrainTile key={`${x},${y}`} name={world.terrainAt([x, y])?.name ?? ''} x={x} y={height - 1 - y} />
          )),
        )}
        <path
          className="lattice"
          d={[...upTo(width).map((x) => `M${x} 0V${height}`), ...upTo(height).map((y) => `M0 ${y}H${width}`)].join('')}
        />
        {reached.map(({ at, moves }) => (
          <g key={String(at)} className="reached" transform={corner(at)}>
            <rect x={0.06} y={0.06} width={0.88} height={0.88} rx={0.14} />
            <text transform="translate(.5 .5) scale(.04)">{moves}</text>
          </g>
        ))}
        {Object.entries(ways).map(([name, plan], index) => {
          // Side by side, so that a shared stretch shows both.
          const shift = index === 0 ? 0.4 : 0.6;
          const points = (plan?.steps ?? [])
            .flatMap(({ from, to }) => [from, to])
            .map(([x, y]) => [x + shift, height - 1 - y + shift]);
          return (
            <g key={name} className={`plan ${name}`}>
              <polyline points={points.join(' ')} />
              {points.map(([x, y], at) => at % 2 === 1 && <circle key={at} cx={x} cy={y} r={0.11} />)}
            </g>
          );
        })}
        {landings.map((at) => (
          <circle key={String(at)} className="landing" transform={corner(at)} cx={0.5} cy={0.5} r={0.3} />
        ))}
        <path className="goal" transform={corner(goal)} d="M.3 .88V.12l.52 .2-.52 .2" />
        {units.map((unit) => (
          <g
            key={unit.name}
            className={`unit ${unit === hero ? (hero.health > 0 ? world.gaitOf(hero) : 'down') : ''}`}
            style={{ transform: `translate(${unit.pos.x}px, ${height - 1 - unit.pos.y}px)` }}
          >
            {unit === hero && <circle cx={0.5} cy={0.5} r={0.48} />}
            <image href={pictureOf(unit)} x={0.06} y={0.04} width={0.88} height={0.88} />
          </g>
        ))}
        {cursor && (
          <rect className="target" transform={corner(cursor)} x={0.04} y={0.04} width={0.92} height={0.92} rx={0.1} />
        )}
      </svg>
    </div>
  );
}
