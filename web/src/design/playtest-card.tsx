import { toVariantJson, type FullDefinition, type Variant } from 'piecework';
import { pieceValues, summarizePlaytest, type PlaytestGame } from 'piecework/opponent';
import { useMemo, type ReactNode } from 'react';
import { useValue } from '../state/value';
import { Button } from '../ui/buttons';
import { Card } from '../ui/panels';
import { capitalise, count, otherThan, percent, upTo } from '../ui/words';
import { nameOf, sideOf } from './form';
import { running } from './run-playtest';
import { design } from './state';

type Bar = readonly [label: string, amount: number, words?: string];

const LENGTH_BARS = 6;

/** The progress and the results of the latest playtest, if there has been one. */
export function PlaytestCard({ variant }: { variant: Variant | undefined }): ReactNode {
  const { draft, playtest } = useValue(design);
  const { file, planned, games } = playtest ?? { file: '', planned: 0, games: [] };
  const test = useValue(running);
  const isOwn = test?.key === design.current.key;
  const isCurrent = variant !== undefined && toVariantJson(variant) === file;
  const values = useMemo(
    () =>
      isCurrent
        ? Object.entries(pieceValues(variant)).map(([letter, value]): Bar => [
            nameOf(variant.definition, letter),
            value,
            (value / 100).toFixed(1),
          ])
        : [],
    [variant, isCurrent],
  );
  if (!test && games.length === 0) return null;
  return (
    <Card title="Playtest" className="playtest">
      {test && (
        <div className="row">
          {isOwn && <progress aria-label="Games played" max={planned} value={games.length} />}
          <span>{isOwn ? `${games.length} of ${planned}` : `“${test.title}” is being playtested.`}</span>
          <Button onClick={test.stop}>Stop</Button>
        </div>
      )}
      {games.length > 0 && !isCurrent && <p className="muted">The design has changed since these games.</p>}
      {games.length > 0 && <Results draft={draft} games={games} values={values} />}
    </Card>
  );
}

function Results(props: { draft: FullDefinition; games: readonly PlaytestGame[]; values: readonly Bar[] }): ReactNode {
  const { draft, games, values } = props;
  const { wins, draws, losses, score, interval, plies, endings } = summarizePlaytest(games);
  const first = games[0].firstMover;
  const shares = [
    [first, wins, `${capitalise(sideOf(draft, first))} wins`],
    ['draw', draws, 'Draws'],
    [otherThan(first), losses, `${capitalise(sideOf(draft, otherThan(first)))} wins`],
  ] as const;
  const favoured = interval[0] > 0.5 ? first : interval[1] < 0.5 ? otherThan(first) : undefined;
  const span = 10 * Math.ceil((plies.longest + 1) / (10 * LENGTH_BARS));
  const lengths = upTo(Math.floor(plies.longest / span) + 1).map((bar): Bar => [
    `${bar * span}–${(bar + 1) * span - 1}`,
    games.filter(({ moves }) => Math.floor(moves.length / span) === bar).length,
  ]);
  return (
    <>
      <div className="shares" aria-hidden="true">
        {shares.map(([side, number]) => (
          <span key={side} className={side} style={{ flexGrow: number }} />
        ))}
      </div>
      <p className="spread">
        {shares.map(([side, number, label]) => (
          <span key={side}>
            {label} <b>{number}</b>
          </span>
        ))}
      </p>
      <p>
        <b>
          {favoured
            ? `The game favours ${sideOf(draft, favoured)}.`
            : 'These games are too few or too even to show an advantage.'}
        </b>{' '}
        In {count(games.length, 'game')}, {sideOf(draft, first)} scores {percent(score)}, with a 95% interval of{' '}
        {percent(interval[0])} to {percent(interval[1])}.
      </p>
      <div className="charts">
        <Bars
          title="How games ended"
          bars={endings.map(({ reason, games: number }) => [reason.replaceAll('-', ' '), number])}
        />
        <Bars title={`Length in plies (median ${plies.median})`} bars={lengths} />
        {values.length > 0 && <Bars title="Piece values, in chess pawns" bars={values} />}
      </div>
    </>
  );
}

function Bars({ title, bars }: { title: string; bars: readonly Bar[] }): ReactNode {
  const most = Math.max(1, ...bars.map(([, amount]) => amount));
  return (
    <table className="bars">
      <caption>{title}</caption>
      <tbody>
        {bars.map(([label, amount, words], index) => (
          <tr key={index}>
            <th scope="row">{capitalise(label)}</th>
            <td>
              <span style={{ width: percent((0.8 * amount) / most) }} /> {words ?? amount}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
