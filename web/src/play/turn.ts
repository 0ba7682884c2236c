// A turn as a player enters it, pick by pick. It knows only what `Game.moves()` lists, so it serves any rule.
import { MoveError, placementOf, type Game, type Move, type Refusal } from 'piecework';
import { parseSan } from 'piecework/notation';
import { withSideNames } from 'piecework/render';
import { letterOf, ownerOf, pieceFor } from '../board/symbols';
import { capitalise } from '../ui/words';
import { nameOf } from './names';
import type { Notation } from './notation';

/** A turn so far. Each function here gives a new one, and none changes the game. */
export interface Turn {
  readonly game: Game;
  /** Why no move may be made now, if none may. It is the answer to every try. */
  readonly obstacle: string | undefined;
  /** The steps that have been taken. */
  readonly steps: readonly Move[];
  /** The legal moves that begin with them. */
  readonly moves: readonly Move[];
  /** The steps that can come next. */
  readonly next: readonly Move[];
  /** What stands on the board now. */
  readonly placement: ReadonlyMap<string, string>;
  /** The chosen piece: a square, or one in hand written as `N@`. */
  readonly source?: string;
  /** What the player must choose between, since squares alone cannot tell. */
  readonly choices?: readonly Choice[];
  readonly refusal?: Pick<Refusal, 'message' | 'squares'>;
  /** The whole move, once it has been entered. */
  readonly move?: Move;
}

/** A way to go on that is taken by a button: a further step, or a whole move. */
export type Choice = {
  readonly label: string;
  /** The letter of the piece that it leads to. */
  readonly piece?: string;
} & ({ readonly step: Move } | { readonly move: Move });

/** How a piece in hand is named as a source. */
export function handSource(letter: string): string {
  return `${letter.toUpperCase()}@`;
}

/** The letter of a source that is a piece in hand. */
export function heldLetter(source: string): string | undefined {
  return source.endsWith('@') ? source.slice(0, -1).toLowerCase() : undefined;
}

/** A move's steps. Most have one, which is the move itself. */
export function stepsOf(move: Move): readonly Move[] {
  return move.steps ?? [move];
}

/** A turn of which nothing has been entered. */
export function beginTurn(game: Game, obstacle?: string): Turn {
  const moves = obstacle ? [] : game.moves();
  return { game, obstacle, steps: [], moves, next: stepsAt(moves, 0), placement: placementOf(game) };
}

/** Chooses a piece, or none. One that has to go on stays chosen. */
export function select(turn: Turn, source: string | undefined): Turn {
  return { ...turn, source: boundSource(turn) ?? source, choices: undefined, refusal: undefined };
}

/** Takes a tap on a square: it moves the chosen piece there, acts on the square itself, or chooses its piece. */
export function pick(turn: Turn, square: string): Turn {
  const { source, placement } = turn;
  if (source === square) return select(turn, undefined);
  const moved = source === undefined ? undefined : tryMove(turn, source, square);
  if (moved) return moved;
  if (!isOwn(turn, square) && source !== undefined && isOwn(turn, source)) return drop(turn, source, square);

  const direct = directSteps(turn);
  const here = direct.filter(({ to }) => to === square);
  if (here.length > 0) return ask(turn, here);
  if (direct.length > 0 && turn.steps.length > 0 && !turn.next.some(({ from }) => from)) return refuse(turn, square);
  if (ownerOf(placement.get(square))) return select(turn, square);
  const placed = direct.find(({ piece }) => piece !== '');
  return placed ? refuse(turn, handSource(placed.piece) + square) : select(turn, undefined);
}

/** Takes a piece from a source to a square, or has the library say why it cannot go there. */
export function drop(turn: Turn, source: string, square: string): Turn {
  return tryMove(turn, source, square) ?? refuse(turn, source + square);
}

/** Takes one of a turn's `choices`, or of its offers. */
export function choose(turn: Turn, choice: Choice): Turn {
  return 'step' in choice ? advance(turn, choice.step) : { ...turn, move: choice.move };
}

/** Takes a whole move as text, in place of whatever has been entered. */
export function write({ game, obstacle }: Turn, text: string, parse: Notation['parse'] = parseSan): Turn {
  const turn = beginTurn(game, obstacle);
  if (obstacle) return refuse(turn, text);
  try {
    return { ...turn, move: parse(game, text) };
  } catch (error) {
    if (!(error instanceof MoveError)) throw error;
    return { ...turn, refusal: inOwnWords(game, error) };
  }
}

/** The squares on which a tap would take a step. */
export function targetsOf(turn: Turn): string[] {
  const { source } = turn;
  const steps = source === undefined ? directSteps(turn) : [...stepsFrom(turn, source), ...copiesOf(turn, source)];
  return [...new Set(steps.flatMap((step) => [step.to, ...castlingSquares(turn, step)]))];
}

/** What no tap on a square can say: to pass, to act where the chosen piece stands, or to end a turn that could go on. */
export function offersOf(turn: Turn): Choice[] {
  const still = turn.next.filter(({ from, to }) => !from && (to === '' || to === turn.source));
  const offers = still.map((step) => ({ label: step.to ? `Play ${textOf(turn, step)}` : actionName(step), step }));
  return [...offers, ...endingsOf(turn, 'End the turn')];
}

/** What a turn that has been begun still asks for. */
export function demandOf(turn: Turn): string | undefined {
  const { game, steps, next, choices } = turn;
  if (steps.length === 0 || choices) return undefined;
  if (next.every(({ captured }) => captured)) return 'Capture again.';
  const [first] = next;
  const isWall = placementOf(game, movesWith(turn, first)[0], steps.length + 1).get(first.to) === '*';
  if (!isWall || next.some(({ piece }) => piece !== '')) return 'The turn goes on.';
  return `Now place the ${pieceFor(game.variant, '*', false).label}.`;
}

/** Tells steps apart by what they do, since a rule may write a step that stands alone in a way of its own. */
function keyOf(step: Move): string {
  const { from, to, piece, promotion, castling, captured } = step;
  return to === '' ? actionName(step) : [from, to, piece, promotion, castling, captured].join();
}

/** What a step without squares is called: by its rule's word for it, which a pass may lack. */
function actionName({ uci }: Move): string {
  return /^[a-z]+$/i.test(uci) ? capitalise(uci) : 'Pass';
}

function stepsAt(moves: readonly Move[], index: number): Move[] {
  const steps = moves.flatMap((move) => stepsOf(move).slice(index, index + 1));
  return [...new Map(steps.map((step) => [keyOf(step), step])).values()];
}

function movesWith({ moves, steps }: Turn, step: Move): Move[] {
  const key = keyOf(step);
  return moves.filter((move) => stepsOf(move).length > steps.length && keyOf(stepsOf(move)[steps.length]) === key);
}

function isOwn({ game, placement }: Turn, source: string): boolean {
  return heldLetter(source) !== undefined || ownerOf(placement.get(source)) === game.turn;
}

/** Where a step's piece is picked up. A hand holds a piece one way up, whichever way it may be dropped. */
function sourceOf({ game }: Turn, { from, piece }: Move): string | undefined {
  if (from !== undefined) return from;
  const hand = game.hand(game.turn);
  const held = [piece, piece.slice(-1)].find((letter) => letter in hand);
  return held && handSource(held);
}

/** In the middle of a turn, the one piece that can go on. */
function boundSource({ steps, next }: Turn): string | undefined {
  return steps.length > 0 && next.every(({ from }) => from === next[0].from) ? next.at(0)?.from : undefined;
}

function stepsFrom(turn: Turn, source: string): Move[] {
  return turn.next.filter((step) => sourceOf(turn, step) === source);
}

/** The steps that a tap takes with no piece chosen. A drop is one only where nothing on the board can move. */
function directSteps(turn: Turn): Move[] {
  const { next, steps } = turn;
  const canMove = next.some(({ from }) => from);
  // A tap on a piece of one's own should choose it, so what it can do where it stands is among the offers.
  const choosesPiece = (square: string): boolean =>
    steps.length === 0 ? isOwn(turn, square) : next.some(({ from }) => from === square);
  return next.filter((step) => !step.from && step.to && !choosesPiece(step.to) && !(canMove && sourceOf(turn, step)));
}

/** Placing another of the chosen piece, which players think of as a step that leaves a copy behind. */
function copiesOf(turn: Turn, source: string): Move[] {
  const symbol = turn.placement.get(source);
  return symbol && isOwn(turn, source) ? directSteps(turn).filter(({ piece }) => piece === letterOf(symbol)) : [];
}

/** The two squares by which players castle: where the king lands, and where its rook stands. */
function castlingSquares(turn: Turn, step: Move): string[] {
  if (!step.castling) return [];
  const before = turn.placement;
  const after = placementOf(turn.game, movesWith(turn, step)[0], turn.steps.length + 1);
  const king = before.get(step.from as string);
  const changed = [...before.keys(), ...after.keys()].filter((square) => before.get(square) !== after.get(square));
  return changed.filter((square) => square !== step.from && (isOwn(turn, square) || after.get(square) === king));
}

/** What comes of taking a piece to a square, if that means anything. */
function tryMove(turn: Turn, source: string, square: string): Turn | undefined {
  const own = stepsFrom(turn, source);
  const readings = [
    () => own.filter(({ to }) => to === square),
    () => own.filter((step) => castlingSquares(turn, step).includes(square)),
    () => copiesOf(turn, source).filter(({ to }) => to === square),
  ];
  for (const read of readings) {
    const steps = read();
    if (steps.length > 0) return ask({ ...turn, source }, steps);
  }
  // A chain of captures can also be given by its two ends, if they tell it from every other.
  const chains = turn.moves.filter(({ from, to, captured }) => from === source && to === square && captured);
  return turn.steps.length === 0 && chains.length === 1 ? { ...turn, move: chains[0] } : undefined;
}

/** Takes the only step, or asks which. */
function ask(turn: Turn, steps: readonly Move[]): Turn {
  if (steps.length === 1) return advance(turn, steps[0]);
  return { ...turn, refusal: undefined, choices: choicesOf(turn, steps) };
}

function advance(before: Turn, step: Move): Turn {
  const { game, obstacle } = before;
  const [steps, moves] = [[...before.steps, step], movesWith(before, step)];
  const next = stepsAt(moves, steps.length);
  if (next.length === 0 && moves.length === 1) return { ...before, move: moves[0] };

  const turn: Turn = { game, obstacle, steps, moves, next, placement: placementOf(game, moves[0], steps.length) };
  // Where no piece can move and there is no square to choose, only a question can be left.
  if (next.some(({ from, to }) => from !== undefined || to !== next[0].to)) return select(turn, undefined);
  const choices = [...choicesOf(turn, next), ...endingsOf(turn, 'Nothing more')];
  return choices.length === 1 ? choose(turn, choices[0]) : { ...turn, choices };
}

/** Steps by the pieces that they lead to, if those tell them apart, and otherwise as they are written. */
function choicesOf(turn: Turn, steps: readonly Move[]): Choice[] {
  const pieces = new Set(steps.map(({ piece, promotion }) => promotion ?? piece));
  if (pieces.size < steps.length || pieces.has('')) {
    return steps.map((step) => ({ label: step.to ? textOf(turn, step) : actionName(step), step }));
  }
  const declines = ({ from, promotion }: Move): boolean => from !== undefined && !promotion;
  return steps
    .toSorted((a, b) => Number(declines(a)) - Number(declines(b)))
    .map((step) => {
      const piece = step.promotion ?? step.piece;
      return { label: declines(step) ? 'Do not promote' : capitalise(nameOf(turn.game.variant, piece)), piece, step };
    });
}

/** The moves that are whole as the turn stands. Two of a rule's own may differ in nothing but their text. */
function endingsOf({ game, moves, steps }: Turn, label: string): Choice[] {
  const whole = moves.filter((move) => stepsOf(move).length === steps.length);
  return whole.map((move) => ({ label: whole.length > 1 ? game.san(move) : label, move }));
}

function textOf(turn: Turn, step: Move): string {
  const moves = movesWith(turn, step);
  const shortest = moves.find((move) => stepsOf(move).length === turn.steps.length + 1);
  return shortest ? turn.game.san(shortest) : step.uci;
}

function refuse(turn: Turn, text: string): Turn {
  const { game, obstacle, steps } = turn;
  const refusal = obstacle
    ? { message: obstacle, squares: [] }
    : game.refusal([...steps.map(({ uci }) => uci), text].join());
  return { ...select(turn, undefined), refusal: refusal && inOwnWords(game, refusal) };
}

/** A reason, in the game's own words for its sides. */
function inOwnWords({ variant }: Game, { message, squares }: NonNullable<Turn['refusal']>): Turn['refusal'] {
  return { message: withSideNames(variant, message), squares };
}
