import { useEffect, useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { IconButton } from './buttons';

/** A titled box. */
export function Card({
  title,
  className = '',
  children,
}: {
  title: string;
  className?: string;
  children: ReactNode;
}): ReactNode {
  const id = useId();
  return (
    <section className={`card ${className}`} aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  );
}

/** A modal dialog, open for as long as it is rendered. Closing gives the focus back to where it was. */
export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose: () => void;
  children: ReactNode;
}): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  // A plain effect would run a frame later, and a key pressed meanwhile would go to the page behind.
  useLayoutEffect(() => {
    const [element, opener] = [dialog.current, document.activeElement];
    element?.showModal();
    return () => {
      // Nothing behind it can take the focus while it is open.
      element?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={id}
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
      onPointerDown={({ target }) => target === dialog.current && onClose()}
    >
      <div className="card">
        <h2 id={id}>{title}</h2>
        {children}
        <IconButton icon="close" label="Close" onClick={onClose} />
      </div>
    </dialog>
  );
}

/** A box that scrolls, by keyboard too, and keeps its latest line in view. */
export function Log({ label, lines }: { label: string; lines: readonly string[] }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current?.scrollTo(0, box.current.scrollHeight);
  }, [lines]);
  return (
    <div ref={box} className="log" role="group" aria-label={label} tabIndex={0}>
      {lines.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </div>
  );
}
