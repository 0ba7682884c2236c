import type { Color, Game, Move } from 'piecework';
import { useLayoutEffect, useMemo, useState, type ReactNode } from 'react';
import { Board } from '../board/board';
import { marksOn, type Arrow, type Mark, type Naming } from '../board/model';
import { pictureIn } from '../board/pictures';
import { ownerOf, piecesFor } from '../board/symbols';
import { toggled, useLatest } from '../board/use-gestures';
import { Button } from '../ui/buttons';
import { Dialog } from '../ui/panels';
import { PlayerBar, type Player } from './player-bar';
import { heldLetter, offersOf, stepsOf, targetsOf, type Choice, type Turn } from './turn';
import type { Mover, Premove } from './use-mover';

interface GameBoardProps {
  readonly mover: Mover;
  readonly last: Move | undefined;
  readonly flipped: boolean;
  readonly naming: Naming | undefined;
  readonly players: Readonly<Record<Color, Player>>;
  readonly arrows: readonly Arrow[];
  /** What people have drawn on this position. A click that does nothing else rubs it out. */
  readonly drawn: readonly Arrow[];
  readonly onDraw: (drawn: readonly Arrow[]) => void;
  /** Makes taps draw in this colour, for those who have no right button. */
  readonly pen: Arrow['color'] | undefined;
}

/** A game's board between its two players and their hands. */
export function GameBoard(props: GameBoardProps): ReactNode {
  const { mover, last, flipped, naming, players, arrows, drawn, onDraw, pen } = props;
  const { turn, premove } = mover;
  const side = pen ? undefined : mover.side;
  const { game, placement } = turn;
  const { variant } = game;
  const pieces = useMemo(
    () => piecesFor(variant, placement, (symbol) => side !== undefined && ownerOf(symbol) === side),
    [variant, placement, side],
  );
  const marks = useMemo(() => marksOf(turn, last, premove), [turn, last, premove]);
  const [stroke, setStroke] = useState<{ game: Game; from: string }>();
  const tail = pen && stroke?.game === game ? stroke.from : undefined;
  useEscape(() => {
    setStroke(undefined);
    mover.cancel();
  });

  const pick = (square: string): void => {
    if (pen) {
      if (tail) onDraw(toggled(drawn, { from: tail, to: square, color: pen }));
      return setStroke(tail ? undefined : { game, from: square });
    }
    const isIdle = !turn.source && !premove && !placement.has(square) && !targetsOf(turn).includes(square);
    if (isIdle && drawn.length > 0) onDraw([]);
    mover.pick(square);
  };
  const bar = (color: Color): ReactNode => (
    <PlayerBar color={color} player={players[color]} mover={mover}>
      {color === game.turn && <TurnButtons mover={mover} />}
    </PlayerBar>
  );
  return (
    <>
      <Board
        {...{ variant, pieces, flipped, naming, arrows, drawn, onDraw }}
        marks={tail ? marksOn('selected', [tail]) : marks}
        above={bar(flipped ? 'white' : 'black')}
        below={bar(flipped ? 'black' : 'white')}
        onPick={pick}
        onDrag={mover.select}
        onDrop={mover.drop}
      />
      {turn.choices && <Question choices={turn.choices} mover={mover} />}
    </>
  );
}

/** A move as arrows, one for each step. A step in which no piece moves is a ring. */
export function arrowsOf(move: Move, style: Pick<Arrow, 'color' | 'faint'>): Arrow[] {
  return stepsOf(move).flatMap(({ from, to }) => (to ? [{ from: from ?? to, to, ...style }] : []));
}

/** Escape works wherever the focus is, since a tap on a hand or a button takes that off the board. */
function useEscape(cancel: () => void): void {
  const latest = useLatest(cancel);
  useLayoutEffect(() => {
    const listener = ({ key }: KeyboardEvent): void => {
      if (key === 'Escape' && !document.querySelector('dialog[open]')) latest.current();
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [latest]);
}

function TurnButtons({ mover: { turn, choose, cancel } }: { mover: Mover }): ReactNode {
  const offers = useMemo(() => offersOf(turn), [turn]);
  const isBegun = turn.steps.length > 0;
  if (turn.choices || (offers.length === 0 && !isBegun)) return null;
  return (
    <div className="turn">
      {offers.map((offer) => (
        <Button key={offer.label} onClick={() => choose(offer)}>
          {offer.label}
        </Button>
      ))}
      {isBegun && <Button onClick={cancel}>Take back</Button>}
    </div>
  );
}

function Question({ choices, mover }: { choices: readonly Choice[]; mover: Mover }): ReactNode {
  const { variant, turn: color } = mover.turn.game;
  const promotes = choices.some((choice) => 'step' in choice && choice.step.promotion);
  const title = promotes ? 'Promote to' : choices[0].piece ? 'Place which piece?' : 'Which move?';
  // One question may follow another, and needs the focus anew.
  return (
    <Dialog key={mover.turn.steps.length} title={title} onClose={mover.cancel}>
      <div className="promotions">
        {choices.map((choice, index) => (
          <button key={index} type="button" onClick={() => mover.choose(choice)}>
            {choice.piece && <img src={pictureIn(variant, choice.piece, color)} alt="" />}
            {choice.label}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

function marksOf(turn: Turn, last: Move | undefined, premove: Premove | undefined): Mark[] {
  const { game, steps, source, placement, refusal } = turn;
  const squaresOf = (some: readonly Move[]): (string | undefined)[] => some.flatMap(({ from, to }) => [from, to]);
  const selected = source && !heldLetter(source) ? source : undefined;
  const isWaiting = selected !== undefined && steps.length === 0 && ownerOf(placement.get(selected)) !== game.turn;
  const threats = isWaiting ? game.movesOutOfTurn(selected).map((move) => stepsOf(move)[0].to) : [];
  const targets = targetsOf(turn);
  return [
    ...marksOn('last', squaresOf(steps.length > 0 || !last ? steps : stepsOf(last))),
    ...marksOn('selected', [selected]),
    ...marksOn('premove', [premove?.source, premove?.target]),
    ...marksOn('check', steps.length > 0 ? [] : game.squaresInCheck()),
    ...marksOn('blame', refusal?.squares ?? []),
    ...targets.map((square): Mark => ({ square, kind: placement.has(square) ? 'capture' : 'move' })),
    ...marksOn('threat', threats),
  ];
}
