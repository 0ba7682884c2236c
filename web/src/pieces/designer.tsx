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
import { plainSubject } from './catalogue';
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

/** Begins another design from a Movement, on the same board. */
export function designFrom(name: string, movement: Movement): void {
  pieces.start({ ...pieces.get(), ...designing({ name, movement }), saved: null });
  announce(describeMovement(movement));
}

function redraw(movement: Movement): void {
  pieces.change(designing({ name: pieces.get().design.name, movement }));
  announce(describeMovement(movement));
}

/** Designs a piece by clicks or by Betza, each updating the other. */
export function Designer({ design, saved }: Pick<PiecesState, 'design' | 'saved'>): ReactNode {
  const { movement } = design;
  const name = nameOf(design);
  const own = useOwnPieces();
  const [brush, setBrush] = useState<Brush>({ kind: 'leap', mode: 'both', symmetry: 'all' });
  const code = codeFor(name, movement);
  const isEmpty = movement.leaps.length === 0;
  const isSaved = saved?.name === name && JSON.stringify(saved.movement) === JSON.stringify(movement);

  const type = (text: string): void => {
    const typed = readBetza(text);
    pieces.change(
      { subject: null, design: { ...design, betza: text, movement: typed.movement ?? movement } },
      { group: 'betza' },
    );
  };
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
        <DesignGrid
          movement={movement}
          picture={plainSubject(name, movement).picture}
          onPaint={(offset) => redraw(paint(movement, offset, brush))}
        />
        <div className="row">
          <p className="muted">
            A dot moves, a ring captures, and a dotted line needs a piece to hop. Click a square again to take it away.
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
              placeholder={isEmpty ? 'Such as NN or mRcpR' : 'Betza cannot say this'}
              value={design.betza}
              onChange={({ target }) => type(target.value)}
            />
          </Field>
        </div>
        <Fault>{readBetza(design.betza).fault}</Fault>
        <p>{describeMovement(movement)}</p>
        <pre className="code" role="group" aria-label="TypeScript" tabIndex={0}>
          {code}
        </pre>
        <div className="row">
          <Button primary icon="play" disabled={isEmpty} onClick={playIt}>
            Play it
          </Button>
          <Button disabled={isEmpty || isSaved} onClick={savePiece}>
            {isSaved ? 'Saved' : 'Save for Design'}
          </Button>
          <CopyButton text={code}>Copy TypeScript</CopyButton>
        </div>
        {own.length > 0 && (
          <ul className="chips" aria-label="Your pieces">
            {own.map((piece) => (
              <li key={piece.id}>
                <Button onClick={() => pieces.open(piece.id)}>{piece.name}</Button>
              </li>
            ))}
          </ul>
        )}
      </div>
    </Card>
  );
}

function readBetza(text: string): { movement?: Movement; fault?: string } {
  try {
    return { movement: text.trim() === '' ? { leaps: [] } : betza(text) };
  } catch (error) {
    return { fault: messageOf(error) };
  }
}
