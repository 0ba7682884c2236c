import { WALL } from '../../compile/codes.js';
import type { Color } from '../../compile/definition.js';
import { borrowState, Game } from '../../game/game.js';
import { writeNumberedFen } from '../../notation/numbered-fen.js';
import type { Variant } from '../../rules/definition.js';
import { PieceworkError } from '../../util/error.js';
import { listOf, quote } from '../../util/text.js';
import { isBuiltIn } from '../../variants/find.js';

// What PDN, the draughts players' PGN, does its own way: the GameType tag, and the results.

/** A game that PDN has a number for. */
export interface GameType {
  readonly name: string;
  /** Its GameType tag in full: the number, who starts, the size, and how squares are numbered. */
  readonly tag: string;
  /** The lowest and highest square from which a game's first move can start. */
  readonly frontRow: readonly [number, number];
  /** Whether a win counts two points, and a draw one. */
  readonly twoPoints?: boolean;
}

const INTERNATIONAL: GameType = { name: 'draughts', tag: '20,W,10,10,N2,0', frontRow: [31, 35], twoPoints: true };
const CHECKERS: GameType = { name: 'checkers', tag: '21,B,8,8,N1,0', frontRow: [9, 12] };
const BRAZILIAN: GameType = { name: 'brazilian', tag: '26,W,8,8,N2,0', frontRow: [21, 24] };
const GAME_TYPES = [INTERNATIONAL, CHECKERS, BRAZILIAN];
// PlayOK names the wrong corner, but numbers the squares as everyone does.
const PLAYOK_TAG = '20,W,10,10,N1,0';

const TWO_POINTS: Readonly<Record<string, string>> = { '1-0': '2-0', '0-1': '0-2', '1/2-1/2': '1-1' };
// PGN has no result for a game that both sides forfeit.
const RESULTS = new Map([...Object.entries(TWO_POINTS).map(([pgn, pdn]) => [pdn, pgn] as const), ['0-0', '*']]);

/** The type of a built-in game that is recorded in PDN. */
export function gameTypeOf(variant: Variant): GameType | undefined {
  return GAME_TYPES.find(({ name }) => name === variant.name && isBuiltIn(variant));
}

/** Whether a GameType tag has one of the numbers that PDN gives to draughts. Chess files use the tag for other things. */
export function namesDraughts(tag: string | undefined): tag is string {
  return tag !== undefined && /^\s*[2-9]\d\s*(,|$)/.test(tag);
}

/** The game that a GameType tag names. It throws if that is another, or has another board or numbering. */
export function readGameType(tag: string): GameType {
  const clean = tag.toUpperCase().replace(/\s/g, '');
  if (clean === PLAYOK_TAG) return INTERNATIONAL;
  const [number, ...details] = clean.split(',');
  const type = GAME_TYPES.find((known) => known.tag.startsWith(`${number},`));
  if (!type) {
    const known = listOf(GAME_TYPES.map(({ name, tag }) => `${Number.parseInt(tag)} (${name})`));
    throw new PieceworkError('unknown-variant', `GameType ${number} is not one of those that are known: ${known}`);
  }
  // Squares may always be named as in chess.
  const usual = type.tag.split(',').slice(1);
  if (details.every((detail, at) => detail === usual[at] || (at === 3 && detail === 'A0'))) return type;
  throw new PieceworkError(
    'unknown-variant',
    `GameType ${quote(tag)} differs from ${type.name}, which is "${type.tag}"`,
  );
}

/** The game that a first move such as `32-28` belongs to. No two have one in common. */
export function gameTypeOpenedBy(word: string): GameType | undefined {
  const from = Number(/^(\d\d?)[-–](?:\d\d|$)/.exec(word)?.[1]);
  return GAME_TYPES.find(({ frontRow: [first, last] }) => from >= first && from <= last);
}

/**
 * The game that a position without a GameType is from. One that fits the small board is only guessed at: it goes with
 * the game before it, or else is checkers, whose collections of problems seldom have the tag.
 */
export function guessGameType(fen: string, before: GameType | undefined): { type: GameType; isSure: boolean } {
  const isSure = /3[3-9]|[45]\d/.test(fen.replace(/:\s*[HF]\d+/gi, ''));
  return { type: isSure ? INTERNATIONAL : (before ?? CHECKERS), isSure };
}

/** The tags from which a reader finds a game and its start again. */
export function tagsForGameType({ tag }: GameType, variant: Variant, fen: string): Map<string, string> {
  const tags = new Map([['GameType', tag]]);
  if (fen === new Game(variant).fen()) return tags;
  const state = borrowState(new Game(variant, fen, { strict: false }));
  // PDN's own form has no way to say where walls are.
  return tags.set('SetUp', '1').set('FEN', state.board.includes(WALL) ? fen : writeNumberedFen(state));
}

/** The tag that names a side's player. In checkers the side that moves first, `white` to us, is Black. */
export function playerTagOf(variant: Variant, color: Color): 'White' | 'Black' {
  return (color === 'white') === (gameTypeOf(variant)?.tag.includes(',B,') ?? false) ? 'Black' : 'White';
}

/** The result, as PGN spells it, that one of PDN's own stands for. */
export function readPdnResult(word: string): string | undefined {
  return RESULTS.get(word.replace('–', '-'));
}

/** A result as records of a game spell it. */
export function writePdnResult({ twoPoints }: GameType, result: string): string {
  return twoPoints && Object.hasOwn(TWO_POINTS, result) ? TWO_POINTS[result] : result;
}
