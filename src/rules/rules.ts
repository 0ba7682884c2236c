import { castlingSteps, compileCastling, type Castling } from './castling.js';
import type { FullDefinition } from './definition.js';
import { compileEnPassant, type EnPassant } from './en-passant.js';
import type { Geometry } from './geometry.js';
import { makeKeys } from './keys.js';
import { flagPieces, layOut, type Layout } from './layout.js';
import { compileMaterial, type Material } from './material.js';
import { compileMoveTable, type MoveTable } from './move-table.js';
import type { PieceKind } from './pieces.js';
import { affectsMove, compilePromotions, type Promotions } from './promotion.js';
import { compileThreatTable, type ThreatTable } from './threat-table.js';

/**
 * A variant, compiled. A mechanism that it lacks is `undefined`. Every variant has the same fields in the same
 * order, so that the engine's code stays specialised however many variants a process plays.
 */
export interface Rules {
  readonly definition: FullDefinition;
  readonly layout: Layout;
  readonly geometry: Geometry;
  /** The pieces by code. */
  readonly kinds: readonly PieceKind[];
  /** By code, 1 for royal pieces and for pawns. */
  readonly royals: Uint8Array;
  readonly pawns: Uint8Array;
  readonly moveTable: MoveTable;
  readonly threatTable: ThreatTable;
  /** Two halves of a hash key, by `code * area + square`. */
  readonly keys: Int32Array;
  /** The most moves that one piece can have, for sizing move lists. */
  readonly mostMoves: number;
  readonly promotions: Promotions;
  readonly castling: Castling | undefined;
  readonly enPassant: EnPassant | undefined;
  readonly material: Material | undefined;
}

/** Compiles a sound definition into tables. */
export function compileRules(definition: FullDefinition): Rules {
  const layout = layOut(definition);
  const { geometry, kinds, codeCount } = layout;
  const promotions = compilePromotions(layout);
  const castling = compileCastling(layout);
  const moveTable = compileMoveTable(layout, (code, from, to) => affectsMove(promotions, code, from, to));
  const mostChoices = Math.max(0, ...promotions.byChoice.map((promotion) => promotion?.choices.length ?? 0));
  return {
    definition,
    layout,
    geometry,
    kinds,
    royals: flagPieces(layout, ({ royal }) => royal),
    pawns: flagPieces(layout, ({ pawn }) => pawn),
    moveTable,
    threatTable: compileThreatTable(layout, layout.paths, castlingSteps(castling)),
    keys: makeKeys(codeCount * geometry.area),
    mostMoves: (moveTable.mostTargets + 2) * (mostChoices + 2),
    promotions,
    castling,
    enPassant: compileEnPassant(layout),
    material: compileMaterial(layout, promotions),
  };
}
