import { WALL } from '../compile/codes.js';
import { makeMove } from '../engine/make.js';
import type { State } from '../engine/state.js';
import { splitCounters } from '../notation/fen.js';
import type { Move } from '../notation/move.js';
import { checkWhole } from '../util/check.js';
import { borrowState, checkGame, Game, playTurn, turnsOf, type MoveInput } from './game.js';

// What an app shows or stores of a game. They are functions, so that a bundler can drop them.

/** A move that was played, with its SAN and the positions around it. */
export interface PlayedMove extends Move {
  readonly san: string;
  /** The FEN before the move. */
  readonly before: string;
  /** The FEN after it. */
  readonly after: string;
}

/**
 * For each square whose piece can move, the squares that it can go to: what a board component shows and allows. Pieces
 * from the hand stand under keys such as `N@`. A turn of several steps counts by its `from` and `to`.
 */
export function destinationMap(game: Game): Map<string, string[]> {
  const map = new Map<string, Set<string>>();
  for (const { from, to, piece } of checkGame(game).moves()) {
    if (from === undefined && piece === '') continue;
    const key = from ?? `${piece.toUpperCase()}@`;
    map.set(key, (map.get(key) ?? new Set<string>()).add(to));
  }
  return new Map(Array.from(map, ([key, squares]) => [key, [...squares]]));
}

/**
 * What FEN writes on each square that is not empty: `P`, `+p`, `Q~`, or `*` for a wall. With a legal move, it is the board
 * after that move, or after its first few `steps`, for showing a turn in the making. The game stays as it was.
 */
export function placementOf(game: Game, move?: MoveInput, steps?: number): Map<string, string> {
  const state = borrowState(game);
  if (move === undefined) return symbolsOn(state);
  const length = game.play(move).steps?.length ?? 1;
  const turn = turnsOf(game)[turnsOf(game).length - 1];
  game.undo();
  const actions = checkWhole('steps', steps ?? length, 0, length) === length ? turn : turn.slice(0, steps);
  for (const action of actions) makeMove(state, action);
  const placement = symbolsOn(state);
  for (let left = actions.length; left > 0; left--) state.undo();
  return placement;
}

function symbolsOn({ board, tables: { geometry, kinds } }: State): Map<string, string> {
  const symbols = new Map<string, string>();
  for (const square of geometry.squares) {
    const symbol = board[square] === WALL ? '*' : kinds[board[square]]?.symbol;
    if (symbol) symbols.set(geometry.names[square], symbol);
  }
  return symbols;
}

/** The moves played so far, each with its SAN and the FEN before and after it. */
export function detailedHistory(game: Game): PlayedMove[] {
  const sans = checkGame(game).sanHistory();
  let after = game.startFen();
  const copy = new Game(game.variant, after, { strict: false });
  return turnsOf(game).map((turn, ply) => {
    const before = after;
    const move = playTurn(copy, turn);
    after = copy.fen();
    return { ...move, san: sans[ply], before, after };
  });
}

const FNV_OFFSET = 0xcbf29ce484222325n;
const FNV_PRIME = 0x100000001b3n;

/**
 * Sixteen hexadecimal digits that stand for the position, however it was reached: the 64-bit FNV-1a hash of its FEN
 * without the two counters. It owes nothing to the engine's own keys, so it is safe to store.
 */
export function positionHash(game: Game): string {
  const [position] = splitCounters(checkGame(game).fen());
  let hash = FNV_OFFSET;
  for (let at = 0; at < position.length; at++) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(position.charCodeAt(at))) * FNV_PRIME);
  }
  return hash.toString(16).padStart(16, '0');
}
