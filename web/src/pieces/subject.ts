import { destinations, squareName, type Coord, type Movement, type Size } from 'piecework';
import type { Naming } from '../board/model';

/** The board on which a piece is tried. Squares are counted from its lower left, whatever the piece's own frame. */
export interface Scene {
  readonly size: Size;
  readonly at: Coord;
  /** The other pieces, by square name. */
  readonly others: Readonly<Record<string, 'friend' | 'enemy'>>;
  readonly hasMoved: boolean;
  readonly health: number;
}

/** One piece, made for a scene. */
export interface Actor {
  /** The code that made it. */
  readonly code: string;
  readonly targets: readonly Coord[];
  /** Makes one of its moves, and tells where it ended up and what was called and said on the way. */
  readonly go: (to: Coord) => { readonly at: Coord; readonly lines: readonly string[]; readonly health?: number };
}

/** A kind of piece that can be tried. */
export interface Subject {
  readonly name: string;
  readonly movement: Movement;
  readonly picture: string;
  readonly act: (scene: Scene) => Actor;
  /** How its family writes squares, if not as in chess. */
  readonly naming?: Naming;
  /** A sentence about its family's board. */
  readonly frame?: string;
  readonly fixedSize?: Size;
  /** The smallest board on which it can go every way from the middle. */
  readonly room?: number;
}

/** Where a Movement can go in a scene. */
export function targetsIn({ size, at, others, hasMoved }: Scene, movement: Movement): Coord[] {
  return destinations(movement, {
    from: at,
    size,
    firstMove: !hasMoved,
    occupant: (x, y) => others[squareName([x, y])],
  });
}
