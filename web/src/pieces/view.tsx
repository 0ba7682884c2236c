import {
  chess,
  describeMovement,
  parseSquare,
  reach,
  squareName,
  type Coord,
  type Movement,
  type Reached,
} from 'piecework';
import { useMemo, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Board, type Layer } from '../board/board';
import type { BoardPiece, Mark } from '../board/model';
import { pictureIn } from '../board/pictures';
import { useValue } from '../state/value';
import { Button, CopyButton } from '../ui/buttons';
import { Choices, Field, Menu, SizeFields, Toggle, type Choice } from '../ui/fields';
import { Card, Log } from '../ui/panels';
import { UndoButtons } from '../ui/undo';
import { count, upTo } from '../ui/words';
import { CATALOGUE } from './catalogue';
import { Designer, designFrom } from './designer';
import {
  ask,
  chooseSubject,
  clearOthers,
  nameOf,
  pieces,
  place,
  resize,
  subjectOf,
  toggleOther,
  trialOf,
} from './state';
import { occupantOf, type Subject, type Trial } from './subject';
import '../styles/pieces.css';

type Tool = 'move' | 'place' | 'friend' | 'enemy';

const TOOLS: readonly Choice<Tool>[] = [
  ['move', 'Move'],
  ['place', 'Place'],
  ['friend', 'Friend'],
  ['enemy', 'Enemy'],
];
const OTHERS = { friend: pictureIn(chess, 'p', 'white'), enemy: pictureIn(chess, 'p', 'black') };
const SPACES = upTo(8).map((index): Choice<number> => [index + 1, String(index + 1)]);
const WEST_NORTH_SOUTH_EAST: readonly Coord[] = [
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, 0],
];

/** One piece on a board of its own, and the means to design a new one. */
export function PiecesView(): ReactNode {
  const state = useValue(pieces);
  const { showsHeat, design } = state;
  const [tool, setTool] = useState<Tool>('move');
  const bench = useRef<HTMLDivElement>(null);
  const [subject, trial] = useMemo(() => [subjectOf(state), trialOf(state)], [state]);
  const { movement, isAlone } = subject;
  const heat = useMemo(
    () => (showsHeat ? heatOf({ movement, isAlone }, trial) : []),
    [showsHeat, movement, isAlone, trial],
  );
  const applyTool = (square: string): void => {
    const [x, y] = parseSquare(square);
    if (tool === 'place') place([x, y]);
    else if (tool !== 'move') toggleOther(square, tool);
    else if (square !== squareName(trial.at)) ask([x - trial.at[0], y - trial.at[1]]);
  };
  const designFromThis = (): void => {
    flushSync(() => designFrom(`my ${subject.name.toLowerCase()}`, movement));
    // The designer is below the fold, and the button that had the focus is now disabled.
    const grid = bench.current?.querySelector<HTMLElement>('.design-grid');
    grid?.focus({ preventScroll: true });
    grid?.closest('section')?.scrollIntoView();
  };

  return (
    <div className="workbench" ref={bench}>
      <div className="stage">
        <TrialBoard
          {...{ subject, trial, heat }}
          onPick={applyTool}
          onDrop={(square) => (tool === 'move' ? applyTool(square) : place(parseSquare(square)))}
        />
      </div>
      <Card title="Try a piece">
        <Field label="Piece">
          <select value={state.subject ?? ''} onChange={({ target }) => chooseSubject(target.value || null)}>
            <option value="">Your design: {nameOf(design)}</option>
            {Object.entries(CATALOGUE).map(([heading, subjects]) => (
              <optgroup key={heading} label={heading}>
                {subjects.map(({ name }) => (
                  <option key={name}>{name}</option>
                ))}
              </optgroup>
            ))}
          </select>
        </Field>
        <p>{describeMovement(isAlone ? withoutCaptures(movement) : movement)}</p>
        <div className="code">
          <Log label="The code, and what it gave" lines={trial.code} />
        </div>
        <DirectionButtons subject={subject} />
        <Choices label="A click on the board" value={tool} options={TOOLS} onChange={setTool} />
        <div className="row fill">
          <UndoButtons desk={pieces} />
          <Button disabled={Object.keys(trial.others).length === 0} onClick={clearOthers}>
            Clear the others
          </Button>
          <CopyButton text={`${trial.code.join('\n')}\n`}>Copy the code</CopyButton>
        </div>
        {subject.note && <p className="muted">{subject.note}</p>}
        {!subject.sizeFor && <SizeFields size={state.size} onChange={resize} />}
        <Toggle checked={showsHeat} onChange={(checked) => pieces.look({ showsHeat: checked })}>
          Heat map: moves to reach each square
        </Toggle>
        {showsHeat && (
          <p className="muted">
            It reaches {count(heat.length, 'square')} without capturing, in at most{' '}
            {count(Math.max(0, ...heat.map(({ moves = 0 }) => moves)), 'move')}.
          </p>
        )}
        <Button disabled={state.subject === null} onClick={designFromThis}>
          Design from this
        </Button>
      </Card>
      <Designer key={pieces.current.key} design={design} saved={state.saved} />
    </div>
  );
}

interface TrialBoardProps {
  readonly subject: Subject;
  readonly trial: Trial;
  readonly heat: readonly Mark[];
  readonly onPick: (square: string) => void;
  readonly onDrop: (square: string) => void;
}

/** The piece among the others, and where it can go. */
function TrialBoard({ subject, trial, heat, onPick, onDrop }: TrialBoardProps): ReactNode {
  const { size, at, others, naming, beyond = [] } = trial;
  const here = squareName(at);
  const placed = useMemo(() => {
    const rest = Object.entries(others).map(([square, side]): [string, BoardPiece] => [
      square,
      { picture: OTHERS[side], label: side, movable: false },
    ]);
    return new Map([...rest, [here, { picture: subject.picture, label: subject.name, movable: true }]]);
  }, [others, here, subject]);
  const targets = trial.targets
    .map(squareName)
    .map((square): Mark => ({ square, kind: others[square] && !subject.isAlone ? 'capture' : 'move' }))
    .filter(({ kind }) => heat.length === 0 || kind === 'capture');
  const describe = (square: Coord): string => {
    if (squareName(square) === here) return others[here] ?? '';
    return beyond.some((each) => String(each) === String(square)) ? 'can go here through the others' : '';
  };
  const over: Layer = (centreOf) => (
    <>
      {beyond.map((square) => (
        <circle key={String(square)} className="beyond" transform={`translate(${centreOf(square).join()})`} r={0.42} />
      ))}
      {/* A piece that knows of no others may come to share a square. */}
      {others[here] && (
        <image href={OTHERS[others[here]]} transform={`translate(${centreOf(at).join()})`} width={0.5} height={0.5} />
      )}
    </>
  );
  return (
    <Board
      {...{ size, naming, describe, over, onPick }}
      pieces={placed}
      marks={[{ square: here, kind: 'selected' }, ...heat, ...targets]}
      start={at}
      onDrop={(_, target) => target && onDrop(target)}
    />
  );
}

/** For a class whose `move` takes a direction. These can ask what no click can: to leave the board. */
function DirectionButtons({ subject: { directions, takesSpaces } }: { subject: Subject }): ReactNode {
  const [spaces, setSpaces] = useState(1);
  const length = takesSpaces ? spaces : 1;
  return (
    directions && (
      <div className="row fill directions" role="group" aria-label="Call move">
        {WEST_NORTH_SOUTH_EAST.map(([dx, dy], index) => (
          <Button key={index} onClick={() => ask([dx * length, dy * length])}>
            {directions[index]}
          </Button>
        ))}
        {takesSpaces && <Menu label="Spaces" value={spaces} options={SPACES} onChange={setSpaces} />}
      </div>
    )
  );
}

/** A Movement as it is used by a class that has no way to capture. */
function withoutCaptures({ leaps }: Movement): Movement {
  return { leaps: leaps.map((leap) => ({ ...leap, mode: 'move' })) };
}

function heatOf(
  { movement, isAlone }: Pick<Subject, 'movement' | 'isAlone'>,
  { size, at, others, hasMoved }: Trial,
): Mark[] {
  const obstacles = isAlone ? {} : others;
  const occupant = occupantOf(obstacles, size);
  const cost = (x: number, y: number): number => (occupant(x, y) ? Infinity : 1);
  const within = (budget: number): Reached[] => reach(movement, { from: at, size, cost, firstMove: !hasMoved, budget });
  // The pieces that are slowest to search are those that go everywhere at once, and need no search.
  const [near, free] = [within(1), size[0] * size[1] - Object.keys(obstacles).length];
  return (near.length === free ? near : within(free))
    .filter((reached) => reached.cost > 0)
    .map((reached) => ({ kind: 'heat', square: squareName(reached.at), moves: reached.cost }));
}
