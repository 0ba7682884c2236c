import { NOWHERE } from '../rules/codes.js';
import { enlarged } from '../rules/int-list.js';
import { addCastling } from './castling.js';
import { addEnPassant, preferEnPassant } from './en-passant.js';
import { isSafe, keepMoves } from './legality.js';
import { addPieceMoves } from './piece-moves.js';
import { CHECK, endSurvey, survey } from './safety.js';
import type { State } from './state.js';

/** Writes the legal moves into `state.moves` from `start`, and returns where they end. */
export function generateMoves(state: State, start: number): number {
  return generate(state, state.royals[state.side], start);
}

/** Like `generateMoves`, but with every move that the pieces could make, whatever comes of it. */
export function generateCandidates(state: State, start: number): number {
  return generate(state, NOWHERE, start);
}

function generate(state: State, royal: number, start: number): number {
  const { castling, enPassant, mostMoves } = state.rules;
  const needed = start + (state.pieceCount(state.side) + 1) * mostMoves;
  if (needed > state.moves.length) state.moves = enlarged(state.moves, needed);

  const guarded = royal !== NOWHERE;
  const findings = guarded ? survey(state, royal) : 0;
  let count = addPieceMoves(state, findings, start);
  if (castling !== undefined && ((state.castling >> (2 * state.side)) & 3) !== 0) {
    count = addCastling(state, castling, guarded, (findings & CHECK) !== 0, count);
  }
  endSurvey(state);

  if (enPassant !== undefined && state.passant !== 0) {
    const first = count;
    count = addEnPassant(state, enPassant, first);
    if (guarded) count = keepMoves(state, first, count, isSafe);
    if (enPassant.overlaps) count = preferEnPassant(state, start, first, count);
  }
  return count;
}
