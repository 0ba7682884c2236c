import { Game, placementOf, type Color, type FullDefinition, type Variant } from 'piecework';
import { useMemo, useState, type ReactNode } from 'react';
import { Board } from '../board/board';
import type { BoardPiece } from '../board/model';
import { pictureIn, pictureOf } from '../board/pictures';
import { announce } from '../state/messages';
import { Button } from '../ui/buttons';
import { Choices, type Choice } from '../ui/fields';
import { Icon } from '../ui/icon';
import { COLORS } from '../ui/words';
import { mirrored, readPlacement, withPlacement, type Placement } from './placement';
import { edit } from './state';

const WALL = '*';
const ERASER = '';

/** A draft's piece, drawn as in the last sound variant if that has it. */
export function draftPicture(sound: Variant | undefined, letter: string, color: Color): string {
  const piece = sound?.definition.pieces[letter.slice(-1)];
  return sound && piece && (letter.length === 1 || piece.promoted)
    ? pictureIn(sound, letter, color)
    : pictureOf({ letter, color });
}

function labelOf(pieces: FullDefinition['pieces'], letter: string, color: Color): string {
  return `${color} ${pieces[letter]?.name ?? letter.toUpperCase()}`;
}

/** The start position, with a palette of pieces to put on it. */
export function SetupBoard(props: { draft: FullDefinition; sound: Variant | undefined; locked: boolean }): ReactNode {
  const { draft, sound } = props;
  const { size, start } = draft;
  const variant = String(sound?.definition.size) === String(size) ? sound : undefined;
  // This editor writes only plain rectangles. Any other shape is shown as the library reads it.
  const { hexagons, holes, files } = variant?.definition.shape ?? {};
  const shaped = (hexagons ?? holes ?? files) ? variant : undefined;
  const locked = props.locked || shaped !== undefined;
  const placement = useMemo(
    () => (shaped ? placementOf(new Game(shaped)) : readPlacement(start, size)),
    [shaped, start, size],
  );
  const pieces = useMemo(() => {
    const placed = [...placement].map(([square, symbol]): [string, BoardPiece] => {
      const [letter, color] = [
        symbol.toLowerCase().replace('~', ''),
        /[A-Z]/.test(symbol) ? 'white' : 'black',
      ] as const;
      return [
        square,
        {
          picture: draftPicture(sound, letter, color),
          label: symbol === WALL ? 'wall' : labelOf(draft.pieces, letter, color),
          movable: !locked,
        },
      ];
    });
    return new Map(placed);
  }, [placement, sound, draft.pieces, locked]);
  const palette = COLORS.flatMap((color) =>
    Object.keys(draft.pieces).map((letter): Choice<string> => [
      color === 'white' ? letter.toUpperCase() : letter,
      labelOf(draft.pieces, letter, color),
      <img key={letter} src={draftPicture(sound, letter, color)} alt="" />,
    ]),
  );
  const tools: Choice<string>[] = [
    ...palette,
    [WALL, 'wall', <Icon key="wall" name="wall" />],
    [ERASER, 'eraser', <Icon key="erase" name="erase" />],
  ];
  const [chosen, choose] = useState<string>();
  const [brush, brushName] = tools.find(([symbol]) => symbol === chosen) ?? tools[0];

  const replace = (next: Placement): void => {
    if (!locked) edit({ start: withPlacement(start, next, size) });
  };
  const put = (...changes: (readonly [square: string, symbol: string])[]): void =>
    replace(new Map([...new Map([...placement, ...changes])].filter(([, symbol]) => symbol !== ERASER)));
  const pick = (square: string): void => {
    const empties = brush === ERASER || placement.get(square) === brush;
    put([square, empties ? ERASER : brush]);
    announce(`${square}: ${empties ? 'empty' : brushName}`);
  };

  return (
    <>
      <Board
        {...(variant ? { variant } : { size })}
        pieces={pieces}
        onPick={pick}
        onDrop={(from, to) => put([from, ERASER], ...(to ? [[to, placement.get(from) ?? ERASER] as const] : []))}
      />
      <fieldset className="card palette" disabled={locked}>
        <Choices
          label="Choose a piece, then click squares. Drag a piece to move it, or off the board."
          value={brush}
          options={tools}
          onChange={choose}
        />
        <div className="row">
          <Button onClick={() => replace(mirrored(placement, size[1]))}>Mirror white to black</Button>
          <Button onClick={() => replace(new Map())}>Empty the board</Button>
        </div>
      </fieldset>
    </>
  );
}
