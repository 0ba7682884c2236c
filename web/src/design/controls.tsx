// A control for each type of value that one field holds.

import { toBetza, type KeyDescription } from 'piecework';
import { useRef, type ReactNode } from 'react';
import { Field, Menu, Toggle, type Choice, type Described } from '../ui/fields';
import { capitalise } from '../ui/words';
import { pictureFor, useForm } from './context';
import { movementIn } from './edits';
import { isHolder, lettersIn, nameOf, plainWords } from './form';
import { filesOf } from './reshape';
import { isSame, unlessRefused } from './work';

/** What every control is given. */
export interface ControlProps {
  readonly label: string;
  readonly about: KeyDescription;
  /** `undefined` where it is left out. */
  readonly value: unknown;
  readonly aria: Described;
  /** What is typed in a row is undone together. */
  readonly onChange: (value: unknown, isTyped?: boolean) => void;
}

const RESULTS = ['win', 'draw', 'loss'];
const CODE = { className: 'code', autoCapitalize: 'off', autoComplete: 'off', spellCheck: false } as const;

/** What holds while a field is empty. */
function usualOf({ default: usual, otherwise = 'None', required }: KeyDescription): string {
  if (required) return 'Needed';
  return typeof usual === 'number' || (typeof usual === 'string' && usual) ? String(usual) : plainWords(otherwise);
}

function wordsFor(choice: string): string {
  return capitalise(choice.replaceAll('-', ' '));
}

/** On or off. */
export function FlagControl({ label, about, value, aria, onChange }: ControlProps): ReactNode {
  const usual = about.default === true;
  return (
    <Toggle
      aria={aria}
      checked={(value ?? usual) === true}
      onChange={(isOn) => onChange(isOn === usual ? undefined : isOn)}
    >
      {label}
    </Toggle>
  );
}

/** A whole number. */
export function NumberControl({ label, about, value, aria, onChange }: ControlProps): ReactNode {
  return (
    <Field label={label}>
      <input
        {...aria}
        type="number"
        min={about.min ?? 0}
        max={about.max}
        placeholder={usualOf(about)}
        value={typeof value === 'number' ? value : ''}
        onChange={({ target }) => onChange(target.value === '' ? undefined : Number(target.value), true)}
      />
    </Field>
  );
}

/** Words, letters or squares. */
export function TextControl({ label, about, value, aria, onChange }: ControlProps): ReactNode {
  const example = about.type === 'region' || about.type === 'squares' ? ' (such as d4-e5 or *8)' : '';
  return (
    <Field label={label}>
      <input
        {...aria}
        {...(about.type === 'text' ? {} : CODE)}
        placeholder={(value === '' ? 'None' : usualOf(about)) + example}
        value={typeof value === 'string' ? value : ''}
        onChange={({ target }) => onChange(target.value || undefined, true)}
      />
    </Field>
  );
}

/** Betza text. A Movement that has none comes back when what was typed over it is deleted. */
export function MovementControl({ label, value, aria, onChange }: ControlProps): ReactNode {
  const unwritten = useRef<unknown>(undefined);
  const movement = typeof value === 'string' ? undefined : movementIn(value);
  const text = typeof value === 'string' ? value : movement && unlessRefused(() => toBetza(movement));
  if (movement && text === undefined) unwritten.current = value;
  return (
    <Field label={label}>
      <input
        {...aria}
        {...CODE}
        placeholder={!movement ? 'Betza' : movement.leaps.length > 0 ? 'Beyond Betza' : 'Never moves'}
        value={text ?? ''}
        onChange={({ target }) => onChange(target.value || (unwritten.current ?? ''), true)}
      />
    </Field>
  );
}

/** One word, file or piece. `more` adds choices of the caller's own. */
export function MenuControl(props: ControlProps & { more?: readonly Choice<unknown>[] }): ReactNode {
  const { label, about, value = about.default, aria, more = [], onChange } = props;
  const { draft } = useForm();
  const lists: Partial<Record<KeyDescription['type'], () => Choice<unknown>[]>> = {
    result: () => RESULTS.map((result) => [result, wordsFor(result)]),
    file: () => filesOf(draft).map(({ letter }) => [letter, letter]),
    piece: () => Object.keys(draft.pieces).map((letter) => [letter, capitalise(nameOf(draft, letter))]),
  };
  const options = [
    ...(lists[about.type]?.() ?? about.choices?.map((one) => [one, wordsFor(one)] as const) ?? []),
    ...more,
  ];
  if (about.default === undefined && !about.required) options.unshift([undefined, usualOf(about)]);
  // A value that the board or the pieces have left behind is still shown, beside its problem.
  if (!options.some(([option]) => option === value)) options.push([value, typeof value === 'string' ? value : '']);
  return (
    <Menu
      aria={aria}
      label={label}
      value={value}
      options={options}
      onChange={(next) => onChange(next === about.default ? undefined : next)}
    />
  );
}

/** Any of some words. */
export function ChoicesControl({ label, about, value, aria, onChange }: ControlProps): ReactNode {
  const { choices = [] } = about;
  const chosen = [value ?? about.default ?? []].flat();
  const set = (choice: string, isOn: boolean): void => {
    const next = choices.filter((one) => (one === choice ? isOn : chosen.includes(one)));
    onChange(isSame(next, about.default) ? undefined : next);
  };
  return (
    <fieldset>
      <legend>{label}</legend>
      <div className="row toggles">
        {choices.map((choice) => (
          <Toggle key={choice} aria={aria} checked={chosen.includes(choice)} onChange={(isOn) => set(choice, isOn)}>
            {wordsFor(choice)}
          </Toggle>
        ))}
      </div>
    </fieldset>
  );
}

/** Any of the pieces, by their pictures. */
export function PiecesControl({ label, about, value, aria, onChange }: ControlProps): ReactNode {
  const form = useForm();
  const chosen = lettersIn(value ?? about.default);
  // Their order can matter, as in a promotion's choices, so one that is taken out goes back to its place.
  const order = useRef<string[]>([]);
  order.current = [...new Set([...order.current, ...chosen])];
  const forms = Object.entries(form.draft.pieces).flatMap(([letter, { promoted }]) =>
    isHolder(promoted) ? [letter, `+${letter}`] : [letter],
  );
  const set = (letter: string, isOn: boolean): void => {
    const next = [...new Set([...order.current, letter])].filter((one) =>
      one === letter ? isOn : chosen.includes(one),
    );
    onChange(next.join('') === (about.default ?? '') ? undefined : next.join(''));
  };
  return (
    <fieldset className="choices pictured">
      <legend>
        {label}
        {chosen.length === 0 && <i> · {value === '' ? 'None' : usualOf(about)}</i>}
      </legend>
      <div>
        {[...new Set([...forms, ...chosen])].map((letter) => (
          <label key={letter} title={nameOf(form.draft, letter)}>
            <input
              {...aria}
              type="checkbox"
              aria-label={nameOf(form.draft, letter)}
              checked={chosen.includes(letter)}
              onChange={({ target }) => set(letter, target.checked)}
            />
            <img src={pictureFor(form, letter)} alt="" />
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** A number for each of some pieces. */
export function NumbersControl({ label, about, value, aria, onChange }: ControlProps): ReactNode {
  const form = useForm();
  const numbers = isHolder(value) ? value : {};
  const set = (letter: string, typed: string): void => {
    const next = { ...numbers, [letter]: typed === '' ? undefined : Number(typed) };
    const given = Object.entries(next).filter(([, number]) => number !== undefined);
    onChange(given.length > 0 ? Object.fromEntries(given) : undefined, true);
  };
  return (
    <fieldset>
      <legend>
        {label}
        {value === undefined && <i> · {usualOf(about)}</i>}
      </legend>
      <div className="numbers">
        {Object.keys({ ...form.draft.pieces, ...numbers }).map((letter) => (
          <label key={letter} title={nameOf(form.draft, letter)}>
            <img src={pictureFor(form, letter)} alt={nameOf(form.draft, letter)} />
            <input
              {...aria}
              type="number"
              min={0}
              value={typeof numbers[letter] === 'number' ? numbers[letter] : ''}
              onChange={({ target }) => set(letter, target.value)}
            />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
