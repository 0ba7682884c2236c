import type { Color, Game, Move } from 'piecework';
import { lazy, Suspense, useCallback, useMemo, useState, type ReactNode } from 'react';
import type { Arrow } from '../board/model';
import { notify } from '../state/messages';
import { Button } from '../ui/buttons';
import { Toggle } from '../ui/fields';
import { UndoButtons } from '../ui/undo';
import { otherThan } from '../ui/words';
import { AnalysisPanel, useAnalysis } from './analysis';
import { timeAt, timeLeft } from './clock';
import { draw, drawnOn, playMove, playOn } from './edits';
import { arrowsOf, GameBoard } from './game-board';
import { MoveList, Steps } from './move-list';
import { endingOf, hasFlagged, recordedName, sideName } from './names';
import { NOTATIONS, writeMove, type Notation, type NotationName } from './notation';
import type { Player } from './player-bar';
import { isOnClock, isPaused, isTicking, play, type PlayState } from './state';
import { Status } from './status';
import { demandOf } from './turn';
import { useClock } from './use-clock';
import { useMover, type Mover } from './use-mover';
import { useHint, useOpponent } from './use-opponent';

const Notes = lazy(async () => ({ default: (await import('./notes')).Notes }));

/** A game's board, and beside it the moves with all that acts on them. */
export function Table({ state }: { state: PlayState }): ReactNode {
  const { record, line, ply, rival, level, flipped, notation, isAnalysing } = state;
  const [node, lastNode] = [line[ply], line[line.length - 1]];
  const game = useMemo(() => node.game(), [node]);
  const latest = useMemo(() => lastNode.game(), [lastNode]);
  const ending = endingOf(game, node === record.end() ? record : undefined);
  const isOwed = latest.turn === rival && !endingOf(latest, lastNode === record.end() ? record : undefined);
  const isThinking = useOpponent(isOwed && !isPaused(state) ? lastNode : undefined, level);
  useClock(state, latest.turn);

  // In an earlier position, a move may be tried for either side.
  const isWaiting = isOwed && node === lastNode;
  const canPlayOn = ending !== undefined && !game.outcome();
  const over = canPlayOn ? 'The game is over, but “Play on” opens a copy.' : 'The game is over.';
  const obstacle = ending ? over : isWaiting ? 'It is the opponent’s turn.' : undefined;
  const onLine = canPlayOn ? playOnWith : obstacle ? undefined : playMove;
  const mover = useMover(game, { obstacle, onMove: playMove, premover: isWaiting ? otherThan(game.turn) : undefined });
  const hint = useHint(game);
  const progress = useAnalysis(isAnalysing && !game.outcome() ? game : undefined, notation);
  const [isAnnotating, setAnnotating] = useState(false);
  const [pen, setPen] = useState<Arrow['color']>();
  const openNotes = useCallback(() => setAnnotating(true), []);

  const { naming }: Notation = NOTATIONS[notation];
  const { size } = record.variant.definition;
  const best = hint.move ? [hint.move] : progress.lines.map(({ move }) => move);
  return (
    <>
      <div className="stage">
        <GameBoard
          mover={mover}
          last={node.move}
          flipped={flipped}
          naming={useMemo(() => naming?.(size, flipped), [naming, size, flipped])}
          players={{ white: playerOf(state, 'white', latest), black: playerOf(state, 'black', latest) }}
          arrows={best.flatMap((move, index) => arrowsOf(move, { color: 'blue', faint: index > 0 }))}
          drawn={drawnOn(node)}
          onDraw={(drawn) => draw(node, drawn)}
          pen={isAnnotating ? pen : undefined}
        />
      </div>
      <section className="card table" aria-label="Moves and actions">
        <Status
          {...{ state, game, ending, hint, isThinking }}
          refusal={mover.turn.refusal?.message}
          demand={demandOf(mover.turn)}
        />
        <div className="controls">
          <Steps line={line} ply={ply} />
          <div className="row fill">
            <UndoButtons desk={play} />
            <Button icon="hint" disabled={obstacle !== undefined} onClick={hint.ask}>
              Hint
            </Button>
            <Button icon="flip" onClick={() => play.look({ flipped: !flipped })}>
              Flip
            </Button>
          </div>
        </div>
        <div className="spread">
          <Toggle checked={isAnalysing} onChange={(checked) => play.look({ isAnalysing: checked })}>
            Analyse
          </Toggle>
          <Toggle checked={isAnnotating} onChange={setAnnotating}>
            Annotate
          </Toggle>
        </div>
        {isAnalysing && <AnalysisPanel game={game} progress={progress} onMove={onLine} />}
        <MoveList line={line} ply={ply} notation={notation} onAnnotate={openNotes} />
        <MoveField mover={mover} notation={notation} />
      </section>
      <Suspense fallback={null}>{isAnnotating && <Notes {...{ record, node, pen }} onPen={setPen} />}</Suspense>
    </>
  );
}

function playOnWith(move: Move): void {
  playOn();
  playMove(move);
  notify('This goes on in a copy. The game itself keeps its result, and is in Your work.');
}

function MoveField({ mover, notation }: { mover: Mover; notation: NotationName }): ReactNode {
  const [typed, setTyped] = useState('');
  const { game, moves } = mover.turn;
  const sample = moves.at(moves.length >> 1);
  const example = useMemo(() => sample && writeMove(notation, game, sample), [notation, game, sample]);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (typed.trim() !== '' && mover.type(typed, NOTATIONS[notation].parse)) setTyped('');
      }}
    >
      <input
        aria-label="Type a move"
        placeholder={example ? `Type a move, like ${example}` : 'Type a move'}
        autoCapitalize="off"
        autoComplete="off"
        spellCheck={false}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
    </form>
  );
}

/** `latest` is the position at the end of the line on show. */
function playerOf(state: PlayState, color: Color, latest: Game): Player {
  const { record, rival, level } = state;
  const own = recordedName(record, color) ?? (rival ? 'You' : sideName(record.variant, color));
  return {
    name: color === rival ? `Piecework, level ${level}` : own,
    timeMs: clockOf(state, color, latest),
    isTicking: isTicking(state) && latest.turn === color,
  };
}

/** A game that is being played shows its clocks as they are now, and any other as they were in the position on show. */
function clockOf(state: PlayState, color: Color, { turn }: Game): Player['timeMs'] {
  const { record, line, ply, timer } = state;
  if (isOnClock(state)) return () => timeLeft(record, color, color === turn ? timer : null);
  const hasClocks = timer !== null || record.root.children.at(0)?.clock !== undefined;
  const isOut = line[ply] === record.end() && hasFlagged(record) && color === turn;
  const timeMs = hasClocks ? timeAt(record, line[ply], color) : undefined;
  return timeMs === undefined ? undefined : () => (isOut ? 0 : timeMs);
}
