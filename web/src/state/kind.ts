import * as v from 'valibot';
import { newId, type Entry, type KindName } from './shelf';

/**
 * What a view says about its documents. A `State` is one flat object that holds two things:
 *
 * - The **work**, whose changes are revisions and can be undone.
 * - The **look**: the position on show, the side at the bottom, the opponent. Each tab has its own.
 *
 * `Data` and `Look` are their stored forms, in JSON. Give a field that is added later a default in its schema.
 */
export interface Kind<State, Data, Look> {
  readonly name: KindName;
  /** What the view opens with. */
  readonly blank: () => State;

  readonly schema: v.GenericSchema<unknown, Data>;
  /** May be slow, since it is called less often the longer it takes. */
  readonly save: (state: State) => Data;
  /** Must read `{}`, which stands for a look that is missing or damaged. */
  readonly lookSchema: v.GenericSchema<unknown, Look>;
  readonly saveLook: (state: State) => Look;
  /** May throw, which counts as damage. The look may be that of an earlier revision, and must not make it throw. */
  readonly load: (data: Data, look: Look) => State;

  /** Its name in the list. */
  readonly title: (state: State) => string;
  /** A few words that tell it from others of its title. */
  readonly detail: (state: State) => string;
  readonly rename: (title: string, state: State) => Partial<State>;
  /** What other views may take from it without loading this kind. See `library.ts`. */
  readonly offer?: (state: State) => unknown;
  /** The format that other programs read. Without one, it is exported in the playground's own. */
  readonly file?: {
    readonly extension: string;
    readonly write: (state: State) => string;
    /** The documents in a file. Throws with the reason if it cannot be read, and warns of what it had to guess. */
    readonly read: (text: string, warn: (warning: string) => void) => State[];
  };
}

/** Names this page load in the revisions that it writes. */
export const WRITER = newId();

/** A state as the first revision of a new document. */
export function entryOf<State, Data, Look>(kind: Kind<State, Data, Look>, state: State): Entry {
  return {
    id: newId(),
    kind: kind.name,
    title: kind.title(state),
    detail: kind.detail(state),
    changed: Date.now(),
    revision: 1,
    writer: WRITER,
    data: kind.save(state),
    look: kind.saveLook(state),
    offer: kind.offer?.(state),
  };
}

/** The state that was stored. Throws if it is damaged. */
export function stateOf<State, Data, Look>(kind: Kind<State, Data, Look>, data: unknown, look?: unknown): State {
  return kind.load(v.parse(kind.schema, data), v.parse(kind.lookSchema, v.is(kind.lookSchema, look) ? look : {}));
}
