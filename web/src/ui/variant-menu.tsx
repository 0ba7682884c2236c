import { findVariant, listVariantGroups, parseVariantJson, toVariantJson, type Variant } from 'piecework';
import { useMemo, type ReactNode } from 'react';
import { useOwnVariants } from '../state/library';
import { messageOf, notify } from '../state/messages';
import { Field } from './fields';

const OWN = 'own:';

interface VariantMenuProps {
  readonly label: string;
  /** The one to show as chosen. Without it, the menu only prompts. */
  readonly current?: Variant;
  readonly onChoose: (variant: Variant) => void;
}

/** A menu of the built-in variants and the user's own. */
export function VariantMenu({ label, current, onChoose }: VariantMenuProps): ReactNode {
  const variants = useOwnVariants();
  const groups = useMemo(() => listVariantGroups(), []);
  const builtIns = groups.flatMap((group) => group.variants);
  const file = useMemo(() => current && toVariantJson(current), [current]);
  const onShow = variants.find((own) => own.file === file);
  const value = current && builtIns.includes(current) ? current.name : onShow ? OWN + onShow.id : '';
  const choose = (key: string): void => {
    const own = variants.find(({ id }) => OWN + id === key);
    try {
      onChoose(own ? parseVariantJson(own.file) : findVariant(key));
    } catch (error) {
      notify(`That variant cannot be opened. ${messageOf(error)}`);
    }
  };
  return (
    <Field label={label}>
      <select value={value} onChange={({ target }) => choose(target.value)}>
        {value === '' && <option value="">{current?.title ?? 'Choose a variant…'}</option>}
        {variants.length > 0 && (
          <optgroup label="Yours">
            {variants.map(({ id, title }) => (
              <option key={id} value={OWN + id}>
                {title}
              </option>
            ))}
          </optgroup>
        )}
        {groups.map((group) => (
          <optgroup key={group.title} label={group.title}>
            {group.variants.map(({ name, title }) => (
              <option key={name} value={name}>
                {title}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
    </Field>
  );
}
