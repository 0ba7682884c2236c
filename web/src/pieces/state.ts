import { betza, parseSquare, squareName, toBetza, type Coord, type Size } from 'piecework';
import * as v from 'valibot';
import { Desk } from '../state/desk';
import { MOVEMENT, OWN_PIECE, type OwnPiece } from '../state/library';
import { announce } from '../state/messages';
import { MAX_SIDE } from '../ui/fields';
import { CATALOGUE, plainSubject } from './catalogue';
import { targetsIn, type Subject } from './subject';

const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const isOn = ([width, height]: Size, [x, y]: Coord): boolean => x < width && y < height;

const DATA = v.pipe(
  v.object({
    /** The name of the catalogue's piece that is on the board, or `null` for the design. */
    subject: v.nullable(v.string()),
    size: v.pipe(v.tuple([whole(1, MAX_SIDE), whole(1, MAX_SIDE)]), v.readonly()),
    at: v.pipe(v.tuple([whole(0, MAX_SIDE), whole(0, MAX_SIDE)]), v.readonly()),
    others: v.record(v.string(), v.picklist(['friend', 'enemy'])),
    hasMoved: v.boolean(),
    health: whole(0, 100),
    /** `betza` is the text as it was typed, which may be unfinished. */
    design: v.object({ name: v.string(), movement: MOVEMENT, betza: v.string() }),
    /** The design as it was last saved, which is what Design is offered. */
    saved: v.optional(v.nullable(OWN_PIECE), null),
  }),
  v.check(({ size, at, others }) =>
    [at, ...Object.keys(others).map((square) => parseSquare(square))].every((each) => isOn(size, each)),
  ),
);
const LOOK = v.object({ showsHeat: v.optional(v.boolean(), false), log: v.optional(v.array(v.string()), []) });

type Data = v.InferOutput<typeof DATA>;
type Look = v.InferOutput<typeof LOOK>;

/** What the Pieces view shows: a design, and the board on which it or another piece is tried. */
export type PiecesState = Data & Look;

const LOG_LINES = 40;
const FIRST_DESIGN = 'sR3fcF';

/** The user's pieces. */
export const pieces = new Desk<PiecesState, Data, Look>({
  name: 'piece',
  blank: () => ({
    subject: 'Knight',
    size: [8, 8],
    at: [3, 3],
    others: { f5: 'enemy', c2: 'friend' },
    hasMoved: false,
    health: 100,
    showsHeat: false,
    log: [],
    design: { name: 'crab', movement: betza(FIRST_DESIGN), betza: FIRST_DESIGN },
    saved: null,
  }),
  schema: DATA,
  save: ({ subject, size, at, others, hasMoved, health, design, saved }) => ({
    subject,
    size,
    at,
    others,
    hasMoved,
    health,
    design,
    saved,
  }),
  lookSchema: LOOK,
  saveLook: ({ showsHeat, log }) => ({ showsHeat, log }),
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
export function designing({ name, movement }: OwnPiece): Pick<PiecesState, 'subject' | 'log' | 'design'> {
  return { subject: null, log: [], design: { name, movement, betza: toBetza(movement) ?? '' } };
}

/** A state whose design is a saved piece. */
export function withPiece(state: PiecesState, piece: OwnPiece): PiecesState {
  return { ...state, ...designing(piece), saved: piece };
}

/** Offers the design to Design. A piece that was saved under another name becomes a document of its own. */
export function savePiece(): void {
  const state = pieces.get();
  const saved = { name: nameOf(state.design), movement: state.design.movement };
  if (state.saved && state.saved.name !== saved.name) pieces.addAside(withPiece(state, state.saved));
  pieces.change({ saved });
}

/** The catalogue's piece of that name, or else the design. */
export function subjectOf(name: string | null, design: PiecesState['design']): Subject {
  const known = Object.values(CATALOGUE)
    .flat()
    .find((subject) => subject.name === name);
  return known ?? plainSubject(design.name, design.movement);
}

// The size that the user had, while a piece that needs another is on the board.
let ownSize: Size | undefined;

/** Puts another kind of piece on the board, which changes size for as long as that piece needs it to. */
export function chooseSubject(name: string | null): void {
  const wanted = ownSize ?? pieces.get().size;
  const { fixedSize, room = 0 } = subjectOf(name, pieces.get().design);
  const size: Size = fixedSize ?? [Math.max(wanted[0], room), Math.max(wanted[1], room)];
  const { at } = pieces.get();
  const needsMiddle = !isOn(size, at) || Math.min(...wanted) < room;
  const board = boardOf(size, needsMiddle ? [size[0] >> 1, size[1] >> 1] : at);
  pieces.change({ subject: name, hasMoved: false, health: 100, log: [], ...board });
  ownSize = wanted;
}

/** Changes the board's size. */
export function resize(size: Size): void {
  ownSize = undefined;
  pieces.change(boardOf(size, pieces.get().at));
}

/** The board at another size. The piece stays on it, and others that fall off are gone. */
function boardOf(size: Size, [x, y]: Coord): Pick<PiecesState, 'size' | 'at' | 'others'> {
  const kept = Object.entries(pieces.get().others).filter(([square]) => isOn(size, parseSquare(square)));
  const at: Coord = [Math.min(x, size[0] - 1), Math.min(y, size[1] - 1)];
  return { size, at, others: emptied(Object.fromEntries(kept), at) };
}

/** Stands the piece on a square, as if for the first time. */
export function place(at: Coord): void {
  pieces.change({ at, others: emptied(pieces.get().others, at), hasMoved: false });
}

/** Puts a friend or an enemy on a square, or takes away the same one. */
export function toggleOther(square: string, side: 'friend' | 'enemy'): void {
  const { at, others } = pieces.get();
  if (square === squareName(at)) return;
  const isThere = others[square] === side;
  pieces.change({ others: isThere ? emptied(others, parseSquare(square)) : { ...others, [square]: side } });
  announce(`${isThere ? 'Removed' : 'Added'} ${side === 'enemy' ? 'an enemy' : 'a friend'}.`);
}

/** Moves the piece to a square if it can go there, and says what happened. */
export function moveTo(subject: Subject, to: Coord): void {
  const state = pieces.get();
  const actor = subject.act(state);
  if (String(to) === String(state.at)) return;
  const canGo = actor.targets.some((target) => String(target) === String(to));
  const refusal = `It cannot go to ${(subject.naming?.square ?? squareName)(to)}: ${obstacleTo(state, subject, to)}.`;
  const { at, lines, health = state.health } = canGo ? actor.go(to) : { at: state.at, lines: [refusal] };
  const log = [...state.log, ...lines].slice(-LOG_LINES);
  if (canGo) pieces.change({ at, health, log, others: emptied(state.others, at), hasMoved: true });
  else pieces.look({ log });
  announce(lines.join(' '));
}

function obstacleTo(state: PiecesState, { movement }: Subject, to: Coord): string {
  const square = squareName(to);
  if (state.others[square] === 'friend') return 'a friend stands there';
  const alone = { ...state, others: state.others[square] ? { [square]: state.others[square] } : {} };
  return targetsIn(alone, movement).map(squareName).includes(square)
    ? 'something is in the way'
    : 'it has no such move';
}

function emptied(others: PiecesState['others'], at: Coord): PiecesState['others'] {
  return Object.fromEntries(Object.entries(others).filter(([square]) => square !== squareName(at)));
}
