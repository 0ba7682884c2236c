import { History, type ChangeOptions } from './history';
import { entryOf, WRITER, type Kind } from './kind';
import { dropPassingNotice, messageOf, setNotice } from './messages';
import { find, newId, put, putLook, type Entry, type Revision } from './shelf';

/** What a document tells its desk. */
export interface DocumentEvents {
  readonly onChange: () => void;
  /** `isCopy` says that it has just taken a new id, because another tab had changed it too. */
  readonly onSave: (isCopy: boolean) => void;
}

// Saving waits twenty times as long as it last took, so that a large game is not written at every move.
const WAIT_PER_MS = 20;
const MIN_WAIT_MS = 30;
const MAX_WAIT_MS = 5000;

const due = new Set<{ readonly save: () => void }>();

/** Saves at once whatever is waiting to be saved. */
export function saveAll(): void {
  for (const document of [...due]) document.save();
}

/** A game, piece, design or map that this tab has open. Work that goes on in the background keeps hold of one. */
export class Doc<State extends object, Data, Look> {
  /** A React key, for a view that must start afresh with each document. */
  readonly key = newId();
  readonly history = new History<State>();
  readonly #kind: Kind<State, Data, Look>;
  readonly #events: DocumentEvents;
  #state: State;
  #stored: (Revision & { readonly id: string }) | undefined;
  #hasChanged = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #waitMs = MIN_WAIT_MS;

  constructor(kind: Kind<State, Data, Look>, state: State, events: DocumentEvents, stored?: Entry) {
    this.#kind = kind;
    this.#state = state;
    this.#events = events;
    this.#stored = stored;
  }

  get state(): State {
    return this.#state;
  }

  /** Its id and revision on the shelf. A blank that nobody has touched has none. */
  get stored(): (Revision & { readonly id: string }) | undefined {
    return this.#stored;
  }

  /** Changes the work, as a step that can be undone. Keys of the look that are given with it are undone with it. */
  change(keys: Partial<State>, options: ChangeOptions = {}): void {
    if (!options.follows) dropPassingNotice();
    this.history.record(this.#state, keys, options);
    this.#set(keys, !options.follows || this.#stored !== undefined);
  }

  /** Changes the look. That is no step and no revision, so it must leave alone whatever the kind's `save` reads. */
  look(keys: Partial<State>): void {
    this.#set(keys, false);
  }

  undo(): void {
    this.#restore(this.history.undo());
  }

  redo(): void {
    this.#restore(this.history.redo());
  }

  /** Lists it as it is, if it is still an untouched blank. */
  keep(): void {
    this.#hasChanged ||= !this.#stored;
    this.save();
  }

  /** Saves now, rather than in a moment. */
  save(): void {
    clearTimeout(this.#timer);
    due.delete(this);
    const id = this.#stored?.id;
    try {
      if (this.#hasChanged) this.#saveWork();
      else if (id) putLook(id, this.#kind.saveLook(this.#state));
      this.#events.onSave(id !== undefined && id !== this.#stored?.id);
      setNotice(this.#kind.name, undefined);
    } catch (error) {
      setNotice(this.#kind.name, { text: `The last change cannot be saved, so undo it. ${messageOf(error)}` });
    }
  }

  /** Hears what another tab has stored. If both wrote at the same moment and this one's was replaced, it becomes a copy. */
  hear(other: Entry): void {
    const own = this.#stored;
    if (own?.id !== other.id || own.writer !== WRITER || other.revision > own.revision) return;
    if (find(own.id)?.writer === WRITER) return;
    this.#hasChanged = true;
    this.save();
  }

  #restore(keys: Partial<State> | undefined): void {
    if (!keys) return;
    dropPassingNotice();
    this.#set(keys, true);
  }

  #set(keys: Partial<State>, isWork: boolean): void {
    this.#state = { ...this.#state, ...keys };
    this.#hasChanged ||= isWork;
    if (!due.has(this)) this.#timer = setTimeout(() => this.save(), this.#waitMs);
    due.add(this);
    this.#events.onChange();
  }

  #saveWork(): void {
    const [start, base] = [performance.now(), this.#stored];
    const entry = { ...entryOf(this.#kind, this.#state), ...(base && { id: base.id, revision: base.revision + 1 }) };
    this.#stored = { ...entry, id: put(entry, base) };
    this.#hasChanged = false;
    this.#waitMs = Math.min(MAX_WAIT_MS, Math.max(MIN_WAIT_MS, WAIT_PER_MS * (performance.now() - start)));
  }
}
