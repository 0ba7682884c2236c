import { writePgn, type PgnGame, type PgnNode } from 'piecework/pgn';
import { useEffect, useState, type ReactNode } from 'react';
import { Button, CopyButton } from '../ui/buttons';
import { Field } from '../ui/fields';
import { download } from '../ui/files';
import { Dialog } from '../ui/panels';
import { writeLink } from './link';
import { placeOf } from './place';

/** The ways to take a game elsewhere: a link, the FEN on show, and PGN. */
export function ShareDialog({
  record,
  node,
  onClose,
}: {
  record: PgnGame;
  node: PgnNode;
  onClose: () => void;
}): ReactNode {
  const pgn = writePgn(record);
  const place = node === record.end() ? undefined : placeOf(node);
  const [link, setLink] = useState('');
  useEffect(() => {
    void writeLink({ pgn, place }).then((hash) => setLink(new URL(hash, location.href).href));
  }, [pgn, place]);
  const line = (label: string, text: string): ReactNode => (
    <div className="row">
      <Field label={label}>
        <input readOnly className="code" value={text} onFocus={({ target }) => target.select()} />
      </Field>
      <CopyButton text={text}>Copy {label === 'Link' ? 'link' : label}</CopyButton>
    </div>
  );
  return (
    <Dialog title="Share" onClose={onClose}>
      <p className="muted">The link and the PGN carry the whole game, and the rules of a variant of your own.</p>
      {line('Link', link)}
      {line('FEN', node.game().fen())}
      <Field label="PGN">
        <textarea readOnly className="code" rows={9} value={pgn} />
      </Field>
      <div className="row">
        <CopyButton text={pgn}>Copy PGN</CopyButton>
        <Button onClick={() => download(`${record.variant.name}.pgn`, pgn)}>Download PGN</Button>
      </div>
    </Dialog>
  );
}
