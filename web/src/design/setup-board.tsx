import type { Color, FullDefinition } from 'piecework';
import { useMemo, useState, type ReactNode } from 'react';
import { Board } from '../board/board';
import type { BoardPiece } from '../board/model';
import { announce } from '../state/messages';
import { Button } from '../ui/buttons';
import { Choices, type Choice } from '../ui/fields';
import { Icon } from '../ui/icon';
import { COLORS } from '../ui/words';
import { pictureFor, useForm } from './context';
import { setValue } from './edits';
import { nameOf, sideOf } from './form';
import { cellsOf, readPlacement, withFirstField, writePlacement, type Outline, type Placement } from './placement';
import { armiesAsSetOut, mirrored, outlineOf } from './reshape';
import { edit } from './state';
import { isSame, type Work } from './work';

const WALL = '*';
const ERASER = '';

function labelOf(draft: FullDefinition, letter: string, color: Color): string {
  return letter === WALL ? 'wall' : `${sideOf(draft, color)} ${nameOf(draft, letter)}`;
}

/** The draft's board and pieces. While its shape is faulty, they are those that it last had. */
function shownIn(work: Work): { placement: Placement; board: Outline } {
  const { draft } = work;
  const earlier = cellsOf(draft) ? undefined : armiesAsSetOut(work);
  if (earlier && cellsOf(earlier.board)) return earlier;
  const board = cellsOf(draft) ? outlineOf(draft) : { size: draft.size };
  return { placement: readPlacement(draft.start, board), board };
}

/** The start position, with a palette of pieces to put on it. */
export function SetupBoard({ work, isLocked }: { work: Work; isLocked: boolean }): ReactNode {
  const { draft, sound } = useForm();
  const isFixed = isLocked || !cellsOf(draft);
  const { placement, board, pieces } = useMemo(() => {
    const shown = shownIn(work);
    const placed = [...shown.placement].map(([square, symbol]): [string, BoardPiece] => {
      const letter = symbol.toLowerCase().replace('~', '');
      const color = /[A-Z]/.test(symbol) ? 'white' : 'black';
      const picture = pictureFor({ draft: work.draft, sound }, letter, color);
      return [
        square,
        { picture, label: labelOf(work.draft, letter, color), movable: !isFixed, promoted: symbol.endsWith('~') },
      ];
    });
    return { ...shown, pieces: new Map(placed) };
  }, [work, sound, isFixed]);

  const letters = Object.entries(draft.pieces).flatMap(([letter, { promoted }]) =>
    promoted ? [letter, `+${letter}`] : [letter],
  );
  const tools: Choice<string>[] = [
    ...COLORS.flatMap((color) =>
      letters.map((letter): Choice<string> => [
        color === 'white' ? letter.toUpperCase() : letter,
        labelOf(draft, letter, color),
        <img key={letter} src={pictureFor({ draft, sound }, letter, color)} alt="" />,
      ]),
    ),
    [WALL, 'wall', <Icon key="wall" name="wall" />],
    [ERASER, 'eraser', <Icon key="erase" name="erase" />],
  ];
  const [chosen, choose] = useState<string>();
  const [brush, brushName] = tools.find(([symbol]) => symbol === chosen) ?? tools[0];

  const replace = (next: Placement): void =>
    edit((latest) => setValue(latest, 'start', withFirstField(latest.draft.start, writePlacement(next, board))));
  const put = (...changes: (readonly [square: string, symbol: string])[]): void =>
    replace(new Map([...new Map([...placement, ...changes])].filter(([, symbol]) => symbol !== ERASER)));
  const pick = (square: string): void => {
    if (isFixed) return;
    const empties = brush === ERASER || placement.get(square) === brush;
    put([square, empties ? ERASER : brush]);
    announce(`${square}: ${empties ? 'empty' : brushName}`);
  };

  return (
    <>
      <Board
        {...(sound && isSame(outlineOf(sound.definition), board) ? { variant: sound } : board)}
        pieces={pieces}
        onPick={pick}
        onDrop={(from, to) => put([from, ERASER], ...(to ? [[to, placement.get(from) ?? ERASER] as const] : []))}
      />
      <fieldset className="card palette" disabled={isFixed}>
        <Choices
          label="Choose a piece, then click squares. Drag a piece to move it, or off the board."
          value={brush}
          options={tools}
          onChange={choose}
        />
        <div className="row">
          <Button onClick={() => replace(mirrored(placement, board))}>
            Mirror {sideOf(draft, 'white')} to {sideOf(draft, 'black')}
          </Button>
          <Button onClick={() => replace(new Map())}>Empty the board</Button>
        </div>
      </fieldset>
    </>
  );
}
