import * as v from 'valibot';
import { Doc, saveAll } from './document';
import type { ChangeOptions } from './history';
import { entryOf, stateOf, type Kind } from './kind';
import { dropPassingNotice, setNotice } from './messages';
import { find, isSameRevision, markDamaged, put, shelf, type Entry } from './shelf';
import { parseAs, tabStorage } from './storage';
import { watched } from './value';

/** What a tab has open: a stored document by its id, or an untouched blank whole. */
const CURRENT = v.object({ id: v.optional(v.string()), data: v.optional(v.unknown()), look: v.unknown() });

const COPY = 'copy';
const desks = new Set<{ readonly hear: (entry: Entry) => void }>();

/** Tells the open documents what another tab has stored. */
export function tellDesks(entry: Entry): void {
  for (const desk of desks) desk.hear(entry);
}

/**
 * A view's way to its documents. One of them is current in this tab, and `useValue(desk)` gives its state.
 * Saving needs no call, and nothing here replaces a document: `start` and `add` make another.
 */
export class Desk<State extends object, Data, Look> {
  readonly kind: Kind<State, Data, Look>;
  readonly #signal = watched(undefined);
  /** Those that were opened since the page loaded, which keep their histories. */
  readonly #opened = new Set<Doc<State, Data, Look>>();
  #current: Doc<State, Data, Look> | undefined;
  /** The blank that took the place of a deleted document, and that one's id. */
  #standIn: { readonly blank: Doc<State, Data, Look>; readonly id: string } | undefined;

  constructor(kind: Kind<State, Data, Look>) {
    this.kind = kind;
    desks.add(this);
  }

  /** The current document's state. */
  readonly get = (): State => this.current.state;

  readonly subscribe = this.#signal.subscribe;

  /** The current document: the one that this tab last had, or else the latest changed, or else a blank. */
  get current(): Doc<State, Data, Look> {
    if (!this.#current) {
      this.#current = this.#resume();
      this.#remember();
    }
    return this.#current;
  }

  /** Changes the current document's work, as a step that can be undone. */
  change(keys: Partial<State>, options?: ChangeOptions): void {
    this.current.change(keys, options);
  }

  /** Changes how the current document is looked at. */
  look(keys: Partial<State>): void {
    this.current.look(keys);
  }

  /** Makes the next change a step of its own, whatever its group. Call it where a drag starts. */
  endGroup(): void {
    this.current.history.endGroup();
  }

  /** The state as it was before the changes of this group that were just made, if any were. */
  before(group: string): State {
    return { ...this.get(), ...this.current.history.before(group) };
  }

  /** Opens a new document that is not listed until it is changed, such as a new game. */
  start(state: State = this.kind.blank()): void {
    this.#show(this.#documentOf(state));
  }

  /** Opens a new document that is listed at once, such as an import or a link. */
  add(state: State): void {
    this.start(state);
    this.current.keep();
  }

  /** Lists a new document without opening it. */
  addAside(state: State): void {
    put(entryOf(this.kind, state));
  }

  /** The stored documents of this kind, the latest changed first. */
  entries(): Entry[] {
    return shelf.get().entries.filter(({ kind }) => kind === this.kind.name);
  }

  /** Opens a stored document, and returns whether it could. One that is damaged gets a notice. */
  open(id: string): boolean {
    const document = this.#fetch(id);
    if (document) this.#show(document);
    return document !== undefined;
  }

  /** Gives a stored document another title. */
  rename(id: string, title: string): void {
    const document = this.#fetch(id);
    document?.change(this.kind.rename(title, document.state));
    document?.save();
  }

  /** Lets go of a document that is about to be deleted. A blank takes its place if it is the current one. */
  close(id: string): void {
    if (this.#current?.stored?.id === id) {
      this.start();
      this.#standIn = { blank: this.current, id };
    }
    for (const document of this.#opened) if (document.stored?.id === id) this.#opened.delete(document);
  }

  /** Opens a document that has been brought back, if the blank that took its place is still there untouched. */
  reopen(id: string): void {
    saveAll();
    const standIn = this.#standIn;
    if (standIn?.id === id && standIn.blank === this.#current && !standIn.blank.stored) this.open(id);
  }

  /** A stored document in its kind's own format, if there is one. */
  write(id: string): string | undefined {
    const document = this.#fetch(id);
    return document && this.kind.file?.write(document.state);
  }

  /** The documents in a file of the kind's own format, ready for the shelf. Throws if it cannot be read. */
  read(text: string, warn: (warning: string) => void): Entry[] {
    return (this.kind.file?.read(text, warn) ?? []).map((state) => entryOf(this.kind, state));
  }

  /** A document from elsewhere as a new one, ready for the shelf. Throws if it is damaged. */
  adopt({ data, look }: Entry): Entry {
    return entryOf(this.kind, stateOf(this.kind, data, look));
  }

  /** Passes on what another tab has stored. */
  hear(entry: Entry): void {
    for (const document of this.#opened) document.hear(entry);
  }

  #resume(): Doc<State, Data, Look> {
    const { id, data, look } = parseAs(CURRENT, tabStorage.read(`current.${this.kind.name}`)) ?? {};
    const own = id === undefined ? this.#load(data, look) : this.#fetch(id, look);
    const latest = this.entries().at(0);
    return own ?? (latest && this.#fetch(latest.id)) ?? this.#documentOf(this.kind.blank());
  }

  #fetch(id: string, look?: unknown): Doc<State, Data, Look> | undefined {
    saveAll();
    const entry = find(id);
    if (!entry) return undefined;
    const known = [...this.#opened].find(({ stored }) => stored?.id === id && isSameRevision(stored, entry));
    const document = known ?? this.#load(entry.data, look ?? entry.look, entry);
    if (!document) markDamaged(id);
    return document;
  }

  #load(data: unknown, look: unknown, stored?: Entry): Doc<State, Data, Look> | undefined {
    try {
      return this.#documentOf(stateOf(this.kind, data, look), stored);
    } catch {
      return undefined;
    }
  }

  #documentOf(state: State, stored?: Entry): Doc<State, Data, Look> {
    const onChange = (): void => this.#signal.set(undefined);
    const onSave = (isCopy: boolean): void => {
      if (document !== this.#current) return;
      this.#remember();
      if (!isCopy) return;
      const text = `Another tab has changed this ${this.kind.name} too, so this one goes on with a copy. Both are in Your work.`;
      setNotice(COPY, { text });
    };
    const document: Doc<State, Data, Look> = new Doc(this.kind, state, { onChange, onSave }, stored);
    this.#opened.add(document);
    return document;
  }

  #show(document: Doc<State, Data, Look>): void {
    saveAll();
    if (this.#current && !this.#current.stored) this.#opened.delete(this.#current);
    this.#current = document;
    this.#remember();
    dropPassingNotice();
    setNotice(COPY, undefined);
    this.#signal.set(undefined);
  }

  #remember(): void {
    const { stored, state } = this.current;
    const what = stored ? { id: stored.id } : { data: this.kind.save(state) };
    tabStorage.write(`current.${this.kind.name}`, JSON.stringify({ ...what, look: this.kind.saveLook(state) }));
  }
}
