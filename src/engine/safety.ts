import { belongsTo, EMPTY, WALL } from '../rules/codes.js';
import { OPEN } from '../rules/move-table.js';
import { MORE_RECORDS } from '../rules/threat-table.js';
import { applies, getsThrough } from './attacks.js';
import { toOf } from './move.js';
import type { State } from './state.js';

// One survey around the royal piece finds the few moves that could leave it in check, so that only those are tried.
// It lists the prowlers (the enemies that could attack the royal piece, or a square that it might go to) and marks
// the squares that matter.

/** Marks: the royal piece; a piece that alone blocks an attack; a square that would block or capture an attacker. */
const ROYAL = 1;
const PINNED = 2;
const ON_LINE = 4;
/** A mark for a square on a hopper's way to the royal piece, where arriving may do as much harm as leaving. */
const SCREEN = 8;

/** Findings: a check that only a capture or a block can answer; a check by a hopper; a hopper taking aim. */
const DIRECT_CHECK = 1;
const HOPPER_CHECK = 2;
const HOPPER_AIMS = 4;
/** The findings that mean check. */
export const CHECK = DIRECT_CHECK | HOPPER_CHECK;

/** Surveys the side to move's royal piece, and returns the findings. With none, unmarked pieces move freely. */
export function survey(state: State, royal: number): number {
  const { board, squares, prowlers, rules } = state;
  const { index } = rules.threatTable;
  const { differences, area } = rules.geometry;
  const enemy = state.side ^ 1;
  const target = area - 1 + royal;
  let count = 0;
  let findings = 0;
  mark(state, royal, ROYAL);
  for (let slot = enemy * area, end = state.ends[enemy]; slot < end; slot++) {
    const from = squares[slot];
    const entry = index[board[from] * differences + target - from];
    if (entry === 0) continue;
    prowlers[count++] = from;
    if (entry > 1) findings |= examine(state, entry >> 1, from, royal);
  }
  state.prowlerCount = count;
  return findings;
}

/** Follows an enemy's paths to the royal piece, marking those that one move could open or close. */
function examine(state: State, record: number, from: number, royal: number): number {
  const { board } = state;
  const table = state.rules.threatTable;
  const { records } = table;
  let findings = 0;
  for (let more = true; more;) {
    const header = records[record];
    const end = record + 2 + (header >> 3);
    let blockers = 0;
    let blocker = 0;
    for (let gate = record + 2; gate < end; gate++) {
      if (board[from + records[gate]] === EMPTY) continue;
      blockers++;
      blocker = from + records[gate];
    }
    let lineMark = 0;
    if ((header & 3) !== OPEN) {
      if (blockers <= 2) {
        lineMark = SCREEN;
        findings |= blockers === 1 && getsThrough(table, board, record, from, royal) ? HOPPER_CHECK : HOPPER_AIMS;
      }
    } else if (blockers === 0 || (blockers === 1 && belongsTo(board[blocker], state.side))) {
      if (applies(table, record, from, royal)) {
        lineMark = ON_LINE;
        mark(state, from, ON_LINE);
        if (blockers === 0) findings |= DIRECT_CHECK;
        else mark(state, blocker, PINNED);
      }
    }
    if (lineMark !== 0) for (let gate = record + 2; gate < end; gate++) mark(state, from + records[gate], lineMark);
    more = (header & MORE_RECORDS) !== 0;
    record = end;
  }
  return findings;
}

function mark(state: State, square: number, flag: number): void {
  if (state.marks[square] === 0) state.marked[state.markedCount++] = square;
  state.marks[square] |= flag;
}

/** Wipes the survey's marks. */
export function endSurvey(state: State): void {
  const { marks, marked } = state;
  for (let at = state.markedCount - 1; at >= 0; at--) marks[marked[at]] = 0;
  state.markedCount = 0;
}

/** Whether a prowler attacks a square. One that stands on `captured` has just been taken. */
export function isProwled(state: State, square: number, captured: number): boolean {
  const { board, prowlers } = state;
  const { threatTable, geometry } = state.rules;
  const { differences } = geometry;
  const target = geometry.area - 1 + square;
  for (let at = state.prowlerCount - 1; at >= 0; at--) {
    const from = prowlers[at];
    const record = threatTable.index[board[from] * differences + target - from] >> 1;
    if (record !== 0 && from !== captured && getsThrough(threatTable, board, record, from, square)) return true;
  }
  return false;
}

/** Keeps those of one piece's moves, from `start` to `end`, that leave the royal piece safe. Returns the new end. */
export function keepSafe(state: State, from: number, findings: number, start: number, end: number): number {
  const { board, marks, moves } = state;
  const own = marks[from];
  const code = board[from];
  let kept = start;
  board[from] = EMPTY;
  if ((own & ROYAL) !== 0) {
    for (let at = start; at < end; at++) {
      const move = moves[at];
      if (!isProwled(state, toOf(move), toOf(move))) moves[kept++] = move;
    }
  } else {
    const royal = state.royals[state.side];
    const bound = (findings & DIRECT_CHECK) !== 0 || (own & PINNED) !== 0;
    const doubtful = bound || (findings & HOPPER_CHECK) !== 0 || (own & SCREEN) !== 0;
    for (let at = start; at < end; at++) {
      const move = moves[at];
      const to = toOf(move);
      if (bound && (marks[to] & ON_LINE) === 0) continue;
      let safe = true;
      if (doubtful || (marks[to] & SCREEN) !== 0) {
        const captured = board[to];
        board[to] = WALL;
        safe = !isProwled(state, royal, to);
        board[to] = captured;
      }
      if (safe) moves[kept++] = move;
    }
  }
  board[from] = code;
  return kept;
}
