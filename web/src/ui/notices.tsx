import type { ReactNode } from 'react';
import { announcement, notices, setNotice } from '../state/messages';
import { useValue } from '../state/value';
import { Button, IconButton } from './buttons';

/** The notices, and the hidden line that screen readers read out. */
export function Notices(): ReactNode {
  const shown = useValue(notices);
  const { text, count } = useValue(announcement);
  return (
    <>
      {[...shown].map(([topic, notice]) => (
        <div key={topic} className="notice" role="alert">
          <p>{notice.text}</p>
          {notice.action && <Button onClick={notice.action.run}>{notice.action.label}</Button>}
          <IconButton
            icon="close"
            label="Dismiss"
            onClick={() => {
              notice.onDismiss?.();
              setNotice(topic, undefined);
            }}
          />
        </div>
      ))}
      <div id="announcer" className="unseen" aria-live="polite">
        <p key={count}>{text}</p>
      </div>
    </>
  );
}
