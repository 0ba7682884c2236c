import { regionSquares, type KeyDescription } from 'piecework';
import { useRef, type ComponentType, type ReactNode } from 'react';
import { Button } from '../ui/buttons';
import { Toggle } from '../ui/fields';
import { COLORS } from '../ui/words';
import { Slot, useForm } from './context';
import { ChoicesControl, FlagControl, MenuControl, MovementControl, NumberControl } from './controls';
import { NumbersControl, PiecesControl, TextControl, type ControlProps } from './controls';
import { guessesAt, setValue, switchRule } from './edits';
import { isHolder, isSwitch, labelOf, plainWords, sideOf, valueAt, type Keys } from './form';
import { edit } from './state';
import { unlessRefused } from './work';

type FieldProps = ControlProps & { readonly path: string };

const OWN_FORM = 'own';

// A type that the library gains does not compile until it has a control.
const CONTROLS: Readonly<Record<Exclude<KeyDescription['type'], 'army'>, ComponentType<FieldProps>>> = {
  flag: FlagControl,
  number: NumberControl,
  numbers: NumbersControl,
  choice: MenuControl,
  choices: ChoicesControl,
  result: MenuControl,
  file: MenuControl,
  files: TextControl,
  text: TextControl,
  squares: TextControl,
  movement: MovementControl,
  pieces: PiecesControl,
  piecesPerSide: BySide,
  region: BySide,
  piece: PieceOrForm,
  object: Group,
  list: List,
};

/** The field for a described key, with any that lie within it. */
export function KeyField({ path, about, label }: { path: string; about: KeyDescription; label?: string }): ReactNode {
  const value = valueAt(useForm().draft, path);
  if (about.type === 'army') return null;
  if (isSwitch(about)) return <Rule name={path} about={about} isOn={value !== undefined} />;
  const Control = CONTROLS[about.type];
  const onChange = (next: unknown, isTyped = false): void =>
    edit((work) => setValue(work, path, next), isTyped ? path : undefined);
  return (
    <Slot path={path}>
      {(aria) => <Control {...{ path, about, value, aria, onChange }} label={label ?? labelOf(about, path)} />}
    </Slot>
  );
}

/** The fields for the keys under a path. */
export function KeyFields({ path, keys = {} }: { path: string; keys: Keys | undefined }): ReactNode {
  return Object.entries(keys).map(([step, about]) => <KeyField key={step} path={`${path}.${step}`} about={about} />);
}

function Rule({ name, about, isOn }: { name: string; about: KeyDescription; isOn: boolean }): ReactNode {
  return (
    <div className="rule">
      <Slot path={name}>
        {(aria) => (
          <Toggle aria={aria} checked={isOn} onChange={(next) => edit((work) => switchRule(work, name, next))}>
            <b>{about.title}</b> <span className="muted">{plainWords(about.help)}</span>
          </Toggle>
        )}
      </Slot>
      {isOn && (
        <div className="stack within" role="group" aria-label={`Options of ${about.title}`}>
          <KeyFields path={name} keys={about.keys} />
        </div>
      )}
    </div>
  );
}

function Group({ path, label, about }: FieldProps): ReactNode {
  return (
    <fieldset>
      <legend>{label}</legend>
      <div className="stack within">
        <KeyFields path={path} keys={about.keys} />
      </div>
    </fieldset>
  );
}

function List({ path, label, about, value, onChange }: FieldProps): ReactNode {
  const { draft } = useForm();
  const items: unknown[] = Array.isArray(value) ? value : [];
  const noun = about.title?.toLowerCase();
  return (
    <fieldset className="stack">
      <legend>{label}</legend>
      {items.map((_, index) => (
        <div
          key={`${index} of ${items.length}`}
          className="stack within"
          role="group"
          aria-label={`${about.title} ${index + 1}`}
        >
          <KeyFields path={`${path}.${index}`} keys={about.keys} />
          <Button onClick={() => onChange(items.length > 1 ? items.toSpliced(index, 1) : undefined)}>
            Remove this {noun}
          </Button>
        </div>
      ))}
      <Button onClick={() => onChange([...items, guessesAt(about.keys ?? {}, draft)[0]])}>Add a {noun}</Button>
    </fieldset>
  );
}

/** One of the pieces, or where the key allows it a piece of its own. */
function PieceOrForm(props: FieldProps): ReactNode {
  const { path, about, value, onChange } = props;
  const { draft } = useForm();
  const { keys } = about;
  // Arrow keys pass through the menu's other choices, which must not wipe it.
  const ownForm = useRef<unknown>(undefined);
  if (isHolder(value)) ownForm.current = value;
  if (!keys) return <MenuControl {...props} />;
  return (
    <>
      <MenuControl
        {...props}
        value={isHolder(value) ? OWN_FORM : value}
        more={[[OWN_FORM, 'A piece of its own']]}
        onChange={(next) => onChange(next === OWN_FORM ? (ownForm.current ?? guessesAt(keys, draft)[0]) : next)}
      />
      {isHolder(value) && (
        <div className="stack within">
          <KeyFields path={path} keys={keys} />
        </div>
      )}
    </>
  );
}

/** A region or some pieces: for both sides, or for each. */
function BySide(props: FieldProps): ReactNode {
  const { label, about, value, onChange } = props;
  const { draft } = useForm();
  const Control = about.type === 'region' ? TextControl : PiecesControl;
  const split = (): unknown => {
    const white = typeof value === 'string' ? value : '';
    // Black had the mirror image of a shared region, and keeps those squares.
    const mirror = (): string => regionSquares(white, draft.size, 'black', draft.shape).join(' ');
    return { white, black: (about.type === 'region' && unlessRefused(mirror)) || white };
  };
  // Where leaving it empty means something else, "none" needs a way of its own.
  const offersNone = !isHolder(value) && !['None', 'Nowhere', undefined].includes(about.otherwise);
  return (
    <>
      {isHolder(value) ? (
        COLORS.map((color) => (
          <Control
            {...props}
            key={color}
            label={`${label}, for ${sideOf(draft, color)}`}
            about={{ type: about.type }}
            value={value[color]}
            onChange={(next = '', isTyped = false) => onChange({ ...value, [color]: next }, isTyped)}
          />
        ))
      ) : (
        <Control {...props} />
      )}
      <div className="spellings">
        <button
          type="button"
          className="link"
          aria-label={`${isHolder(value) ? 'Same for both sides' : 'Differ by side'}: ${label}`}
          onClick={() => onChange(isHolder(value) ? value.white || undefined : split())}
        >
          {isHolder(value) ? 'Same for both sides' : 'Differ by side'}
        </button>
        {offersNone && (
          <button
            type="button"
            className="link"
            aria-label={`${value === '' ? about.otherwise : 'None'}: ${label}`}
            onClick={() => onChange(value === '' ? undefined : '')}
          >
            {value === '' ? about.otherwise : 'None'}
          </button>
        )}
      </div>
    </>
  );
}
