import { useLayoutEffect, type ReactNode } from 'react';
import type { Desk } from '../state/desk';
import { announce } from '../state/messages';
import { useValue } from '../state/value';
import { Button, IconButton } from './buttons';

/** Where the keys are not ours: text has its own undo, and a dialog hides the work. */
const OWN_UNDO = 'textarea, input:not([type=checkbox], [type=radio], [type=range]), dialog';

/** Undo and Redo for a desk's current document. While they are on the page, so are Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y. */
export function UndoButtons<State extends object, Data, Look>({ desk }: { desk: Desk<State, Data, Look> }): ReactNode {
  useValue(desk);
  const { canUndo, canRedo } = desk.current.history;
  const undo = (): void => {
    announce(desk.current.history.canUndo ? 'Undone.' : 'There is nothing to undo.');
    desk.current.undo();
  };
  const redo = (): void => {
    announce(desk.current.history.canRedo ? 'Redone.' : 'There is nothing to redo.');
    desk.current.redo();
  };
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
      if (event.target instanceof Element && event.target.closest(OWN_UNDO)) return;
      // A keyboard without Latin letters has them by their places.
      const letter = (/^[a-z]$/i.test(event.key) ? event.key : event.code.replace('Key', '')).toLowerCase();
      const action = letter === 'z' ? (event.shiftKey ? redo : undo) : letter === 'y' && event.ctrlKey && redo;
      if (!action) return;
      event.preventDefault();
      action();
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  });
  return (
    <>
      <Button icon="undo" disabled={!canUndo} onClick={undo}>
        Undo
      </Button>
      <IconButton icon="redo" label="Redo" disabled={!canRedo} onClick={redo} />
    </>
  );
}
