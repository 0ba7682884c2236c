import type { Size } from 'piecework';
import { cloneElement, useId, type AriaAttributes, type ReactElement, type ReactNode } from 'react';
import { upTo } from './words';

/** The longest side of a board. */
export const MAX_SIDE = 26;

/** Ties a control to the words that say what is wrong with it. */
export type Described = Pick<AriaAttributes, 'aria-describedby' | 'aria-invalid'>;

/** A control under its label. */
export function Field({ label, children }: { label: string; children: ReactElement<{ id?: string }> }): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {cloneElement(children, { id })}
    </div>
  );
}

/** A switch with its label. */
export function Toggle(props: {
  checked: boolean;
  onChange: (checked: boolean) => void;
  aria?: Described;
  children: ReactNode;
}): ReactNode {
  return (
    <label className="toggle">
      <input
        {...props.aria}
        type="checkbox"
        checked={props.checked}
        onChange={({ target }) => props.onChange(target.checked)}
      />
      <span>{props.children}</span>
    </label>
  );
}

/** One of a few options: its value, its name, and a picture to show in place of the name. */
export type Choice<T> = readonly [value: T, label: string, picture?: ReactNode];

interface ChoicesProps<T> {
  readonly label: string;
  readonly value: T | undefined;
  readonly options: readonly Choice<T>[];
  readonly onChange: (value: T) => void;
}

/** A row of options, of which one is chosen. */
export function Choices<T>({ label, value, options, onChange }: ChoicesProps<T>): ReactNode {
  const name = useId();
  return (
    <fieldset className={options.some(([, , picture]) => picture !== undefined) ? 'choices pictured' : 'choices'}>
      <legend>{label}</legend>
      <div>
        {options.map(([option, words, picture]) => (
          <label key={String(option)} title={picture ? words : undefined}>
            <input
              type="radio"
              name={name}
              aria-label={words}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {picture ?? words}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** A drop-down list of options. */
export function Menu<T>({ label, value, options, aria, onChange }: ChoicesProps<T> & { aria?: Described }): ReactNode {
  return (
    <Field label={label}>
      <select {...aria} value={String(value)} onChange={({ target }) => onChange(options[target.selectedIndex][0])}>
        {options.map(([option, words]) => (
          <option key={String(option)} value={String(option)}>
            {words}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** A board's width and height. They are lists, because typing 16 would pass through a board 1 wide. */
export function SizeFields({
  size: [width, height],
  onChange,
}: {
  size: Size;
  onChange: (size: Size) => void;
}): ReactNode {
  const options = upTo(MAX_SIDE).map((index): Choice<number> => [index + 1, String(index + 1)]);
  return (
    <div className="row">
      <Menu label="Width" value={width} options={options} onChange={(side) => onChange([side, height])} />
      <Menu label="Height" value={height} options={options} onChange={(side) => onChange([width, side])} />
    </div>
  );
}

/** What is wrong with the input beside it, if anything is. */
export function Fault({ children }: { children: string | undefined }): ReactNode {
  return children ? (
    <p className="fault" role="alert">
      {children}
    </p>
  ) : null;
}
