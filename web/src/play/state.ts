import { chess, Game, type Color, type Move, type Variant } from 'piecework';
import { parsePgn, PgnGame, readPgn, writePgn, type PgnNode } from 'piecework/pgn';
import { chess960, randomChess960Fen } from 'piecework/variants';
import * as v from 'valibot';
import { Desk } from '../state/desk';
import type { InPlace } from '../state/history';
import { COLORS } from '../ui/words';
import { nodeAt, pathTo, placeOf } from './place';
import { whyUndrawable } from './playable';

/** The game on the table. Its record changes in place, and each change brings a new `line`. */
export interface PlayState {
  readonly record: PgnGame;
  /** The title that the user has given it. */
  readonly name: string | null;
  /** The line on show, from the record's root to its end. */
  readonly line: readonly PgnNode[];
  /** The index in `line` of the position on show. */
  readonly ply: number;
  /** The side that the opponent plays, or nobody when two people do. */
  readonly rival: Color | null;
  readonly level: number;
  readonly flipped: boolean;
}

/** The opponent's strongest level. */
export const TOP_LEVEL = 8;

const FIRST_LEVEL = 3;
const MAX_IMPORTED = 100;
const OPENING_PLIES = 6;
const DATA = v.object({ pgn: v.string(), name: v.optional(v.nullable(v.string()), null) });
const LOOK = v.object({
  place: v.optional(v.string(), ''),
  rival: v.optional(v.nullable(v.picklist(COLORS)), null),
  level: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(TOP_LEVEL)), FIRST_LEVEL),
  flipped: v.optional(v.boolean(), false),
});

/** The user's games. */
export const play = new Desk<PlayState, v.InferOutput<typeof DATA>, v.InferOutput<typeof LOOK>>({
  name: 'game',
  blank: () => stateFor(PgnGame.from(new Game(chess)), 'black'),
  schema: DATA,
  save: ({ record, name }) => ({ pgn: writePgn(record), name }),
  lookSchema: LOOK,
  saveLook: ({ line, ply, rival, level, flipped }) => ({ place: placeOf(line[ply]), rival, level, flipped }),
  load: ({ pgn, name }, { place, ...look }) => {
    const [record] = parsePgn(pgn);
    return { ...look, record, name, ...showing(nodeAt(record, place) ?? record.end()) };
  },
  title: ({ record, name }) => name ?? playersOf(record) ?? record.variant.title,
  detail: ({ record }) => openingOf(record),
  rename: (name) => ({ name }),
  file: { extension: 'pgn', write: ({ record }) => writePgn(record), read: gamesIn },
});

function stateFor(record: PgnGame, rival: Color | null, level = FIRST_LEVEL): PlayState {
  return { record, name: null, ...showing(record.end()), rival, level, flipped: rival === 'white' };
}

function showing(node: PgnNode): Pick<PlayState, 'line' | 'ply'> {
  return { line: [...pathTo(node), ...node.mainLine()], ply: node.ply };
}

function playersOf({ tags }: PgnGame): string | undefined {
  const names = [tags.get('White') || '?', tags.get('Black') || '?'];
  return names.some((name) => name !== '?') ? names.join(' – ') : undefined;
}

function openingOf({ root, plies, result }: PgnGame): string {
  const moves = root
    .mainLine()
    .slice(0, OPENING_PLIES)
    .map(({ san }) => san);
  return [...moves, plies > OPENING_PLIES && '…', result !== '*' && result].filter(Boolean).join(' ');
}

function gamesIn(text: string): PlayState[] {
  const states: PlayState[] = [];
  for (const { game, error } of readPgn(text)) {
    if (error) throw error;
    if (states.push(stateFor(game, null)) > MAX_IMPORTED)
      throw new Error(`It has more than the limit of ${MAX_IMPORTED} games. Play’s Import can choose one of them.`);
  }
  return states;
}

function checkDrawable(variant: Variant): void {
  const refusal = whyUndrawable(variant);
  if (refusal) throw new Error(refusal);
}

/** Opens a record as another game between two people, at one of its nodes. Throws if it cannot be drawn. */
export function openRecord(record: PgnGame, node = record.end()): void {
  checkDrawable(record.variant);
  play.add({ ...stateFor(record, null, play.get().level), ...showing(node) });
}

/** Starts a variant from its first position, or from a FEN. */
export function startGame(variant: Variant, fen?: string): void {
  const start = fen ?? (variant === chess960 ? randomChess960Fen(randomSeed()) : undefined);
  const { rival, level } = play.get();
  checkDrawable(variant);
  play.start(stateFor(PgnGame.from(new Game(variant, start)), rival, level));
  if (fen !== undefined) play.current.keep();
}

/** Plays a move in the position on show. If another follows there already, it starts a variation. */
export function playMove(move: Move): void {
  const { line, ply } = play.get();
  const known = line[ply].children.length;
  const node = line[ply].add(move);
  if (line[ply].children.length === known) play.look(showing(node));
  else play.change(showing(node), { inPlace: additionOf(node) });
}

/** Adds the opponent's move at the end of the line, without disturbing somebody who is looking back. */
export function playReply(move: Move): void {
  const { line, ply } = play.get();
  const node = line[line.length - 1].add(move);
  play.change(
    { ...showing(node), ply: ply === line.length - 1 ? ply + 1 : ply },
    { follows: true, inPlace: additionOf(node) },
  );
}

function additionOf(node: PgnNode): InPlace {
  const index = node.parent?.children.indexOf(node) ?? 0;
  return { undo: () => node.remove(), redo: () => node.reorder(index) };
}

/** Ends the game in a draw that the rules let a player claim. */
export function claimDraw(): void {
  const { record } = play.get();
  const { result } = record;
  const inPlace = { undo: () => (record.result = result), redo: () => (record.result = '1/2-1/2') };
  inPlace.redo();
  play.change(showing(record.end()), { inPlace });
}

/** A seed for luck that need not repeat. */
export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}
