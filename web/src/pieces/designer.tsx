import { betza, defineVariant, describeMovement, toBetza, type Movement } from 'piecework';
import { useState, type ReactNode } from 'react';
import { show } from '../navigation';
import { startGame } from '../play/state';
import { useOwnPieces } from '../state/library';
import { announce, messageOf, notify } from '../state/messages';
import { Button, CopyButton } from '../ui/buttons';
import { Choices, Fault, Field, type Choice } from '../ui/fields';
import { Card } from '../ui/panels';
import { capitalise } from '../ui/words';
import { paint, type Brush } from './brush';
import { codeFor } from './code';
import { DesignGrid } from './design-grid';
import { designing, nameOf, pieces, savePiece, type PiecesState } from './state';

const KINDS: readonly Choice<Brush['kind']>[] = [
  ['leap', 'Leap'],
  ['slide', 'Slide'],
  ['lame', 'Lame'],
  ['cannon', 'Cannon'],
  ['grasshopper', 'Grasshopper'],
];
const KIND_HELP: Readonly<Record<Brush['kind'], string>> = {
  leap: 'Jumps straight to the square. On a slide’s way, it cuts the slide short.',
  slide: 'Repeats that step until something is in the way.',
  lame: 'A leap that a piece on the way blocks.',
  cannon: 'Repeats that step, but only beyond one piece that it hops.',
  grasshopper: 'Repeats that step to land right behind the first piece.',
};
const MODES: readonly Choice<Brush['mode']>[] = [
  ['both', 'Do both'],
  ['move', 'Move only'],
  ['capture', 'Capture only'],
];
const SYMMETRIES: readonly Choice<Brush['symmetry']>[] = [
  ['all', 'Every way'],
  ['mirror', 'Left and right'],
  ['single', 'One way'],
];

const TYPING = 'betza';

/** Begins another design from a Movement, on the same board. */
export function designFrom(name: string, movement: Movement): void {
  const left = pieces.current;
  const { state } = left;
  pieces.start({ ...state, ...designing(state, { name, movement }), saved: null });
  announce(describeMovement(movement));
  const id = left.stored?.id;
  if (id) notify(`Your ${nameOf(state.design)} is in Your work.`, { label: 'Go back', run: () => pieces.open(id) });
}

function redraw(movement: Movement, name = pieces.get().design.name): void {
  pieces.change(designing(pieces.get(), { name, movement }));
  announce(describeMovement(movement));
}

/** A text that is empty or faulty leaves the design as it was before the typing began, not as a fragment of the text. */
function typeBetza(text: string): void {
  const state = pieces.get();
  const { movement = pieces.before(TYPING).design.movement } = readBetza(text);
  pieces.change(designing(state, { name: state.design.name, movement }, text), { group: TYPING });
}

/** Designs a piece by clicks or by Betza, each updating the other. */
export function Designer({ design, saved }: Pick<PiecesState, 'design' | 'saved'>): ReactNode {
  const { movement } = design;
  const name = nameOf(design);
  const own = useOwnPieces();
  const [brush, setBrush] = useState<Brush>({ kind: 'leap', mode: 'both', symmetry: 'all' });
  const code = codeFor(name, movement);
  const isEmpty = movement.leaps.length === 0;
  const { fault } = readBetza(design.betza);
  const isUnfit = isEmpty || fault !== undefined;
  const isSaved = !fault && saved?.name === name && JSON.stringify(saved.movement) === JSON.stringify(movement);

  const playIt = (): void => {
    try {
      startGame(
        defineVariant({
          name: `${name}-chess`,
          title: `${capitalise(name)} chess`,
          description: `Chess in which the ${name} takes the place of each knight.`,
          extends: 'chess',
          pieces: { n: { name, movement: toBetza(movement) ?? movement } },
        }),
      );
      show('play');
    } catch (error) {
      notify(`The ${name} cannot take the knights’ place. Give it a setup of its own in Design. ${messageOf(error)}`);
    }
  };

  return (
    <Card title="Design a piece">
      <div className="stack">
        <DesignGrid movement={movement} onPaint={(offset) => redraw(paint(movement, offset, brush))} />
        <div className="row">
          <p className="muted">
            A dot moves and a ring captures. A line is a bent path, a hatched square must be empty, and a block is a
            piece to hop. Click a square again to take it away.
          </p>
          <Button disabled={isEmpty} onClick={() => redraw({ leaps: [] })}>
            Clear
          </Button>
        </div>
      </div>
      <div className="stack">
        <Choices
          label="A click adds"
          value={brush.kind}
          options={KINDS}
          onChange={(kind) => setBrush({ ...brush, kind })}
        />
        <p className="muted">{KIND_HELP[brush.kind]}</p>
        <Choices
          label="Which can"
          value={brush.mode}
          options={MODES}
          onChange={(mode) => setBrush({ ...brush, mode })}
        />
        <Choices
          label="Pointing"
          value={brush.symmetry}
          options={SYMMETRIES}
          onChange={(symmetry) => setBrush({ ...brush, symmetry })}
        />
        <div className="row">
          <Field label="Name">
            <input
              maxLength={40}
              value={design.name}
              onChange={({ target }) => pieces.change({ design: { ...design, name: target.value } }, { group: 'name' })}
            />
          </Field>
          <Field label="Betza">
            <input
              className="code"
              autoCapitalize="off"
              spellCheck={false}
              placeholder={isEmpty ? 'Such as NN or mRcpR' : (toBetza(movement) ?? 'Betza cannot say this')}
              value={design.betza}
              aria-invalid={fault !== undefined}
              onFocus={() => pieces.endGroup()}
              onChange={({ target }) => typeBetza(target.value)}
            />
          </Field>
        </div>
        <Fault>{fault}</Fault>
        <p>{describeMovement(movement)}</p>
        <pre className="code" role="group" aria-label="TypeScript" tabIndex={0}>
          {code}
        </pre>
        <div className="row">
          <Button primary icon="play" disabled={isUnfit} onClick={playIt}>
            Play it
          </Button>
          <Button disabled={isUnfit || isSaved} onClick={savePiece}>
            {isSaved ? 'Saved' : saved?.name === name ? 'Save the changes' : 'Save for Design'}
          </Button>
          {saved && !isSaved && (
            <Button onClick={() => redraw(saved.movement, saved.name)}>Back to the saved one</Button>
          )}
          <CopyButton text={code}>Copy TypeScript</CopyButton>
        </div>
        {own.length > 0 && (
          <div className="field">
            <span className="muted">Your saved pieces</span>
            <ul className="chips" aria-label="Your pieces">
              {own.map((piece) => (
                <li key={piece.id}>
                  <Button onClick={() => pieces.open(piece.id)}>{piece.name}</Button>
                </li>
              ))}
            </ul>
          </div>
        )}
      </div>
    </Card>
  );
}

function readBetza(text: string): { movement?: Movement; fault?: string } {
  try {
    return text.trim() === '' ? {} : { movement: betza(text) };
  } catch (error) {
    return { fault: messageOf(error) };
  }
}
