import type { KeyDescription } from 'piecework';
import { useLayoutEffect, useState, type ReactNode } from 'react';
import { Field } from '../ui/fields';
import { Card } from '../ui/panels';
import { count } from '../ui/words';
import { Fold, useForm } from './context';
import { isSwitch, KEYS, valueAt } from './form';
import { KeyField } from './key-field';

type Entry = readonly [name: string, about: KeyDescription];

const compare = (one = '', other = ''): number => one.localeCompare(other, 'en');

// What every game has comes before what can be switched on.
const RULES = Object.entries(KEYS)
  .filter(([, { group }]) => group !== undefined)
  .sort(([, one], [, other]) => Number(isSwitch(one)) - Number(isSwitch(other)) || compare(one.title, other.title));
const GROUPS = [...new Set(RULES.map(([, { group }]) => group))].sort(compare);

/** Every rule, folded into groups that name those which are on, or as a list of those that a search finds. */
export function RuleList(): ReactNode {
  const { draft, wanted } = useForm();
  const [query, setQuery] = useState('');
  useLayoutEffect(() => {
    if (wanted) setQuery('');
  }, [wanted]);
  const words = wanted ? [] : (query.toLowerCase().match(/\S+/g) ?? []);
  const found = RULES.filter((rule) => words.every((word) => wordsOf(rule).includes(word)));
  return (
    <Card title="Rules" className="rule-list">
      <Field label="Find a rule">
        <input
          type="search"
          placeholder="Such as check, wall or draw"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
      </Field>
      <p role="status" className={words.length > 0 ? 'muted' : 'unseen'}>
        {words.length > 0 && `${count(found.length, 'rule')} found.`}
      </p>
      {words.length > 0 ? (
        found.map(fieldFor)
      ) : (
        <div>
          {GROUPS.map((group) => {
            const rules = RULES.filter(([, about]) => about.group === group);
            const inUse = rules.filter(([name, about]) => isSwitch(about) && valueAt(draft, name) !== undefined);
            const summary = (
              <>
                <b>{group}</b> <span className="muted">{inUse.map(([, { title }]) => title).join(' · ')}</span>
              </>
            );
            return (
              <Fold key={group} paths={rules.map(([name]) => name)} summary={summary}>
                {rules.map(fieldFor)}
              </Fold>
            );
          })}
        </div>
      )}
    </Card>
  );
}

function fieldFor([name, about]: Entry): ReactNode {
  return <KeyField key={name} path={name} about={about} />;
}

function wordsOf([name, { title, help, group, keys = {} }]: Entry): string {
  return [name, title, help, group, ...Object.values(keys).map((key) => key.help)].join(' ').toLowerCase();
}
