import { betza, parseSquare, squareName, toBetza, type Coord, type Size } from 'piecework';
import * as v from 'valibot';
import { Desk } from '../state/desk';
import { MOVEMENT, OWN_PIECE, type OwnPiece } from '../state/library';
import { announce } from '../state/messages';
import { MAX_SIDE } from '../ui/fields';
import { CATALOGUE, plainSubject } from './catalogue';
import { isOn, othersWhere, type Subject, type Trial } from './subject';

// The log starts afresh after this many calls, since all of them are made again for each one more.
const MAX_CALLS = 200;
const FIRST_DESIGN = 'sR3fcF';

const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const pair = (least: number): v.GenericSchema<Coord> => v.tuple([whole(least, MAX_SIDE), whole(least, MAX_SIDE)]);
const INTEGER = v.pipe(v.number(), v.safeInteger());
const CORNER: v.GenericSchema<Coord> = v.tuple([INTEGER, INTEGER]);
const SQUARE = v.pipe(
  v.string(),
  v.check((square) => squareName(parseSquare(square)) === square),
);

const DATA = v.object({
  /** The name of the catalogue's piece that is on the board, or `null` for the design. */
  subject: v.nullable(v.string()),
  /** The size that the user chose. A piece may need another. */
  size: pair(1),
  /** These five are the scene in which the log begins. Others that are off the board wait for it to grow again. */
  at: pair(0),
  corner: v.optional(CORNER, [0, 0]),
  others: v.record(SQUARE, v.picklist(['friend', 'enemy'])),
  hasMoved: v.boolean(),
  health: whole(0, 100),
  /** The offsets by which the piece has been asked to go since. All that is shown comes of playing them. */
  calls: v.optional(v.pipe(v.array(pair(-MAX_SIDE)), v.maxLength(MAX_CALLS)), []),
  /** What version 1 logged before that scene. It is not code that runs, so it heads the log as comments. */
  log: v.optional(v.array(v.string()), []),
  /** `betza` is the text as it was typed, which may be unfinished. */
  design: v.object({ name: v.string(), movement: MOVEMENT, betza: v.string() }),
  /** The design as it was last saved, which is what Design is offered. */
  saved: v.optional(v.nullable(OWN_PIECE), null),
});
const LOOK = v.object({ showsHeat: v.optional(v.boolean(), false) });

type Data = v.InferOutput<typeof DATA>;
type Look = v.InferOutput<typeof LOOK>;
type Start = Pick<Data, 'at' | 'corner' | 'others' | 'hasMoved' | 'health' | 'calls' | 'log'>;

/** What the Pieces view shows: a design, and the board on which it or another piece is tried. */
export type PiecesState = Data & Look;

/** The user's pieces. */
export const pieces = new Desk<PiecesState, Data, Look>({
  name: 'piece',
  blank: () => ({
    subject: 'Knight',
    size: [8, 8],
    at: [3, 3],
    corner: [0, 0],
    others: { f5: 'enemy', c2: 'friend' },
    hasMoved: false,
    health: 100,
    calls: [],
    log: [],
    showsHeat: false,
    design: { name: 'crab', movement: betza(FIRST_DESIGN), betza: FIRST_DESIGN },
    saved: null,
  }),
  schema: DATA,
  save: ({ subject, size, at, corner, others, hasMoved, health, calls, log, design, saved }) => ({
    subject,
    size,
    at,
    corner,
    others,
    hasMoved,
    health,
    calls,
    log,
    design,
    saved,
  }),
  lookSchema: LOOK,
  saveLook: ({ showsHeat }) => ({ showsHeat }),
  load: (data, look) => ({ ...data, ...look }),
  title: ({ design }) => nameOf(design),
  detail: ({ design, saved }) => [design.betza, saved && 'Saved for Design'].filter(Boolean).join(' · '),
  rename: (name, { design, saved }) => ({ design: { ...design, name }, saved: saved && { ...saved, name } }),
  offer: ({ saved }) => saved ?? undefined,
});

/** What a design is called, even while its name is empty. */
export function nameOf({ name }: PiecesState['design']): string {
  return name.trim() || 'new piece';
}

/** The keys that make a piece the design, and put that on the board. */
export function designing(
  state: PiecesState,
  { name, movement }: OwnPiece,
  betza = toBetza(movement) ?? '',
): Start & Pick<PiecesState, 'subject' | 'design'> {
  return { ...afresh(state), corner: [0, 0], hasMoved: false, subject: null, design: { name, movement, betza } };
}

/** A state whose design is a saved piece. */
export function withPiece(state: PiecesState, piece: OwnPiece): PiecesState {
  return { ...state, ...designing(state, piece), saved: piece };
}

/** Offers the design to Design. A piece that was saved under another name becomes a document of its own. */
export function savePiece(): void {
  const state = pieces.get();
  const saved = { name: nameOf(state.design), movement: state.design.movement };
  if (state.saved && state.saved.name !== saved.name) pieces.addAside(withPiece(state, state.saved));
  pieces.change({ saved });
  // At once, or the list would hold the earlier piece twice for a moment.
  pieces.current.save();
}

/** The piece on the board: the catalogue's of that name, or else the design. */
export function subjectOf({ subject, design }: Pick<PiecesState, 'subject' | 'design'>): Subject {
  const known = Object.values(CATALOGUE)
    .flat()
    .find(({ name }) => name === subject);
  return known ?? plainSubject(nameOf(design), design.movement);
}

let latest: { readonly inputs: readonly unknown[]; readonly trial: Trial } | undefined;

/** Makes the piece on the board, and every call that has been asked of it. It is the same object until those change. */
export function trialOf(state: PiecesState): Trial {
  const { subject, design, size, at, corner, others, hasMoved, health, calls, log } = state;
  const inputs = [subject, design.movement, size, at, corner, others, hasMoved, health, calls, log];
  if (!latest?.inputs.every((input, index) => input === inputs[index])) latest = { inputs, trial: replay(state) };
  return latest.trial;
}

function replay(state: PiecesState): Trial {
  const { play, sizeFor, isAlone } = subjectOf(state);
  const size = sizeFor?.(state.size) ?? state.size;
  const at: Coord = [Math.min(state.at[0], size[0] - 1), Math.min(state.at[1], size[1] - 1)];
  const fits = (square: string): boolean => isOn(size, parseSquare(square)) && (isAlone ?? square !== squareName(at));
  const { corner, hasMoved, health } = state;
  const trial = play({ size, at, corner, others: othersWhere(state.others, fits), hasMoved, health }, state.calls);
  const comments = state.log.flatMap((text) => text.match(/.+/g) ?? []).map((line) => line.replace(/^(\/\/ )?/, '// '));
  return { ...trial, code: [...comments, ...trial.code] };
}

/** The keys that begin a new log from the board as it stands. */
function afresh(state: PiecesState): Start {
  const { size, at, corner = state.corner, others, hasMoved, health } = trialOf(state);
  const { isAlone } = subjectOf(state);
  const remains = (square: string): boolean => isAlone ?? (square in others || !isOn(size, parseSquare(square)));
  return { at, corner, others: othersWhere(state.others, remains), hasMoved, health, calls: [], log: [] };
}

/** Changes the board by hand, which no call of the log has done, so the log begins again. */
function setUp(edit: (start: Start) => Partial<PiecesState>): void {
  const start = afresh(pieces.get());
  pieces.change({ ...start, ...edit(start) });
}

/** Puts another kind of piece on the board, in the middle if the board changes size for it. */
export function chooseSubject(subject: string | null): void {
  const state = pieces.get();
  const size = subjectOf({ ...state, subject }).sizeFor?.(state.size) ?? state.size;
  const keepsSize = String(size) === String(trialOf(state).size);
  setUp(({ at }) => ({
    subject,
    corner: [0, 0],
    hasMoved: false,
    health: 100,
    at: keepsSize ? at : [size[0] >> 1, size[1] >> 1],
  }));
}

/** Changes the board's size. */
export function resize(size: Size): void {
  setUp(() => ({ size }));
}

/** Stands the piece on a square, as if for the first time. */
export function place(at: Coord): void {
  setUp(() => ({ at, hasMoved: false }));
  announce('Placed.');
}

/** Puts a friend or an enemy on a square, or takes away the same one. */
export function toggleOther(square: string, side: 'friend' | 'enemy'): void {
  const { at, others } = trialOf(pieces.get());
  const isThere = others[square] === side;
  if (square === squareName(at) && !isThere) return announce('The piece itself stands there.');
  setUp((start) => ({
    others: isThere ? othersWhere(start.others, (each) => each !== square) : { ...start.others, [square]: side },
  }));
  announce(`${isThere ? 'Removed' : 'Added'} ${side === 'enemy' ? 'an enemy' : 'a friend'}.`);
}

/** Takes all friends and enemies away. */
export function clearOthers(): void {
  setUp(() => ({ others: {} }));
}

/** Asks the piece to go by an offset, and says what came of it. */
export function ask(offset: Coord): void {
  const state = pieces.get();
  const start = state.calls.length < MAX_CALLS ? { calls: state.calls } : afresh(state);
  const known = trialOf({ ...state, ...start }).code.length;
  pieces.change({ ...start, calls: [...start.calls, offset] });
  announce(trialOf(pieces.get()).code.slice(known).join(' ').replaceAll('// ', ''));
}
