import type { Coord } from '../../../grid/coord.js';
import type { GameElt } from '../game-elt.js';
import type { Horse } from '../horse.js';

/** Why a world refuses something. Later releases may add more. */
export type RefusalReason =
  'edge' | 'terrain' | 'occupied' | 'no-health' | 'no-horse' | 'ridden' | 'riding' | 'not-riding' | 'stale-plan';

/** Something that a world's rules forbid. */
export interface WorldRefusal {
  readonly reason: RefusalReason;
  /** A sentence for the player. */
  readonly message: string;
  /** The square that is in the way, if one is. */
  readonly at?: Coord;
}

/** What `world.on` can listen for, by name. */
export interface WorldEvents {
  moved: { readonly unit: GameElt; readonly from: Coord; readonly to: Coord; readonly gait: string };
  /** `health` is what is left. */
  fell: { readonly unit: GameElt; readonly at: Coord; readonly health: number };
  mounted: { readonly unit: GameElt; readonly horse: Horse };
  dismounted: { readonly unit: GameElt; readonly horse: Horse };
  refused: WorldRefusal & { readonly unit: GameElt };
}

/** The keys of `WorldEvents`. */
export const EVENT_NAMES: readonly (keyof WorldEvents)[] = ['moved', 'fell', 'mounted', 'dismounted', 'refused'];
