import { belongsTo, EMPTY, NOWHERE, sideOf, WHITE, type Side } from '../compile/codes.js';
import type { State } from '../engine/state.js';
import type { Activity } from './activity.js';
import { ranksAhead, type Pawns } from './pawns.js';
import type { Terms } from './terms.js';
import type { Weights } from './weights.js';

// A pawn that is more ranks than this from the royal piece neither shelters nor storms it.
const FAR = 4;

/** Scores how the pieces stand with the pawns. It reads what an `Activity` has just found. */
export class Structure {
  private readonly hasFilePawns: boolean;
  private readonly state: State;
  private readonly weights: Weights;
  private readonly activity: Activity;

  constructor(state: State, weights: Weights, activity: Activity) {
    this.state = state;
    this.weights = weights;
    this.activity = activity;
    this.hasFilePawns = weights.traits.some(({ isFilePawn }) => isFilePawn);
  }

  /** White's score less black's. */
  score(pawns: Pawns, terms: Terms): number {
    let score = this.weights.aggression === 0 ? 0 : this.shelter(0, pawns, terms) - this.shelter(1, pawns, terms);
    if (!this.hasFilePawns) return score;
    for (let at = 0; at < pawns.passed.length; at++) {
      const side = sideOf(this.state.board[pawns.passed[at]]);
      const worth = this.passed(pawns.passed[at], side, terms);
      score += side === WHITE ? worth : -worth | 0;
    }
    return score + pawns.score(terms) + this.posts(0, pawns, terms) - this.posts(1, pawns, terms);
  }

  /** Outposts, open files, and the colours of the squares. */
  private posts(side: Side, pawns: Pawns, terms: Terms): number {
    const { board, tables } = this.state;
    const { geometry } = tables;
    const { officers, officerEnds } = this.activity;
    const { traits } = this.weights;
    let score = 0;
    // A bit for each colour of square on which it has a rider that is bound to that colour.
    let colours = 0;
    for (let at = side * board.length; at < officerEnds[side]; at++) {
      const square = officers[at];
      const piece = traits[board[square]];
      const x = geometry.xOf(square);
      const file = pawns.files[pawns.fileOf(x, side)];
      if (piece.size === 'leaper' || piece.size === 'light') {
        const y = geometry.yOf(square);
        if (ranksTo(file, y, side) === 1) score += terms.behindPawn;
        if (piece.rides && ranksTo(file, y, side ^ 1) === 1) score += terms.blocksPawn;
        if (pawns.attacks[side * board.length + square] !== 0 && !pawns.canChase(x, y, side)) {
          if (2 * geometry.rowOf(square, side) + 2 >= geometry.height) score += terms.outpost;
        }
        if (!piece.isColourbound || !piece.rides) continue;
        colours |= 1 << ((x + y) & 1);
        score += terms.pawnOnColour * pawns.onColour[2 * side + ((x + y) & 1)];
      } else if (piece.ridesFiles && piece.size === 'heavy' && file === 0) {
        score += terms.halfOpenFile + (pawns.files[pawns.fileOf(x, side ^ 1)] === 0 ? terms.openFile : 0);
      }
    }
    return colours === 3 ? score + terms.pair : score;
  }

  private passed(square: number, side: Side, terms: Terms): number {
    const { board, royals } = this.state;
    const { promise, fronts, steps } = this.weights;
    const area = board.length;
    const next = fronts[3 * (side * area + square) + 1];
    if (next === NOWHERE) return 0;
    let score = terms.passed;
    if (board[next] === EMPTY)
      score += this.activity.isAttacked(next, side ^ 1) ? terms.unblockedPassed : terms.freePassed;
    if (this.activity.isAttacked(square, side)) score += terms.guardedPassed;
    if (royals[0] !== NOWHERE && royals[1] !== NOWHERE) {
      const own = terms.passedNearOwn * (3 - Math.min(5, steps[area - 1 + royals[side] - next]));
      const enemy = terms.passedNearEnemy * (3 - Math.min(5, steps[area - 1 + royals[side ^ 1] - next]));
      score += ((own + enemy) / 3) | 0;
    }
    // A passed pawn is worth something even when far from promoting.
    const worth = (score * (0.25 + promise[board[square] * area + square])) | 0;
    return worth + terms.anyPassed + (this.runsAway(square, side) ? terms.runaway : 0);
  }

  /** Whether the enemy has only its royal piece to stop a passed pawn, and that is too far off: the rule of the square. */
  private runsAway(square: number, side: Side): boolean {
    const { board, royals } = this.state;
    const { fronts, steps } = this.weights;
    const area = board.length;
    const enemy = side ^ 1;
    if (royals[enemy] === NOWHERE || this.activity.officerEnds[enemy] > enemy * area) return false;
    let moves = this.state.side === side ? 0 : 1;
    let last = square;
    for (let next; (next = fronts[3 * (side * area + last) + 1]) !== NOWHERE; last = next, moves++) {
      if (board[next] !== EMPTY) return false;
    }
    return steps[area - 1 + royals[enemy] - last] > moves;
  }

  /** The friends in front of the royal piece, the pawns on its files, and its right to castle. */
  private shelter(side: Side, pawns: Pawns, terms: Terms): number {
    const { board, royals, castling, tables } = this.state;
    const { fronts, traits } = this.weights;
    const royal = royals[side];
    if (royal === NOWHERE) return 0;
    let score = ((castling >> (2 * side)) & 3) === 0 ? 0 : terms.castlingRight;
    for (let at = 3 * (side * board.length + royal), end = at + 3; at < end; at++) {
      const code = fronts[at] === NOWHERE ? EMPTY : board[fronts[at]];
      if (belongsTo(code, side)) score += traits[code].size === 'small' ? terms.pawnShelter : terms.pieceShelter;
    }
    if (!this.hasFilePawns) return score;
    const y = tables.geometry.yOf(royal);
    const middle = Math.max(1, Math.min(tables.geometry.xOf(royal), tables.geometry.width - 2));
    for (let x = middle - 1; x <= middle + 1; x++) {
      const own = ranksTo(pawns.files[pawns.fileOf(x, side)], y, side);
      const enemy = ranksTo(pawns.files[pawns.fileOf(x, side ^ 1)], y, side);
      score += own === 0 ? terms.royalOpenFile : terms.shelterGap * Math.min(own - 1, FAR);
      if (enemy === 0) score += terms.royalEnemyFile;
      else if (enemy !== own + 1 || own === 0) score += terms.storm * Math.max(0, FAR + 1 - Math.max(enemy, 2));
    }
    return score;
  }
}

/** How far ahead of rank `y` the nearest of a file's pawns is, or 0 if none is. */
function ranksTo(file: number, y: number, side: Side): number {
  const ahead = file & ranksAhead(y, side);
  if (ahead === 0) return 0;
  return side === WHITE ? 31 - Math.clz32(ahead & -ahead) - y : y - 31 + Math.clz32(ahead);
}
