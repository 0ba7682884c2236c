import type { Problem } from 'piecework';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { Button } from '../ui/buttons';
import { Card } from '../ui/panels';
import { useForm } from './context';
import type { Target } from './findings';
import { edit, editText } from './state';

/** Where a problem leads that no field of the forms can mend. */
export const JSON_FIELD: Target = { path: 'json', name: 'JSON' };

// As in the style sheet.
const LINE_PIXELS = 20;
const PADDING_PIXELS = 8;
const MAX_SHOWN = 20;

/** The variant file as text, with its faulty lines tinted and each problem listed below. */
export function JsonEditor(props: { text: string; problems: readonly Problem[]; isLocked: boolean }): ReactNode {
  const { text, problems, isLocked } = props;
  const form = useForm();
  const area = useRef<HTMLTextAreaElement>(null);
  const shown = problems.slice(0, MAX_SHOWN);
  const tints = [...new Set(shown.flatMap(({ line }) => line ?? []))].map(
    (line) =>
      `linear-gradient(var(--fault-tint) 0 0) 0 ${PADDING_PIXELS + (line - 1) * LINE_PIXELS}px / 100% ${LINE_PIXELS}px no-repeat local`,
  );
  const goTo = ({ line = 1, column = 1 }: Partial<Problem> = {}): void => {
    const offset = (area.current?.value.split('\n', line - 1) ?? []).reduce(
      (sum, { length }) => sum + length + 1,
      column - 1,
    );
    area.current?.focus();
    area.current?.setSelectionRange(offset, offset);
    area.current?.scrollTo(0, (line - 6) * LINE_PIXELS);
  };
  useLayoutEffect(() => {
    if (form.wanted !== JSON_FIELD.path) return;
    goTo(problems[0]);
    form.goTo(undefined);
  });
  return (
    <Card title="JSON" className="json">
      <textarea
        ref={area}
        aria-label="Variant file"
        aria-invalid={problems.length > 0}
        className="code"
        rows={14}
        wrap="off"
        autoCapitalize="off"
        spellCheck={false}
        style={{ background: [...tints, 'var(--field)'].join(', ') }}
        value={text}
        onChange={({ target }) => editText(target.value)}
      />
      <ul className="problems">
        {shown.map((problem, index) => (
          <li key={index} className="fault">
            <button type="button" className="link" onClick={() => goTo(problem)}>
              {[problem.line && `Line ${problem.line}`, problem.path, problem.message].filter(Boolean).join(': ')}
            </button>
          </li>
        ))}
        {problems.length > MAX_SHOWN && <li className="fault">And {problems.length - MAX_SHOWN} more.</li>}
      </ul>
      {isLocked && (
        <div className="row">
          <Button onClick={() => edit((work) => work)}>Discard the faulty edits</Button>
        </div>
      )}
    </Card>
  );
}
