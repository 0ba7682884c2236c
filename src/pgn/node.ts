import { PASS } from '../engine/move.js';
import { borrowState, Game, playPacked, type MoveInput } from '../game/game.js';
import { NULL_MOVE_UCI, type Move } from '../game/move.js';
import { listLegalMoves } from '../game/outcome.js';
import { writeSan } from '../game/san.js';
import { badArgument } from '../grid/check.js';
import { PieceworkError } from '../grid/error.js';
import type { Variant } from '../rules/definition.js';

/** Where a tree starts. */
export interface Start {
  readonly variant: Variant;
  readonly fen: string;
}

/** The ways to write a null move. The first is the one written. */
export const NULL_MOVES: readonly string[] = ['--', 'Z0', NULL_MOVE_UCI, '@@@@'];

/** A position in a game record, with the move that led to it and the moves that follow. */
export class PgnNode {
  readonly #start: Start;
  readonly #parent: PgnNode | undefined;
  readonly #packed: number;
  #children: PgnNode[] | undefined;
  // Most nodes are never asked for these, so they are made on first use.
  #named: { readonly move: Move; readonly san: string } | undefined;
  #notes: { comments: string[]; commentsBefore: string[]; nags: number[] } | undefined;

  /** @internal */
  constructor(start: Start, parent?: PgnNode, packed = PASS) {
    this.#start = start;
    this.#parent = parent;
    this.#packed = packed;
  }

  /** The node before this one. The root has none. */
  get parent(): PgnNode | undefined {
    return this.#parent;
  }

  /** What follows: the main line first, then its variations. */
  get children(): readonly PgnNode[] {
    return this.#children ?? [];
  }

  /** The move that led here. The root has none, and a null move's `uci` is `0000`. */
  get move(): Move | undefined {
    return this.#name()?.move;
  }

  /** The move in standard notation, however the file wrote it. The root's is empty. */
  get san(): string {
    return this.#name()?.san ?? '';
  }

  /** The comments after the move; on the root, those before the first move. */
  get comments(): string[] {
    return this.#annotations().comments;
  }

  set comments(comments: string[]) {
    this.#annotations().comments = checkList('comments', comments);
  }

  /** The comments between a variation's opening bracket and its first move. */
  get commentsBefore(): string[] {
    return this.#annotations().commentsBefore;
  }

  set commentsBefore(comments: string[]) {
    this.#annotations().commentsBefore = checkList('commentsBefore', comments);
  }

  /** Numeric annotation glyphs: 1 is `!`, 2 is `?`, and so on. */
  get nags(): number[] {
    return this.#annotations().nags;
  }

  set nags(nags: number[]) {
    this.#annotations().nags = checkList('nags', nags);
  }

  /** The clock after the move, in seconds, from a `[%clk 0:03:00]` in a comment. */
  get clock(): number | undefined {
    const time = /\[%clk\s+(\d+(?::\d+){0,2}(?:\.\d+)?)\s*\]/.exec(this.comments.join(' '))?.[1];
    return time?.split(':').reduce((seconds, part) => seconds * 60 + Number(part), 0);
  }

  /** The evaluation for white, from an `[%eval 0.3]` or an `[%eval #-2]` in a comment. */
  get evaluation(): { readonly pawns: number } | { readonly mateIn: number } | undefined {
    const [, mate, number] = /\[%eval\s+(#?)([+-]?\d*\.?\d+)[^\]]{0,20}\]/.exec(this.comments.join(' ')) ?? [];
    return number === undefined ? undefined : mate ? { mateIn: Number(number) } : { pawns: Number(number) };
  }

  /** A new Game in this position, with the moves that led to it as its history. */
  game(): Game {
    const moves = this.#parent ? [this.#packed] : [];
    for (let node = this.#parent; node && node.#parent; node = node.#parent) moves.push(node.#packed);
    const game = new Game(this.#start.variant, this.#start.fen);
    for (const move of moves.reverse()) playPacked(game, move);
    return game;
  }

  /** The nodes after this one, following each first child to the end. */
  mainLine(): PgnNode[] {
    const line: PgnNode[] = [];
    for (let node = this.#children?.[0]; node; node = node.#children?.[0]) line.push(node);
    return line;
  }

  /** Adds a move, as a variation if there is one already, and returns its node. One that is there is not added twice. */
  add(move: MoveInput): PgnNode {
    const game = this.game();
    if (NULL_MOVES.includes(typeof move === 'string' ? move : move?.uci)) game.pass();
    else game.play(move);
    const state = borrowState(game);
    const packed = state.moveAt(state.ply - 1);
    return this.children.find((child) => child.#packed === packed) ?? this.append(packed);
  }

  /** Makes this move its parent's main line. */
  promote(): void {
    this.#rearrange((others) => [this, ...others]);
  }

  /** Takes this move, and all that follows it, out of the tree. */
  remove(): void {
    this.#rearrange((others) => others);
  }

  /**
   * Adds a packed move that is known to be legal.
   * @internal
   */
  append(packed: number): PgnNode {
    const child = new PgnNode(this.#start, this, packed);
    if (this.#children) this.#children.push(child);
    else this.#children = [child];
    return child;
  }

  #annotations(): { comments: string[]; commentsBefore: string[]; nags: number[] } {
    return (this.#notes ??= { comments: [], commentsBefore: [], nags: [] });
  }

  #rearrange(arrange: (others: PgnNode[]) => PgnNode[]): void {
    const parent = this.#parent;
    if (!parent) throw new PieceworkError('invalid-argument', 'The root has no move to promote or remove.');
    parent.#children = arrange(parent.children.filter((child) => child !== this));
    // On the main line, what stands before a move stands after the one before it.
    parent.comments.push(...(parent.#children[0]?.commentsBefore.splice(0) ?? []));
  }

  /** Naming a move needs its position, so one walk names all that lies below as well. */
  #name(): { readonly move: Move; readonly san: string } | undefined {
    if (this.#named || !this.#parent) return this.#named;
    const game = this.#parent.game();
    const pending: (PgnNode | undefined)[] = [this];
    while (pending.length > 0) {
      const node = pending.pop();
      if (!node) {
        game.undo();
        continue;
      }
      const state = borrowState(game);
      const san = writeSan(state, listLegalMoves(state), node.#packed);
      node.#named = { san, move: playPacked(game, node.#packed) };
      pending.push(undefined);
      for (const child of node.children) pending.push(child);
    }
    return this.#named;
  }
}

function checkList<T>(name: string, list: T[]): T[] {
  if (Array.isArray(list)) return list;
  throw badArgument(name, 'an array', list);
}
