import type { Problem } from 'piecework';
import type { ReactNode } from 'react';
import { Fault } from '../ui/fields';
import { capitalise } from '../ui/words';

/** The problems that lie at or under any of some paths, to stand beside the fields that edit those. */
export function ProblemsAt({ problems, paths }: { problems: readonly Problem[]; paths: readonly string[] }): ReactNode {
  const here = problems.filter(({ path }) =>
    paths.some((own) => path === own || path.startsWith(`${own}.`) || path.startsWith(`${own}[`)),
  );
  const said = here.map(({ path, message }) => (paths.includes(path) ? capitalise(message) : `${path}: ${message}`));
  return <Fault>{said.map((sentence) => `${sentence}.`).join(' ')}</Fault>;
}
