import { lazy, Suspense, useLayoutEffect, type ReactNode } from 'react';
import { useValue } from '../state/value';
import { GameCard } from './game-card';
import { RulesCard } from './rules-card';
import { play } from './state';
import { Table } from './table';
import { useLink } from './use-link';

const Editor = lazy(async () => ({ default: (await import('./editor')).Editor }));

/** A game of any variant: played against the opponent or between two people, studied, or set up. */
export function PlayView(): ReactNode {
  useLink();
  const state = useValue(play);
  // On a narrow screen, the buttons that open another game are far below its board.
  const { key } = play.current;
  useLayoutEffect(() => void scrollTo(0, 0), [key]);
  return (
    <div className="play">
      {state.draft === null ? (
        <Table state={state} />
      ) : (
        <Suspense fallback={null}>
          <Editor state={state} fen={state.draft} />
        </Suspense>
      )}
      <GameCard state={state} />
      <RulesCard variant={state.record.variant} />
    </div>
  );
}
