// What every field of the form shares, and the boxes that show a field's findings and take a link's focus.

import type { Color, FullDefinition, Variant } from 'piecework';
import { createContext, useContext, useId, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { pictureIn, pictureOf } from '../board/pictures';
import type { Described } from '../ui/fields';
import { movementIn } from './edits';
import type { Finding, Target } from './findings';
import { isWithin } from './form';
import { unlessRefused } from './work';

/** The design on show. */
export interface Form {
  readonly draft: FullDefinition;
  /** Its variant, or while it is faulty the last sound one. */
  readonly sound: Variant | undefined;
  readonly findings: readonly Finding[];
  /** The path of the field that is about to take the focus. */
  readonly wanted: string | undefined;
  readonly goTo: (path: string | undefined) => void;
}

/** Gives the fields their `Form`. */
export const FormContext = createContext<Form | undefined>(undefined);

/** The design on show. */
export function useForm(): Form {
  return useContext(FormContext) as Form;
}

/** A draft's piece, drawn as in the last sound variant if that has it, or else by its own name and moves. */
export function pictureFor(
  { draft, sound }: Pick<Form, 'draft' | 'sound'>,
  letter: string,
  color: Color = 'white',
): string {
  const piece = sound?.definition.pieces[letter.slice(-1)];
  if (sound && (letter === '*' || (piece && (letter.length === 1 || piece.promoted))))
    return pictureIn(sound, letter, color);
  const { name, movement } = letter in draft.pieces ? draft.pieces[letter] : { name: undefined, movement: undefined };
  return (
    unlessRefused(() => pictureOf({ letter, color, name, movement: movementIn(movement) })) ??
    pictureOf({ letter, color })
  );
}

/** A field's control, with its findings under it. */
export function Slot({ path, children }: { path: string; children: (aria: Described) => ReactNode }): ReactNode {
  const { findings, wanted, goTo } = useForm();
  const box = useRef<HTMLDivElement>(null);
  const id = useId();
  const here = findings.filter(({ field }) => field?.path === path);
  useLayoutEffect(() => {
    if (wanted !== path) return;
    const control = box.current?.querySelector<HTMLElement>('input, select, button');
    control?.focus({ preventScroll: true });
    control?.scrollIntoView({ block: 'center' });
    goTo(undefined);
  }, [wanted, path, goTo]);
  return (
    <div ref={box} className="slot" data-path={path}>
      {children(here.length > 0 ? { 'aria-describedby': id, 'aria-invalid': !here[0].isWarning } : {})}
      {here.length > 0 && (
        <div id={id} className="findings">
          {here.map(({ message, isWarning, related }, index) => (
            <p key={index} className={isWarning ? 'warning' : 'fault'}>
              {message}
              {related.map((target) => (
                <Link key={target.path} to={target}>
                  Go to {target.name}
                </Link>
              ))}
            </p>
          ))}
        </div>
      )}
    </div>
  );
}

/** Takes the focus to a field, wherever it is folded away. */
export function Link({ to, children }: { to: Target; children: ReactNode }): ReactNode {
  const { goTo } = useForm();
  return (
    <button type="button" className="link" onClick={() => goTo(to.path)}>
      {children}
    </button>
  );
}

/** Some fields, folded away until they are asked for or one of them has a finding. */
export function Fold(props: { paths: readonly string[]; summary: ReactNode; children: ReactNode }): ReactNode {
  const { findings, wanted } = useForm();
  const holds = (path = ''): boolean => props.paths.some((own) => isWithin(path, own));
  const hasFinding = findings.some(({ field }) => holds(field?.path));
  const [isOpen, setOpen] = useState(hasFinding);
  const isWanted = holds(wanted);
  useLayoutEffect(() => {
    if (hasFinding) setOpen(true);
  }, [hasFinding]);
  useLayoutEffect(() => {
    if (isWanted) setOpen(true);
  }, [isWanted]);
  return (
    <details className="fold" open={isOpen}>
      <summary
        onClick={(click) => {
          click.preventDefault();
          setOpen(!isOpen);
        }}
      >
        {props.summary}
      </summary>
      {isOpen && <div className="stack">{props.children}</div>}
    </details>
  );
}
