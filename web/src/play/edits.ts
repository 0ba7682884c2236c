// Everything that changes a game's record. The library's tree does the work, and each edit here knows its way back.

import { canWin, type Color, type Move } from 'piecework';
import { parsePgn, writePgn, type PgnGame, type PgnNode, type PgnResult } from 'piecework/pgn';
import type { Arrow } from '../board/model';
import type { ChangeOptions, InPlace } from '../state/history';
import { otherThan } from '../ui/words';
import { controlOf, FREE_PLIES, timeLeft } from './clock';
import { TERMINATIONS } from './names';
import { pathTo } from './place';
import { isOnClock, play, showing, type PlayState } from './state';

/** What is to be shown after an edit. Undo shows what was before. */
type View = Pick<PlayState, 'line' | 'ply'>;

/** What an edit has done: what to show, unless that stays, and how to take back and repeat a change of the tree's shape. */
interface Done extends Partial<InPlace> {
  readonly view?: View;
}

/** Makes an edit as one step. Undo and Redo also put back the record's tags, and the notes of the nodes that it touches. */
function edit(touched: readonly PgnNode[], act: () => Done | void, options?: ChangeOptions): void {
  const { record, line, ply } = play.get();
  const before = snapshot(record, touched);
  const { view = { line: [...line], ply }, undo, redo } = act() ?? {};
  const after = snapshot(record, touched);
  const inPlace = {
    undo() {
      undo?.();
      before();
    },
    redo() {
      redo?.();
      after();
    },
  };
  play.change(view, { ...options, inPlace });
}

/** Gives the means to bring back a record's tags and some nodes' notes, as they are now. */
function snapshot(record: PgnGame, nodes: readonly PgnNode[]): () => void {
  const tags = [...record.tags];
  const notes = nodes.map(({ comments, commentsBefore, nags }) => structuredClone({ comments, commentsBefore, nags }));
  return () => {
    record.tags.clear();
    for (const [name, value] of tags) record.tags.set(name, value);
    nodes.forEach((node, index) => Object.assign(node, structuredClone(notes[index])));
  };
}

/** A move's parent and that one's children, between which comments pass when another becomes the first. */
function familyOf({ parent }: PgnNode): PgnNode[] {
  return parent ? [parent, ...parent.children] : [];
}

function indexOf(node: PgnNode): number {
  return node.parent?.children.indexOf(node) ?? 0;
}

/** Plays a move in the position on show. If another follows there already, it starts a variation. */
export function playMove(move: Move): void {
  const { line, ply, rival } = play.get();
  // The opponent is to answer, even if the record knows a reply.
  const isAnswered = rival !== null && move.color !== rival;
  addMove(line[ply], move, (node) => (isAnswered ? { line: pathTo(node), ply: node.ply } : showing(node)));
}

/** Adds the opponent's answer to the line's last move, without disturbing somebody who is looking back. */
export function playReply(answered: PgnNode, move: Move): void {
  const { line, ply } = play.get();
  if (line.at(-1) !== answered) return;
  const viewOf = (node: PgnNode): View => ({ line: pathTo(node), ply: ply === answered.ply ? node.ply : ply });
  addMove(answered, move, viewOf, { follows: true });
}

function addMove(parent: PgnNode, move: Move, viewOf: (node: PgnNode) => View, options?: ChangeOptions): void {
  const { record, timer } = play.get();
  const isTimed = timer !== null && parent === record.end() && record.result === '*';
  const leftMs = timeLeft(record, move.color, parent.ply < FREE_PLIES ? null : timer);
  // The move may come between the fall of the flag and the timer that tells of it.
  if (isTimed && leftMs <= 0) return dropFlag();
  edit(
    [],
    () => {
      const known = parent.children.length;
      const node = parent.add(move);
      if (parent.children.length === known) return { view: viewOf(node) };
      if (isTimed) {
        const incrementMs = parent.ply < FREE_PLIES ? 0 : (controlOf(record)?.incrementMs ?? 0);
        node.clock = Math.ceil((leftMs + incrementMs) / 100) / 10;
      }
      return { view: viewOf(node), undo: () => node.remove(), redo: () => node.reorder(known) };
    },
    options,
  );
  if (isTimed) startClock();
}

/** Takes a move out of the record, with all that follows it. */
export function deleteFrom(node: PgnNode): void {
  const index = indexOf(node);
  edit(familyOf(node), () => {
    node.remove();
    return { view: showing(node.parent as PgnNode), undo: () => node.reorder(index), redo: () => node.remove() };
  });
}

/** The first moves of the variations that a node lies in, the outermost first. On the main line there are none. */
export function forksOf(node: PgnNode): PgnNode[] {
  return pathTo(node).filter((each) => indexOf(each) > 0);
}

/** Puts each of some moves before its alternatives. */
export function promote(forks: readonly PgnNode[]): void {
  const indices = forks.map(indexOf);
  const redo = (): void => forks.forEach((fork) => fork.promote());
  edit(forks.flatMap(familyOf), () => {
    redo();
    return { undo: () => forks.forEach((fork, at) => fork.reorder(indices[at])), redo };
  });
}

/** Changes a node's words or glyphs. If the library refuses them it throws, and nothing has changed. */
export function annotate(
  node: PgnNode,
  notes: Partial<Pick<PgnNode, 'text' | 'nags' | 'arrows' | 'marks'>>,
  group?: string,
): void {
  edit([node], () => void Object.assign(node, notes), { group });
}

/** A node's arrows and rings, as the board takes them. */
export function drawnOn({ arrows, marks }: PgnNode): Arrow[] {
  return [...arrows, ...marks.map(({ square, color }) => ({ from: square, to: square, color }))];
}

/** Keeps arrows and rings with a node. */
export function draw(node: PgnNode, drawn: readonly Arrow[]): void {
  const marks = drawn.filter(({ from, to }) => from === to).map(({ to, color }) => ({ square: to, color }));
  annotate(node, { arrows: drawn.filter(({ from, to }) => from !== to), marks });
}

/** Gives the game a result, or with `*` takes it away. */
export function setResult(result: PgnResult, termination?: string): void {
  const { record } = play.get();
  edit([], () => {
    record.result = result;
    if (termination) record.tags.set('Termination', termination);
    else record.tags.delete('Termination');
    return { view: showing(record.end()) };
  });
}

function lossOf(color: Color): PgnResult {
  return color === 'white' ? '0-1' : '1-0';
}

/** Ends the game as a loss for a side. */
export function resign(color: Color): void {
  setResult(lossOf(color), TERMINATIONS.resignation);
}

/** Ends the game because the side to move is out of time. It is a draw if the other could never win. */
export function dropFlag(): void {
  const { record } = play.get();
  const game = record.end().game();
  // If this is undone, the player has back the time that the turn began with.
  play.look({ timer: { node: record.end(), spentMs: 0 } });
  setResult(canWin(game, otherThan(game.turn)) ? lossOf(game.turn) : '1/2-1/2', TERMINATIONS.time);
}

/** Runs the clock of the side to move, from where it stood. */
export function startClock(): void {
  const state = play.get();
  const node = state.record.end();
  const spentMs = state.timer?.node === node ? state.timer.spentMs : 0;
  if (isOnClock(state)) play.look({ timer: { node, spentMs, since: performance.now() } });
}

/** Opens a copy of a game that has a result, without it, so that moves can follow its last. */
export function playOn(): void {
  const state = play.get();
  const [record] = parsePgn(writePgn(state.record));
  record.result = '*';
  record.tags.delete('Termination');
  play.start({ ...state, record, name: null, ...showing(record.end()), timer: null });
}
