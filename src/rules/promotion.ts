import { hops } from '../movement/movement.js';
import { codeOf, forSide, SIDES, typeOf } from './codes.js';
import type { Layout } from './layout.js';
import { usableLength } from './paths.js';

/** What a piece may become by moving. */
export interface Promotion {
  /** Where it happens, by square. */
  readonly region: Uint8Array;
  /** The codes that it may become. */
  readonly choices: readonly number[];
  readonly forced: boolean;
}

/** The promotion rules of all pieces, by code. */
export interface Promotions {
  readonly byChoice: readonly (Promotion | undefined)[];
  /** How many of a piece close it as a choice. */
  readonly limits: readonly number[];
  /** By square, where a piece may not be left because it could never move again. */
  readonly deadEnds: readonly (Uint8Array | undefined)[];
}

/** Compiles promotion, and the dead ends that force it. */
export function compilePromotions(layout: Layout): Promotions {
  const { definition, geometry, codes, kinds, codeCount } = layout;
  const { promotion, noDeadEnds } = definition;
  const bySide = SIDES.map((side): Promotion => ({
    region: geometry.mask(promotion?.region ?? `*${geometry.height}`, side),
    choices: [...forSide(promotion?.choices ?? '', side)].map((letter) => codeOf(typeOf(codes.get(letter) ?? 0), side)),
    forced: promotion?.forced ?? true,
  }));
  const byCode = <T>(value: (code: number) => T, otherwise: T): T[] =>
    Array.from({ length: codeCount }, (_, code) => (kinds[code] ? value(code) : otherwise));
  const promotes = (code: number): boolean => {
    const { pawn, letter, side } = kinds[code];
    if (!promotion) return false;
    return promotion.pieces === undefined ? pawn : forSide(promotion.pieces, side).includes(letter);
  };
  return {
    byChoice: byCode((code) => (promotes(code) ? bySide[kinds[code].side] : undefined), undefined),
    limits: byCode((code) => promotion?.limits?.[kinds[code].letter] ?? Infinity, Infinity),
    deadEnds: byCode((code) => (noDeadEnds ? deadEndsOf(layout, code) : undefined), undefined),
  };
}

function deadEndsOf({ geometry, paths }: Layout, code: number): Uint8Array {
  const dead = new Uint8Array(geometry.area);
  for (const square of geometry.squares) {
    // A hopper's first stop can only hold its hurdle.
    dead[square] = Number(paths[code].every((path) => usableLength(path, square, geometry) <= Number(hops(path.leap))));
  }
  return dead;
}

/** Whether the promotion rules have a say in a move. */
export function affectsMove({ byChoice, deadEnds }: Promotions, code: number, _from: number, to: number): boolean {
  return byChoice[code]?.region[to] === 1 || deadEnds[code]?.[to] === 1;
}
