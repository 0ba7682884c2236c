import { attackersOf } from '../engine/attacks.js';
import { BLACK, COLORS, NOWHERE, WHITE } from '../compile/codes.js';
import type { FenFields } from '../compile/hooks.js';
import { readPlacement, writePlacement } from '../compile/placement.js';
import type { Tables } from '../compile/tables.js';
import { isThreatened } from '../engine/check.js';
import { State } from '../engine/state.js';
import { suddenVerdict } from '../engine/verdict.js';
import { errorFrom, PieceworkError, type Problem, type Report } from '../util/error.js';
import { quote } from '../util/text.js';
import { epdToFen } from './epd.js';
import { readCastling, writeCastling, type CastlingStyle } from './fen-castling.js';
import { readPassant, writePassant } from './fen-passant.js';
import { findMisplacedPieces } from './fen-pieces.js';

const MAX_FEN = 100_000;
/** The most that the halfmove clock or the move number may be. */
export const MAX_COUNTER = 999_999_999;

/**
 * Which positions are taken: those that a game could reach; those too that can merely be played from, such as a problem
 * without a king; or any at all, to edit but never to play.
 */
export type Strictness = 'strict' | 'lenient' | 'unchecked';

/** What a FEN holds, with the faults in its text and those in its position. */
interface FenReading {
  readonly state: State;
  /** Whether every square was read. A fault of the placement is then a rule's, which bars a piece from its square. */
  readonly boardIsSound: boolean;
  readonly malformed: readonly Problem[];
  readonly impossible: readonly Problem[];
}

/** Reads FEN or EPD, or throws an error that names every fault in it. Fields at the end may be left out. */
export function readFen(tables: Tables, fen: string, strictness: Strictness = 'strict'): State {
  if (fen.length > MAX_FEN) {
    throw new PieceworkError('limit-exceeded', `The FEN has ${fen.length} characters, past the limit of ${MAX_FEN}.`);
  }
  const { state, boardIsSound, malformed, impossible } = inspectFen(tables, epdToFen(fen), strictness === 'strict');
  const isExcused = ({ path }: Problem): boolean => strictness === 'unchecked' && boardIsSound && path === 'placement';
  if (!malformed.every(isExcused)) throw errorFrom('invalid-fen', 'Bad FEN', [...malformed, ...impossible]);
  if (impossible.length > 0 && strictness !== 'unchecked') {
    throw errorFrom('impossible-position', 'Impossible position', impossible);
  }
  return state;
}

/** Reads as much of a FEN as makes sense, and lists the faults. */
export function inspectFen(tables: Tables, fen: string, strict: boolean): FenReading {
  const malformed: Problem[] = [];
  const impossible: Problem[] = [];
  const report: Report = (path, message) => malformed.push({ path, message });
  const reject: Report = (path, message) => impossible.push({ path, message });
  const ignore: Report = () => {};
  const rejectIfStrict = strict ? reject : ignore;

  const [pieces, turn = 'w', ...rest] = fen.trim().split(/\s+/);
  const [placement, hands] = splitHands(pieces, tables);
  if (placement === '') throw errorFrom('invalid-fen', 'Bad FEN', [{ path: 'placement', message: 'it is empty' }]);
  const board = readPlacement(placement, tables.layout, (cause) => report('placement', cause));
  const boardIsSound = malformed.length === 0;
  const state = new State(tables, board);
  if (!/^[wb]$/i.test(turn)) report('side to move', `it must be w or b, not ${quote(turn)}`);
  state.side = state.turns = turn.toLowerCase() === 'b' ? BLACK : WHITE;

  const [fields, moveNumber = '1', ...leftOver] = splitFields(rest);
  // The rules may read the move number, whose faults are reported in their place below.
  state.turns += 2 * Math.max(0, readCounter('', moveNumber, ignore) - 1);
  fields.hands = hands === '-' ? '' : hands;
  state.host?.readRuleFields(state, fields, report);
  if (fields.hands) report('hands', 'this game has no pieces in hand');
  for (const field of fields.extras) report('end', `${quote(field)} is no field of this game, or stands twice`);
  readCastling(state, fields.castling, report);
  if (boardIsSound) {
    findMisplacedPieces(state, reject, rejectIfStrict);
    checkWaitingSide(state, reject);
  }
  readPassant(state, fields.enPassant, report, boardIsSound ? rejectIfStrict : ignore);
  state.clock = readCounter('halfmove clock', fields.clock, report);
  readCounter('move number', moveNumber, report);
  if (leftOver.length > 0) report('end', `${quote(leftOver.join(' '))} is left over`);
  return { state, boardIsSound, malformed, impossible };
}

/** Splits FEN's first field into the board and the hands, which stand in brackets or, on lichess, as an extra rank. */
function splitHands(field: string, { holdable, geometry }: Tables): [placement: string, hands: string] {
  const bracketed = /^([^[]*)\[([^[]*)\]$/.exec(field);
  if (bracketed) return [bracketed[1], bracketed[2]];
  const rows = field.split('/');
  if (!holdable || rows.length !== geometry.height + 1) return [field, ''];
  return [rows.slice(0, -1).join('/'), rows[geometry.height]];
}

/** Sorts the fields after the side to move. Those from the move number on are left as they are. */
export function splitFields(all: readonly string[]): [FenFields, ...string[]] {
  const isExtra = (field: string): boolean => /\w[+=:]/.test(field);
  const rest = all.filter((field) => !isExtra(field));
  // Games without castling or en passant often leave those fields out, so each is taken only if it is no number.
  const take = (pattern: RegExp): string => (pattern.test(rest[0] ?? '0') ? (rest.shift() as string) : '-');
  const castling = take(/^(?!-?\d|([a-z]\d+)+$)/i);
  // A rule may keep a number in place of the en passant square.
  const enPassant = take(rest.length > 2 ? /./ : /^(?!-?\d)/);
  return [{ castling, enPassant, extras: all.filter(isExtra), clock: rest.shift() ?? '0' }, ...rest];
}

function checkWaitingSide(state: State, reject: Report): void {
  const { side, royals, tables } = state;
  const square = royals[side ^ 1];
  if (square === NOWHERE || !isThreatened(state, square, side ^ 1)) return;
  // Where rules have a say in check, a move can win from out of it.
  if (!tables.rules.allows.pins && suddenVerdict(state)) return;
  const by = state.describe(attackersOf(state, square, side, tables.threatTable)[0]);
  const inCheck = `${COLORS[side ^ 1]} is in check, but it is ${COLORS[side]}'s turn: ${by} gives the check`;
  reject('side to move', state.host?.explainWaitingCheck(state, square) ?? inCheck);
}

function readCounter(field: string, text: string, report: Report): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_COUNTER) return Number(text);
  report(field, `it must be a whole number from 0 to ${MAX_COUNTER}, not ${quote(text)}`);
  return 0;
}

/** Writes a position as FEN. */
export function writeFen(state: State, style?: CastlingStyle): string {
  const { board, side, tables, clock, moveNumber } = state;
  const fields: FenFields = {
    castling: writeCastling(state, style),
    enPassant: writePassant(state),
    extras: [],
    clock: `${clock}`,
  };
  const registers = state.host?.writeRuleFields(state, fields) ?? [];
  const pieces = writePlacement(board, tables.layout) + (fields.hands === undefined ? '' : `[${fields.hands}]`);
  const rights = [fields.castling, fields.enPassant, ...fields.extras];
  return [pieces, side === WHITE ? 'w' : 'b', ...rights, fields.clock, moveNumber, ...registers].join(' ');
}

/** A FEN as `writeFen` gives it, in parts: all that tells one position from another, and the two counters. */
export function splitCounters(fen: string): [position: string, clock: number, moveNumber: number] {
  const [, before, clock, moveNumber, registers] = /^(.*) (\d+) (\d+)(.*)$/.exec(fen) as RegExpExecArray;
  return [before + registers, Number(clock), Number(moveNumber)];
}
