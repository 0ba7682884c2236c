import { memo, useContext, useMemo, type ReactNode, type RefObject } from 'react';
import { Chessboard, ChessboardProvider, type ChessboardOptions } from 'react-chessboard';
import { SlotsContext, type BoardPiece } from './model';
import { PIECE_TYPES, pieceTypeOf, sourceOf } from './pictures';

/** What the pointer can do on a board. A drag's source is a square, or the `source` of a `Spare`. */
export interface Gestures {
  readonly onPick: (square: string) => void;
  readonly onDrag?: (source: string) => void;
  /** Off the board, there is no target. */
  readonly onDrop?: (source: string, target: string | undefined) => void;
}

interface SurfaceProps {
  readonly width: number;
  readonly height: number;
  readonly flipped: boolean;
  readonly pieces: ReadonlyMap<string, BoardPiece>;
  /** A reference, because react-chessboard holds on to the handlers that it had when a drag began. */
  readonly gestures: RefObject<Gestures>;
}

const LIGHT = { backgroundColor: 'var(--light-square)' };
const DARK = { backgroundColor: 'var(--dark-square)' };
const SQUARES = <Chessboard />;
// A finger wobbles this far in a tap.
const TAP_PIXELS = 5;

/** The squares and pieces, by react-chessboard. It renders every square each time, so it is given only what it must have. */
export const Surface = memo(function Surface({ width, height, flipped, pieces, gestures }: SurfaceProps): ReactNode {
  const position = useMemo(
    () => Object.fromEntries([...pieces].map(([square, { picture }]) => [square, { pieceType: pieceTypeOf(picture) }])),
    [pieces],
  );
  // It starts from a light square at the top left, where we want a dark a1.
  const startsLight = (flipped ? width : height) % 2 === 0;
  const options: ChessboardOptions = {
    position,
    pieces: PIECE_TYPES,
    chessboardColumns: width,
    chessboardRows: height,
    boardOrientation: flipped ? 'black' : 'white',
    boardStyle: { gridTemplateColumns: `repeat(${width}, minmax(0, 1fr))` },
    lightSquareStyle: startsLight ? LIGHT : DARK,
    darkSquareStyle: startsLight ? DARK : LIGHT,
    dropSquareStyle: { boxShadow: 'inset 0 0 0 3px #14551e99' },
    showNotation: false,
    showAnimations: false,
    allowDrawingArrows: false,
    dragActivationDistance: TAP_PIXELS,
    canDragPiece: ({ isSparePiece, square }) => isSparePiece || pieces.get(square ?? '')?.movable === true,
    onSquareClick: ({ square }) => gestures.current.onPick(square),
    onPieceDrag: ({ square, piece }) => gestures.current.onDrag?.(square ?? sourceOf(piece.pieceType)),
    onPieceDrop: ({ sourceSquare, targetSquare }) => {
      gestures.current.onDrop?.(sourceOf(sourceSquare), targetSquare ?? undefined);
      return false;
    },
  };
  return (
    <ChessboardProvider options={options}>
      <Slots />
    </ChessboardProvider>
  );
});

function Slots(): ReactNode {
  const { above, below, frame } = useContext(SlotsContext);
  return (
    <>
      {above}
      {frame?.(SQUARES)}
      {below}
    </>
  );
}
