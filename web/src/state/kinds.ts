import type { View } from '../navigation';
import { play } from '../play/state';
import type { Desk } from './desk';
import type { KindName } from './shelf';

/** What can be asked of a desk without knowing its kind. */
export interface AnyDesk extends Pick<
  Desk<never, never, never>,
  'open' | 'rename' | 'close' | 'reopen' | 'write' | 'read' | 'adopt'
> {
  readonly kind: { readonly file?: { readonly extension: string } };
  readonly start: () => void;
}

/** Each kind of document's view, and its desk, whose code is fetched when it is first wanted. */
export const KINDS: Readonly<Record<KindName, { readonly view: View; readonly desk: () => Promise<AnyDesk> }>> = {
  game: { view: 'play', desk: () => Promise.resolve(play) },
  piece: { view: 'pieces', desk: async () => (await import('../pieces/state')).pieces },
  design: { view: 'design', desk: async () => (await import('../design/state')).design },
  map: { view: 'adventure', desk: async () => (await import('../adventure/state')).adventure },
};

/** The kinds' names, in the order of their views. */
export const KIND_NAMES = Object.keys(KINDS) as KindName[];

/** The kind of document that a view shows. */
export function kindIn(view: View): KindName {
  return KIND_NAMES.find((name) => KINDS[name].view === view) ?? KIND_NAMES[0];
}
