import { hops } from '../movement/movement.js';
import type { PieceKind } from '../compile/pieces.js';
import type { Tables } from '../compile/tables.js';
import { expectedMobilities, meanFor } from './mobility.js';
import { valueOf } from './values.js';

const LIGHT_FROM = 140;
const HEAVY_FROM = 450;
const QUEEN_FROM = 750;
// Pieces whose values are nearer than this count as an even trade.
const EVEN_TRADE = 1.25;
const MAX_TIER = 24;

/** Square roots are kept as whole numbers, in which this stands for 1. */
export const ROOT_UNIT = 16;

/** What sort of piece a Movement makes, as the evaluation tells them apart. */
export interface Traits {
  /** Its derived value, or 0 if it is royal. */
  readonly value: number;
  /** A leaper is worth as much as a light piece, but does not ride. */
  readonly size: 'royal' | 'small' | 'leaper' | 'light' | 'heavy' | 'queen';
  /** How much it adds to an attack, in pawns. */
  readonly force: number;
  /** Its place among the game's pieces by value, from 0. */
  readonly tier: number;
  /** The square root of its usual number of moves. */
  readonly usualMobility: number;
  readonly rides: boolean;
  readonly ridesFiles: boolean;
  readonly hops: boolean;
  readonly isLame: boolean;
  readonly isConfined: boolean;
  readonly isColourbound: boolean;
  /** Whether it is a pawn whose attacks nothing can block. */
  readonly isPawn: boolean;
  /** Whether it is such a pawn that keeps to its file, so that such pawns form a structure. */
  readonly isFilePawn: boolean;
}

/** By code, the traits of a variant's pieces. */
export function traitsOf(tables: Tables): Traits[] {
  const { layout } = tables;
  const mobilities = expectedMobilities(layout);
  const values = layout.pieces.map((piece) => (piece.royal ? 0 : valueOf(tables, piece, mobilities[piece.code])));
  const tiers: number[] = [];
  for (const value of values.toSorted((a, b) => a - b)) {
    if (value > EVEN_TRADE * (tiers.at(-1) ?? 0) && tiers.length < MAX_TIER) tiers.push(value);
  }
  const traits: Traits[] = [];
  layout.pieces.forEach((piece, at) => {
    const value = values[at];
    const ways = waysOf(tables, piece);
    traits[piece.code] = {
      value,
      size: sizeOf(piece, value, ways.rides),
      force: piece.pawn ? 0 : Math.round(value / 100),
      tier: piece.royal ? MAX_TIER : Math.max(0, tiers.filter((least) => least <= value).length - 1),
      usualMobility: (ROOT_UNIT * Math.sqrt(0.75 * meanFor(layout, piece, mobilities[piece.code]))) | 0,
      ...ways,
    };
  });
  return traits;
}

function sizeOf({ royal, pawn }: PieceKind, value: number, rides: boolean): Traits['size'] {
  if (royal) return 'royal';
  if (pawn || value < LIGHT_FROM) return 'small';
  if (value < HEAVY_FROM) return rides ? 'light' : 'leaper';
  return value < QUEEN_FROM ? 'heavy' : 'queen';
}

function waysOf(
  { layout, geometry }: Tables,
  piece: PieceKind,
): Omit<Traits, 'value' | 'size' | 'force' | 'tier' | 'usualMobility'> {
  const paths = layout.paths[piece.code].filter(({ leap }) => !leap.firstMove);
  const landings = paths.map(({ stops }) => stops.filter(({ lands }) => lands));
  const onSquares = !geometry.grid.shape.hexagons;
  const isAlongFile = ({ dx }: { dx: number }): boolean => dx === 0;
  const confined = paths.every(({ to }) => to && 2 * to.reduce((sum, one) => sum + one, 0) <= geometry.squares.length);
  const quiet = paths.filter(({ leap }) => leap.mode !== 'capture');
  const some = paths.length > 0;
  const attacks = layout.paths[piece.code].filter(({ leap }) => leap.mode !== 'move');
  const isPawn = piece.pawn && !piece.royal && attacks.every(({ stops }) => stops.length <= 1);
  return {
    rides: landings.some((stops) => stops.length > 2),
    ridesFiles: landings.some((stops) => stops.length > 2 && stops.every(isAlongFile)),
    hops: paths.some(({ leap }) => hops(leap)),
    isLame: some && !confined && paths.every(({ stops }) => !stops[0]?.lands),
    isConfined: some && confined,
    isColourbound: some && onSquares && !confined && landings.flat().every(({ dx, dy }) => (dx + dy) % 2 === 0),
    isPawn,
    isFilePawn: isPawn && onSquares && quiet.every(({ stops }) => stops.every(isAlongFile)),
  };
}
