import type { Color, Game, Move } from 'piecework';
import type { Score } from 'piecework/opponent';
import { useLayoutEffect, useState, type ReactNode } from 'react';
import { analyse } from '../engine/client';
import type { Analysis } from '../engine/worker';
import { messageOf } from '../state/messages';
import { Fault } from '../ui/fields';
import { count, otherThan, percent, upTo } from '../ui/words';
import { sideName } from './names';
import type { NotationName } from './notation';
import { numberOf, pliesBefore } from './place';

/** An analysis as it stands. */
export interface Progress extends Analysis {
  readonly isDone?: boolean;
  readonly fault?: string;
}

const LINES = 3;
// A page that is left open should not keep a core busy for ever.
const MAX_MS = 60_000;
const NOTHING: Progress = { depth: 0, lines: [] };
// The lead, in hundredths of a pawn, that fills about three quarters of the gauge.
const CLEAR_LEAD = 270;

/** Analyses a position for as long as it is given. What it returns is never of another. */
export function useAnalysis(game: Game | undefined, notation: NotationName): Progress {
  const [latest, setLatest] = useState<{ game: Game; progress: Progress }>();
  useLayoutEffect(() => {
    if (!game) return undefined;
    const stopper = new AbortController();
    let isOver = false;
    const show = (progress: Progress): void => {
      if (!stopper.signal.aborted && !isOver) setLatest({ game, progress });
      // The reports and the result come by different channels, so a report may be the later.
      isOver ||= progress.isDone === true;
    };
    analyse(game, { notation, lines: LINES, timeMs: MAX_MS }, stopper.signal, show).then(
      (analysis) => show({ ...analysis, isDone: true }),
      (error) => show({ ...NOTHING, isDone: true, fault: `The analysis has failed. ${messageOf(error)}` }),
    );
    return () => stopper.abort();
  }, [game, notation]);
  return game && latest?.game === game ? latest.progress : NOTHING;
}

interface AnalysisPanelProps {
  readonly game: Game;
  readonly progress: Progress;
  /** Without it, no move may be made now. */
  readonly onMove?: (move: Move) => void;
}

/** The evaluation and the best lines. Pressing a line plays its first move. */
export function AnalysisPanel({ game, progress, onMove }: AnalysisPanelProps): ReactNode {
  const { depth, lines, isDone, fault } = progress;
  const best = lines.at(0)?.score;
  const first = pliesBefore(game);
  const numbered = (text: string, index: number): string =>
    index === 0 || (first + index) % 2 === 0 ? `${numberOf(first + index)} ${text}` : text;
  if (fault) return <Fault>{fault}</Fault>;
  return (
    <div className="analysis" role="group" aria-label="Best lines" aria-busy={!isDone && !game.outcome()}>
      <p className="spread muted">
        <span className="verdict">
          {best ? verdictOf(game, best) : game.outcome() ? 'No moves follow.' : 'Thinking…'}
        </span>
        {best && <span className="depth">Depth {depth}</span>}
      </p>
      <div className="gauge side black" data-called={sideName(game.variant, 'black')}>
        <span
          className="side white"
          data-called={sideName(game.variant, 'white')}
          style={{ width: percent(shareOf(game, best)) }}
        />
      </div>
      {/* The rows stay while a search starts, so that nothing below them jumps and the focus is kept. */}
      {upTo(LINES).map((index) => {
        const one = lines.at(index);
        return (
          <button
            key={index}
            type="button"
            aria-label={one ? undefined : 'No line'}
            aria-disabled={!one || !onMove}
            onClick={() => one && onMove?.(one.move)}
          >
            <b>{one && formatScore(one.score, game.turn)}</b> <span>{one?.line.map(numbered).join(' ')}</span>
          </button>
        );
      })}
    </div>
  );
}

/** A score of the side to move, as it stands for the first mover: `+0.35`, `−1.20`, `#3` or `#−2`. */
export function formatScore({ centipawns, winIn }: Score, turn: Color): string {
  const value = (turn === 'white' ? 1 : -1) * (winIn ?? centipawns);
  if (winIn !== undefined) return `#${value < 0 ? '−' : ''}${Math.abs(value)}`;
  return `${value < 0 ? '−' : value > 0 ? '+' : ''}${(Math.abs(value) / 100).toFixed(2)}`;
}

function verdictOf({ variant, turn }: Game, { centipawns, winIn }: Score): string {
  const value = winIn ?? centipawns;
  const leader = sideName(variant, value > 0 ? turn : otherThan(turn));
  if (winIn !== undefined) return `${leader} wins in ${count(Math.abs(winIn), 'move')}.`;
  return value === 0 ? 'The game is even.' : `${leader} leads by ${(Math.abs(value) / 100).toFixed(2)}.`;
}

/** How much of the gauge is the first mover's. */
function shareOf(game: Game, score: Score | undefined): number {
  const winner = game.outcome()?.winner;
  if (!score) return winner ? Number(winner === 'white') : 0.5;
  const own = score.winIn === undefined ? 1 / (1 + Math.exp(-score.centipawns / CLEAR_LEAD)) : Number(score.winIn > 0);
  return game.turn === 'white' ? own : 1 - own;
}
