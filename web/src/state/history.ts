/** The way back and forth over an edit that was made in place, such as a move added to a record. */
export interface InPlace {
  readonly undo: () => void;
  readonly redo: () => void;
}

/** How a change counts in the history. */
export interface ChangeOptions {
  /** Changes of one group in a row are one step: the keystrokes in a field, or the squares of a drag. */
  readonly group?: string;
  /** It follows from the last step, as the opponent's reply does, and is undone with it. It makes no blank worth listing. */
  readonly follows?: boolean;
  /** Needed if the caller has edited an object of the state rather than replaced it. */
  readonly inPlace?: InPlace;
}

interface Step<State> {
  readonly before: Partial<State>;
  readonly after: Partial<State>;
  readonly edits: readonly InPlace[];
}

const MAX_STEPS = 500;

/** A document's undo and redo. A step holds only the keys that it changed, so undoing a move does not turn the board back. */
export class History<State extends object> {
  #past: Step<State>[] = [];
  #future: Step<State>[] = [];
  #group: string | undefined;

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Notes a change that is about to be made to a state. */
  record(state: State, after: Partial<State>, { group, follows, inPlace }: ChangeOptions): void {
    const joins = follows || this.#continues(group);
    const last = joins ? this.#past.pop() : undefined;
    this.#future = [];
    if (!follows) this.#group = group;
    if (joins && !last) return;
    const before = Object.fromEntries(Object.keys(after).map((key) => [key, state[key as keyof State]]));
    this.#past.push({
      before: { ...(before as Partial<State>), ...last?.before },
      after: { ...last?.after, ...after },
      edits: [...(last?.edits ?? []), ...(inPlace ? [inPlace] : [])],
    });
    if (this.#past.length > MAX_STEPS) this.#past.shift();
  }

  /** What the group that is under way has replaced, if it is this one. */
  before(group: string): Partial<State> | undefined {
    return this.#continues(group) ? this.#past.at(-1)?.before : undefined;
  }

  /** Makes the next change a step of its own. */
  endGroup(): void {
    this.#group = undefined;
  }

  /** Takes back the last step's edits in place, and gives the keys to restore. */
  undo(): Partial<State> | undefined {
    const step = this.#move(this.#past, this.#future);
    for (const edit of step?.edits.toReversed() ?? []) edit.undo();
    return step?.before;
  }

  /** The reverse of `undo`. */
  redo(): Partial<State> | undefined {
    const step = this.#move(this.#future, this.#past);
    for (const edit of step?.edits ?? []) edit.redo();
    return step?.after;
  }

  #continues(group: string | undefined): boolean {
    return group !== undefined && group === this.#group;
  }

  #move(from: Step<State>[], to: Step<State>[]): Step<State> | undefined {
    const step = from.pop();
    if (step) to.push(step);
    this.endGroup();
    return step;
  }
}
