import type { ReactNode } from 'react';
import { announcement, notices } from '../state/messages';
import { useValue } from '../state/store';
import { Button, IconButton } from './buttons';

/** The notices, and the hidden line that screen readers read out. */
export function Notices(): ReactNode {
  const shown = useValue(notices);
  const { text, count } = useValue(announcement);
  return (
    <>
      {shown.map((notice) => (
        <div key={notice.text} className="notice" role="alert">
          <p>{notice.text}</p>
          {notice.action && <Button onClick={notice.action.run}>{notice.action.label}</Button>}
          <IconButton
            icon="close"
            label="Dismiss"
            onClick={() => notices.set(shown.filter((other) => other !== notice))}
          />
        </div>
      ))}
      <div id="announcer" className="unseen" aria-live="polite">
        <p key={count}>{text}</p>
      </div>
    </>
  );
}
