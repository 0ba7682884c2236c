import { rulesOf } from 'piecework';
import type { ReactNode } from 'react';
import { Field, SizeFields } from '../ui/fields';
import { Card } from '../ui/panels';
import { Fold, Slot, useForm } from './context';
import { setValue } from './edits';
import { KEYS, valueAt } from './form';
import { KeyField, KeyFields } from './key-field';
import { handsIn, withHands } from './start';
import { edit, namesFor } from './state';
import type { Aside } from './work';

// The keys that are neither rules nor pieces.
const OTHERS = Object.entries(KEYS).filter(([, { group, type }]) => !group && type !== 'army');

/** The design's name, its board and its start. */
export function BoardCard({ aside }: { aside: Aside }): ReactNode {
  const { draft, sound } = useForm();
  const setStart = (start: string, group: string): void => edit((work) => setValue(work, 'start', start), group);
  const hands = handsIn(draft.start);
  const hasHands = hands !== '' || (sound && rulesOf(sound).some((rule) => rule.hands));
  const unread = [aside.hands && `[${aside.hands}]`, ...aside.extras.map(({ text, isEcho }) => !isEcho && text)];
  return (
    <Card title="Board">
      <Slot path="name">
        {(aria) => (
          <Field label="Name">
            <input
              {...aria}
              value={draft.title ?? ''}
              placeholder={draft.name}
              onChange={({ target }) =>
                edit((work) => ({ ...work, draft: { ...work.draft, ...namesFor(target.value) } }), 'title')
              }
            />
          </Field>
        )}
      </Slot>
      <Slot path="size">
        {() => <SizeFields size={draft.size} onChange={(size) => edit((work) => setValue(work, 'size', size))} />}
      </Slot>
      <Slot path="start">
        {(aria) => (
          <Field label="Start position, as FEN">
            <input
              {...aria}
              className="code"
              autoCapitalize="off"
              spellCheck={false}
              value={draft.start}
              onChange={({ target }) => setStart(target.value, 'start')}
            />
          </Field>
        )}
      </Slot>
      {unread.some(Boolean) && (
        <p className="muted">
          Set aside until a rule can use it: <code>{unread.filter(Boolean).join(' ')}</code>
        </p>
      )}
      {hasHands && (
        <Field label="In hand at the start, with capitals for the first mover">
          <input
            className="code"
            autoCapitalize="off"
            spellCheck={false}
            placeholder="None (such as Nn)"
            value={hands}
            onChange={({ target }) => setStart(withHands(draft.start, target.value.replace(/[\s[\]]/g, '')), 'hands')}
          />
        </Field>
      )}
      <div>
        {OTHERS.toReversed().map(([path, about]) => {
          const given = Object.entries(about.keys ?? {}).filter(([step]) => valueAt(draft, `${path}.${step}`));
          const summary = (
            <>
              <b>{about.title}</b> <span className="muted">{given.map(([step]) => step).join(' · ')}</span>
            </>
          );
          return (
            <Fold key={path} paths={[path]} summary={summary}>
              {about.keys ? (
                <Slot path={path}>{() => <KeyFields path={path} keys={about.keys} />}</Slot>
              ) : (
                <KeyField path={path} about={about} />
              )}
            </Fold>
          );
        })}
      </div>
    </Card>
  );
}
