import { chess, Game, Setup, type Color, type Variant } from 'piecework';
import { parsePgn, PgnGame, readPgn, writePgn, type PgnNode } from 'piecework/pgn';
import { chess960, randomChess960Fen } from 'piecework/variants';
import * as v from 'valibot';
import { Desk } from '../state/desk';
import { COLORS } from '../ui/words';
import { controlOf, FREE_PLIES, spentOn, type Timer } from './clock';
import { NOTATION_NAMES, notationsFor, type NotationName } from './notation';
import { nodeAt, pathTo, placeOf } from './place';

/** The game on the table. Its record changes in place, and each change brings a new `line`. */
export interface PlayState {
  readonly record: PgnGame;
  /** The title that the user has given it. */
  readonly name: string | null;
  /** While its first position is being set up: that position as FEN, which need not be possible. */
  readonly draft: string | null;
  /** The id of the game whose position was taken to the editor. */
  readonly origin: string | null;
  /** The line on show, from the record's root. The opponent answers its last move. */
  readonly line: readonly PgnNode[];
  /** The index in `line` of the position on show. */
  readonly ply: number;
  /** The side that the opponent plays, or nobody when two people do. */
  readonly rival: Color | null;
  readonly level: number;
  readonly flipped: boolean;
  /** Only a game that was begun here with a clock has one. */
  readonly timer: Timer | null;
  /** One that suits the variant. */
  readonly notation: NotationName;
  readonly isAnalysing: boolean;
}

/** The strongest of the library's levels. */
export const TOP_LEVEL = 8;

const FIRST_LEVEL = 3;
const MAX_IMPORTED = 100;
const OPENING_PLIES = 6;
const TEXT = v.optional(v.nullable(v.string()), null);
const DATA = v.object({ pgn: v.string(), name: TEXT, draft: TEXT });
const LOOK = v.object({
  place: v.optional(v.string(), ''),
  origin: TEXT,
  rival: v.optional(v.nullable(v.picklist(COLORS)), null),
  level: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(TOP_LEVEL)), FIRST_LEVEL),
  flipped: v.optional(v.boolean(), false),
  spentMs: v.optional(v.nullable(v.pipe(v.number(), v.minValue(0))), null),
  notation: v.optional(v.picklist(NOTATION_NAMES), 'san'),
  isAnalysing: v.optional(v.boolean(), false),
});

/** The user's games. */
export const play = new Desk<PlayState, v.InferOutput<typeof DATA>, v.InferOutput<typeof LOOK>>({
  name: 'game',
  blank: () => stateFor(recordFrom(new Game(chess)), { rival: 'black' }),
  schema: DATA,
  save: ({ record, name, draft }) => ({ pgn: writePgn(record), name, draft }),
  lookSchema: LOOK,
  saveLook({ record, origin, line, ply, rival, level, flipped, timer, notation, isAnalysing }) {
    const spentMs = timer && spentOn(record.end(), timer);
    return { place: placeOf(line[ply]), origin, rival, level, flipped, spentMs, notation, isAnalysing };
  },
  load({ pgn, name, draft }, { place, origin, spentMs, ...look }) {
    const [record] = parsePgn(pgn);
    return {
      ...stateFor(record, look),
      ...showing(nodeAt(record, place) ?? record.end()),
      name,
      draft: draft === null ? null : new Setup(record.variant, draft).fen(),
      origin,
      flipped: look.flipped,
      isAnalysing: look.isAnalysing,
      timer: spentMs !== null && controlOf(record) ? { node: record.end(), spentMs } : null,
    };
  },
  title: ({ record, name }) => name ?? playersOf(record) ?? eventOf(record) ?? record.variant.title,
  detail: ({ record, draft }) => (draft === null ? openingOf(record) : 'A position being set up'),
  rename: (name) => ({ name }),
  file: { extension: 'pgn', write: ({ record }) => writePgn(record), read: gamesIn },
});

/** The choices that a game hands on to the next. */
type Choices = Partial<Pick<PlayState, 'rival' | 'level' | 'notation'>>;

function stateFor(record: PgnGame, { rival = null, level = FIRST_LEVEL, notation = 'san' }: Choices = {}): PlayState {
  return {
    record,
    name: null,
    draft: null,
    origin: null,
    ...showing(record.end()),
    rival,
    level,
    // A study from lichess says which side it is for.
    flipped: rival === 'white' || record.tags.get('Orientation') === 'black',
    timer: null,
    notation: notation === 'san' || notationsFor(record.variant).includes(notation) ? notation : 'san',
    isAnalysing: false,
  };
}

/** The keys that show a node, and follow its main line from there. */
export function showing(node: PgnNode): Pick<PlayState, 'line' | 'ply'> {
  return { line: [...pathTo(node), ...node.mainLine()], ply: node.ply };
}

function playersOf({ tags }: PgnGame): string | undefined {
  const names = [tags.get('White') || '?', tags.get('Black') || '?'];
  return names.some((name) => name !== '?') ? names.join(' – ') : undefined;
}

/** A study's chapters have no players, and are told apart by this. */
function eventOf({ tags }: PgnGame): string | undefined {
  const event = tags.get('Event');
  return event && event !== '?' ? event : undefined;
}

function openingOf({ root, plies, result }: PgnGame): string {
  const moves = root
    .mainLine()
    .slice(0, OPENING_PLIES)
    .map(({ san }) => san);
  return [...moves, plies > OPENING_PLIES && '…', result !== '*' && result].filter(Boolean).join(' ');
}

function gamesIn(text: string, warn: (warning: string) => void): PlayState[] {
  const states: PlayState[] = [];
  for (const { game, error, warnings } of readPgn(text)) {
    if (error) throw error;
    for (const { line, message } of warnings) warn(`Line ${line}: ${message}.`);
    if (states.push(stateFor(game)) > MAX_IMPORTED)
      throw new Error(`It has more than the limit of ${MAX_IMPORTED} games. Play’s Import can choose one of them.`);
  }
  return states;
}

/** Opens a record as another game between two people, at one of its nodes. */
export function openRecord(record: PgnGame, node = record.end()): void {
  play.add({ ...stateFor(record, { ...play.get(), rival: null }), ...showing(node) });
}

/** Starts a variant from its first position, or from a FEN, with the same opponent and clock. */
export function startGame(variant: Variant, fen?: string): void {
  const start = fen ?? (variant === chess960 ? randomChess960Fen(randomSeed()) : undefined);
  play.start(newGame(new Game(variant, start)));
  if (fen !== undefined) play.current.keep();
}

/** Starts again from the same first position with a clock, given as in PGN: `180+2`, or nothing for none. */
export function startWithClock(control: string): void {
  const { record, draft, origin, flipped } = play.get();
  play.start({ ...newGame(record.root.game(), control), draft, origin, flipped });
  if (draft !== null) play.current.keep();
}

/** Opens the position on show in the editor, as the start of another game. */
export function startEditing(): void {
  const { record, line, ply, flipped } = play.get();
  const draft = line[ply].game().fen();
  // A game has no id until its first change is saved.
  play.current.save();
  const origin = play.current.stored?.id ?? null;
  play.start({ ...newGame(new Game(record.variant, draft, { strict: false })), draft, origin, flipped });
}

/** Goes back to the game that the editor was opened from, or else to a new one. */
export function leaveEditor(): void {
  const { record, origin } = play.get();
  if (origin === null || !play.open(origin)) startGame(record.variant);
}

/** Changes the position in the editor. The record, which is what is exported, follows it whenever it can be played. */
export function editPosition(setup: Setup, group?: string): void {
  const isPlayable = setup.problems({ strict: false }).length === 0;
  const { record, line, ply } = isPlayable ? newGame(setup.toGame({ strict: false })) : play.get();
  play.change({ draft: setup.fen(), record, line, ply }, { group });
}

/** The record of a game that begins today. */
function recordFrom(start: Game): PgnGame {
  const [record, now] = [PgnGame.from(start), new Date()];
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  record.tags.set('Date', parts.map((part) => String(part).padStart(2, '0')).join('.'));
  return record;
}

function newGame(start: Game, control = controlTagOf(play.get())): PlayState {
  const record = recordFrom(start);
  if (control) record.tags.set('TimeControl', control);
  return { ...stateFor(record, play.get()), timer: control ? { node: record.root, spentMs: 0 } : null };
}

/** The time control by which a game is being played, or nothing. */
export function controlTagOf({ record, timer }: PlayState): string {
  return (timer && record.tags.get('TimeControl')) ?? '';
}

/** Whether time counts, unless the clock is stopped: the game goes on, and it is its own line that is being played. */
export function isOnClock({ record, line, timer }: PlayState): boolean {
  return timer !== null && record.result === '*' && line.at(-1) === record.end() && line.length > FREE_PLIES;
}

/** Whether a clock is running. */
export function isTicking(state: PlayState): boolean {
  return isOnClock(state) && state.timer?.node === state.record.end() && state.timer.since !== undefined;
}

/** Whether a game waits for its clock to be started again. */
export function isPaused(state: PlayState): boolean {
  return isOnClock(state) && !isTicking(state);
}

/** Shows a node, and stays in the present line if that has it. */
export function goTo(node: PgnNode | undefined): void {
  if (node) play.look(play.get().line[node.ply] === node ? { ply: node.ply } : showing(node));
}

/** Gives the opponent a side, or none. If it is that side's turn in the position on show, it moves there. */
export function chooseRival(rival: Color | null): void {
  const { line, ply } = play.get();
  play.look({ rival, line: line[ply].game().turn === rival ? line.slice(0, ply + 1) : line });
}

/** A seed for luck that need not repeat. */
export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}
