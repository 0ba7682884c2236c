import type { FullDefinition, Problem, Result } from 'piecework';
import type { ReactNode } from 'react';
import { Field, Menu, Toggle, type Choice } from '../ui/fields';
import { Card } from '../ui/panels';
import { MECHANISMS, switched, type Mechanism, type Setting } from './mechanisms';
import { ProblemsAt } from './problems';
import { edit } from './state';

const RESULTS: readonly Choice<Result>[] = [
  ['loss', 'Loss'],
  ['draw', 'Draw'],
  ['win', 'Win'],
];

/** A switch for each mechanism, with its main settings and its problems under it. */
export function MechanismForm({ draft, problems }: { draft: FullDefinition; problems: readonly Problem[] }): ReactNode {
  return (
    <Card title="Mechanisms">
      {MECHANISMS.map((mechanism) => {
        const { key, label, help, settings } = mechanism;
        const isOn = draft[key] !== undefined && draft[key] !== null && draft[key] !== false;
        return (
          <div key={key} className="mechanism">
            <Toggle checked={isOn} onChange={(checked) => edit(switched(draft, mechanism, checked))}>
              <b>{label}</b> <span className="muted">{help}</span>
            </Toggle>
            {isOn && settings && (
              <div className="row">
                {settings.map((setting) => (
                  <SettingField key={setting.label} draft={draft} mechanism={mechanism} setting={setting} />
                ))}
              </div>
            )}
            <ProblemsAt problems={problems} paths={[key]} />
          </div>
        );
      })}
      <Menu
        label="Being stalemated is a"
        value={draft.stalemate ?? 'draw'}
        options={RESULTS}
        onChange={(stalemate) => edit({ stalemate })}
      />
    </Card>
  );
}

function SettingField({
  draft,
  mechanism,
  setting,
}: {
  draft: FullDefinition;
  mechanism: Mechanism;
  setting: Setting;
}): ReactNode {
  const { key, label, type, usual } = setting;
  const whole: unknown = draft[mechanism.key];
  const value = key ? (whole as Record<string, unknown>)[key] : whole;
  const set = (next: unknown): void =>
    edit({ [mechanism.key]: key ? { ...(whole as object), [key]: next } : next }, label);
  if (type === 'result')
    return <Menu label={label} value={(value ?? usual) as Result} options={RESULTS} onChange={set} />;
  if (type === 'flag') {
    return (
      <Toggle checked={(value ?? usual) === true} onChange={set}>
        {label}
      </Toggle>
    );
  }
  return (
    <Field label={label}>
      {type === 'number' ? (
        <input type="number" min={1} value={Number(value) || ''} onChange={({ target }) => set(Number(target.value))} />
      ) : (
        <input
          className="code"
          autoCapitalize="off"
          spellCheck={false}
          placeholder={typeof value === 'object' ? 'By side, in the JSON' : String(usual ?? '')}
          value={typeof value === 'string' ? value : ''}
          onChange={({ target }) => set(target.value || undefined)}
        />
      )}
    </Field>
  );
}
