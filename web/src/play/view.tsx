import type { Color } from 'piecework';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import type { Arrow } from '../board/model';
import { announce } from '../state/messages';
import { useValue } from '../state/value';
import { Button } from '../ui/buttons';
import { Fault } from '../ui/fields';
import { UndoButtons } from '../ui/undo';
import { capitalise } from '../ui/words';
import { arrowsOf, GameBoard } from './game-board';
import { ImportDialog } from './import-dialog';
import { MoveList } from './move-list';
import { describeMove, endingOf } from './names';
import { RulesCard } from './rules-card';
import { Setup } from './setup';
import { ShareDialog } from './share-dialog';
import { claimDraw, play, playMove, type PlayState } from './state';
import { useLink } from './use-link';
import { useMover } from './use-mover';
import { useHint, useOpponent } from './use-opponent';

/** A game of any variant, against the opponent or between two people. */
export function PlayView(): ReactNode {
  useLink();
  const state = useValue(play);
  const { record, line, ply, rival, level, flipped } = state;
  const [node, endNode] = [line[ply], line[line.length - 1]];
  const latest = useMemo(() => endNode.game(), [endNode]);
  const game = useMemo(() => (node === endNode ? latest : node.game()), [node, endNode, latest]);
  const isMainLine = endNode === record.end();
  const result = isMainLine ? record.result : '*';
  const ending = endingOf(game, game === latest ? result : '*');
  const isThinking = latest.turn === rival && !endingOf(latest, result);
  useOpponent(isThinking ? latest : undefined, level);

  const obstacle = ending ? 'The game is over.' : game.turn === rival ? 'It is the opponent’s turn.' : undefined;
  const mover = useMover(game, { obstacle, onMove: playMove });
  const [drawing, setDrawing] = useState({ game, drawn: [] as readonly Arrow[] });
  const { hint, isSearching, ask } = useHint(game);
  const [dialog, setDialog] = useState<'share' | 'import'>();
  const [typed, setTyped] = useState('');

  const status = ending ?? `${capitalise(game.turn)} to move${game.inCheck() ? ', in check' : ''}.`;
  useEffect(
    () => announce(`${node.move ? describeMove(game.variant, node.move) : game.variant.title + '.'} ${status}`),
    [node, game, status],
  );

  return (
    <div className="play">
      <div className="stage">
        <GameBoard
          last={node.move}
          arrows={hint ? arrowsOf(hint, { color: 'blue' }) : []}
          drawn={drawing.game === game ? drawing.drawn : []}
          onDraw={(drawn) => setDrawing({ game, drawn })}
          flipped={flipped}
          players={{ white: playerName(state, 'white'), black: playerName(state, 'black') }}
          mover={mover}
        />
      </div>
      <section className="card table" aria-label="Moves and actions">
        <div className={ending ? 'status ended' : 'status'}>
          <strong>{status}</strong>
          <span role="status">{hint ? `Try ${game.san(hint)}.` : isSearching ? 'Looking for a good move…' : ''}</span>
          {isThinking && <span>The opponent is thinking…</span>}
          <Fault>{mover.turn.refusal?.message}</Fault>
          {game === latest && isMainLine && !obstacle && game.claimableDraws().length > 0 && (
            <Button onClick={claimDraw}>Claim a draw</Button>
          )}
        </div>
        <div className="row fill">
          <UndoButtons desk={play} />
          <Button icon="hint" disabled={obstacle !== undefined} onClick={ask}>
            Hint
          </Button>
          <Button icon="flip" onClick={() => play.look({ flipped: !flipped })}>
            Flip
          </Button>
        </div>
        <MoveList line={line} ply={ply} />
        <form
          onSubmit={(event) => {
            event.preventDefault();
            if (typed.trim() !== '' && mover.type(typed)) setTyped('');
          }}
        >
          <input
            aria-label="Type a move"
            placeholder="Type a move, like Nf3"
            autoCapitalize="off"
            autoComplete="off"
            spellCheck={false}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </form>
        <div className="row fill">
          <Button icon="share" onClick={() => setDialog('share')}>
            Share
          </Button>
          <Button icon="open" onClick={() => setDialog('import')}>
            Import
          </Button>
        </div>
      </section>
      <Setup state={state} />
      <RulesCard variant={game.variant} />
      {dialog === 'share' && (
        <ShareDialog record={record} node={node} game={game} onClose={() => setDialog(undefined)} />
      )}
      {dialog === 'import' && <ImportDialog variant={game.variant} onClose={() => setDialog(undefined)} />}
    </div>
  );
}

function playerName({ record, rival, level }: PlayState, color: Color): string {
  if (color === rival) return `Piecework, level ${level}`;
  const recorded = record.tags.get(capitalise(color));
  return recorded && recorded !== '?' ? recorded : rival ? 'You' : capitalise(color);
}
