import { chess, describeMovement, parseSquare, reach, squareName, type Movement } from 'piecework';
import { useMemo, useState, type ReactNode } from 'react';
import { Board } from '../board/board';
import type { BoardPiece, Mark } from '../board/model';
import { pictureIn } from '../board/pictures';
import { useValue } from '../state/value';
import { Button } from '../ui/buttons';
import { Choices, Field, SizeFields, Toggle, type Choice } from '../ui/fields';
import { Card, Log } from '../ui/panels';
import { UndoButtons } from '../ui/undo';
import { count } from '../ui/words';
import { CATALOGUE } from './catalogue';
import { Designer, designFrom } from './designer';
import { chooseSubject, moveTo, pieces, place, resize, subjectOf, toggleOther, type PiecesState } from './state';
import '../styles/pieces.css';

type Tool = 'move' | 'place' | 'friend' | 'enemy';

const TOOLS: readonly Choice<Tool>[] = [
  ['move', 'Move'],
  ['place', 'Place'],
  ['friend', 'Friend'],
  ['enemy', 'Enemy'],
];
const OTHERS = { friend: pictureIn(chess, 'p', 'white'), enemy: pictureIn(chess, 'p', 'black') };

/** One piece on a board of its own, and the means to design a new one. */
export function PiecesView(): ReactNode {
  const state = useValue(pieces);
  const { size, at, others, showsHeat, design } = state;
  const [tool, setTool] = useState<Tool>('move');
  const subject = useMemo(() => subjectOf(state.subject, design), [state.subject, design]);
  const actor = subject.act(state);
  const here = squareName(at);
  const placed = useMemo(() => {
    const rest = Object.entries(others).map(([square, side]): [string, BoardPiece] => [
      square,
      { picture: OTHERS[side], label: side, movable: false },
    ]);
    return new Map([...rest, [here, { picture: subject.picture, label: subject.name, movable: true }]]);
  }, [others, here, subject]);

  const heat = showsHeat ? heatOf(state, subject.movement) : [];
  const targets = actor.targets
    .map(squareName)
    .map((square): Mark => ({ square, kind: others[square] ? 'capture' : 'move' }));
  const applyTool = (square: string): void => {
    if (tool === 'move') moveTo(subject, parseSquare(square));
    else if (tool === 'place') place(parseSquare(square));
    else toggleOther(square, tool);
  };

  return (
    <div className="workbench">
      <div className="stage">
        <Board
          size={size}
          pieces={placed}
          naming={subject.naming}
          marks={[
            { square: here, kind: 'selected' },
            ...heat,
            ...targets.filter(({ kind }) => !showsHeat || kind === 'capture'),
          ]}
          onPick={applyTool}
          onDrop={(_, target) => target && (tool === 'move' ? applyTool(target) : place(parseSquare(target)))}
        />
      </div>
      <Card title="Try a piece">
        <Field label="Piece">
          <select value={state.subject ?? ''} onChange={({ target }) => chooseSubject(target.value || null)}>
            <option value="">Your design: {design.name}</option>
            {Object.entries(CATALOGUE).map(([heading, subjects]) => (
              <optgroup key={heading} label={heading}>
                {subjects.map(({ name }) => (
                  <option key={name}>{name}</option>
                ))}
              </optgroup>
            ))}
          </select>
        </Field>
        <p>
          {describeMovement(subject.movement)} <span className="muted">{subject.frame}</span>
        </p>
        <Choices label="A click on the board" value={tool} options={TOOLS} onChange={setTool} />
        {!subject.fixedSize && <SizeFields size={size} onChange={resize} />}
        <Toggle checked={showsHeat} onChange={(checked) => pieces.look({ showsHeat: checked })}>
          Heat map: moves to reach each square
        </Toggle>
        {showsHeat && (
          <p className="muted">
            It reaches {count(heat.length, 'square')} without capturing, in at most{' '}
            {count(Math.max(0, ...heat.map(({ moves = 0 }) => moves)), 'move')}.
          </p>
        )}
        <div className="code">
          <Log label="What the code does" lines={[...state.log, ...actor.code.split('\n')]} />
        </div>
        <div className="row fill">
          <UndoButtons desk={pieces} />
          <Button disabled={Object.keys(others).length === 0} onClick={() => pieces.change({ others: {} })}>
            Clear the others
          </Button>
          <Button
            disabled={state.subject === null}
            onClick={() => designFrom(`my ${subject.name.toLowerCase()}`, subject.movement)}
          >
            Design from this
          </Button>
        </div>
      </Card>
      <Designer design={design} saved={state.saved} />
    </div>
  );
}

function heatOf({ size, at, others, hasMoved }: PiecesState, movement: Movement): Mark[] {
  const cost = (x: number, y: number): number => (others[squareName([x, y])] ? Infinity : 1);
  return reach(movement, { from: at, size, cost, firstMove: !hasMoved, budget: size[0] * size[1] })
    .filter((reached) => reached.cost > 0)
    .map((reached) => ({ kind: 'heat', square: squareName(reached.at), moves: reached.cost }));
}
