import type { Game } from 'piecework';
import { useEffect, type ReactNode } from 'react';
import { announce } from '../state/messages';
import { Button, IconButton } from '../ui/buttons';
import { Fault } from '../ui/fields';
import { playOn, setResult, startClock } from './edits';
import { describeMove, sideName } from './names';
import { writeMove } from './notation';
import { isOnClock, isPaused, type PlayState } from './state';
import { stopClock } from './use-clock';
import type { Hint } from './use-opponent';

interface StatusProps {
  readonly state: PlayState;
  /** The position on show. */
  readonly game: Game;
  readonly ending: string | undefined;
  readonly refusal: string | undefined;
  /** What a turn that has been begun still asks for. */
  readonly demand: string | undefined;
  readonly hint: Hint;
  readonly isThinking: boolean;
}

/** Whose turn it is or how the game ended, the latest message, and the button that goes with them. */
export function Status({ state, game, ending, refusal, demand, hint, isThinking }: StatusProps): ReactNode {
  const { record, line, ply, notation } = state;
  const { variant } = game;
  const node = line[ply];
  const status = ending ?? `${sideName(variant, game.turn)} to move${game.inCheck() ? ', in check' : ''}.`;
  useEffect(
    () => announce(`${node.move ? describeMove(variant, node.move) : variant.title + '.'} ${status}`),
    [node, variant, status],
  );

  const isEnd = node === record.end();
  const isStopped = isPaused(state);
  const advice = hint.move
    ? `Try ${writeMove(notation, game, hint.move)}.`
    : hint.isSearching && 'Looking for a good move…';
  return (
    <div className={ending ? 'status ended' : 'status'}>
      <div>
        <strong>{status}</strong>
        <span role="status">{advice || (isStopped ? 'The clock is stopped.' : '')}</span>
        {demand && !refusal && <span>{demand}</span>}
        {isThinking && !refusal && <span>The opponent is thinking…</span>}
        <Fault>{refusal}</Fault>
      </div>
      {isEnd && !ending && !isThinking && game.claimableDraws().length > 0 && (
        <Button onClick={() => setResult('1/2-1/2')}>Claim a draw</Button>
      )}
      {isEnd && ending && !game.outcome() && <Button onClick={playOn}>Play on</Button>}
      {isOnClock(state) && (
        <IconButton
          icon={isStopped ? 'play' : 'pause'}
          label={isStopped ? 'Start the clock' : 'Stop the clock'}
          onClick={() => (isStopped ? startClock() : stopClock())}
        />
      )}
    </div>
  );
}
