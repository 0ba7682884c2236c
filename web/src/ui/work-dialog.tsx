import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { show } from '../navigation';
import { saveAll } from '../state/document';
import { downloadStored, FLAWS } from '../state/keeping';
import { KIND_NAMES, KINDS } from '../state/kinds';
import { messageOf } from '../state/messages';
import { shelf, type Entry, type KindName } from '../state/shelf';
import { PREFIX } from '../state/storage';
import { useValue } from '../state/value';
import { bringBack, deleted, discard, exportAll, exportOne, importFile } from '../state/work';
import { Button, FileButton, IconButton } from './buttons';
import { Choices, Fault, type Choice } from './fields';
import { download, readText } from './files';
import { Dialog } from './panels';
import { capitalise, count } from './words';

/** Runs what the user asked for, and shows the words that it returns or throws. */
type Attempt = (action: () => Promise<string | void>) => void;

const MAX_MEGABYTES = 20;
const MAX_TITLE = 80;
const MAX_WARNINGS = 3;
const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** The list of the user's documents, which opens at one kind. */
export function WorkDialog({ kind: first, onClose }: { kind: KindName; onClose: () => void }): ReactNode {
  const { entries, unsaved, unreadable } = useValue(shelf);
  const [kind, setKind] = useState(first);
  const [result, setResult] = useState<{ news?: string; fault?: string }>({});
  const [listed, gone] = [entries, useValue(deleted)].map((list) => list.filter((entry) => entry.kind === kind));
  useLayoutEffect(saveAll, []);

  const attempt: Attempt = (action) =>
    void action().then(
      (news) => setResult({ news: news ?? undefined }),
      (error) => setResult({ fault: messageOf(error) }),
    );
  const open = async ({ id, title }: Entry): Promise<void> => {
    if (!(await KINDS[kind].desk()).open(id)) throw new Error(`“${title}” is damaged, and cannot be opened.`);
    onClose();
    show(KINDS[kind].view);
  };
  const startAnother = async (): Promise<void> => {
    (await KINDS[kind].desk()).start();
    onClose();
    show(KINDS[kind].view);
  };
  const take = async (file: File): Promise<string> => {
    try {
      const { added, known, warnings } = await importFile([file.name, await readText(file, MAX_MEGABYTES)]);
      setKind(added.at(0)?.kind ?? kind);
      const more = warnings.length - MAX_WARNINGS;
      const news = [
        `Added ${count(added.length, 'document')}.`,
        known > 0 && `You had ${known} already.`,
        ...warnings.slice(0, MAX_WARNINGS),
        more > 0 && `It has ${count(more, 'more warning')}.`,
      ];
      return news.filter(Boolean).join(' ');
    } catch (cause) {
      throw new Error(`“${file.name}” cannot be imported. ${messageOf(cause)}`, { cause });
    }
  };
  const kinds = KIND_NAMES.map((name): Choice<KindName> => [name, `${capitalise(name)}s`]);

  return (
    <Dialog title="Your work" onClose={onClose}>
      <Choices
        label="Kept in this browser"
        value={kind}
        options={kinds}
        onChange={(chosen) => {
          setKind(chosen);
          setResult({});
        }}
      />
      <section className="work" aria-label={`Your ${kind}s`}>
        {listed.length + gone.length === 0 && <p className="muted">A {kind} is listed here once you change it.</p>}
        <ul>
          {[...listed, ...gone]
            .sort((a, b) => b.changed - a.changed)
            .map((entry) => (
              <Row
                key={entry.id + (listed.some(({ id }) => id === entry.id) && gone.includes(entry) ? ' gone' : '')}
                entry={entry}
                status={gone.includes(entry) ? 'deleted' : unsaved.includes(entry) ? 'unsaved' : 'saved'}
                attempt={attempt}
                onOpen={() => attempt(() => open(entry))}
              />
            ))}
        </ul>
      </section>
      {unreadable.size > 0 && (
        <div className="row">
          <p className="muted">
            Left as it is: {[...unreadable].map(([key, flaw]) => `${PREFIX}${key} ${FLAWS[flaw]}`).join('; ')}.
          </p>
          <Button onClick={() => downloadStored([...unreadable.keys()])}>Download it</Button>
        </div>
      )}
      <Fault>{result.fault}</Fault>
      <p role="status" className={result.news ? 'muted' : 'unseen'}>
        {result.news}
      </p>
      <div className="row fill">
        <Button primary onClick={() => attempt(startAnother)}>
          New {kind}
        </Button>
        <FileButton accept=".json,.pgn" onFile={(file) => attempt(() => take(file))}>
          Import
        </FileButton>
        <Button icon="share" disabled={entries.length === 0} onClick={() => download(...exportAll(entries))}>
          Export all
        </Button>
      </div>
    </Dialog>
  );
}

interface RowProps {
  readonly entry: Entry;
  readonly status: 'saved' | 'unsaved' | 'deleted';
  readonly attempt: Attempt;
  readonly onOpen: () => void;
}

function Row({ entry, status, attempt, onOpen }: RowProps): ReactNode {
  const { id, kind, title, detail, changed } = entry;
  const [isRenaming, setRenaming] = useState(false);
  const rename = (typed: string): void => {
    setRenaming(false);
    if (typed !== '' && typed !== title) attempt(async () => (await KINDS[kind].desk()).rename(id, typed));
  };
  const remove = async (): Promise<string> => {
    await discard(entry);
    return `Deleted “${title}”. You can bring it back until you leave or reload this page.`;
  };
  const restore = async (): Promise<string> => {
    await bringBack(entry);
    return `“${title}” is back.`;
  };

  if (status === 'deleted') {
    return (
      <li>
        <s className="muted">{title}</s>
        <Button icon="undo" onClick={() => attempt(restore)}>
          Bring back<span className="unseen"> {title}</span>
        </Button>
      </li>
    );
  }
  return (
    <li>
      {isRenaming ? (
        <TitleField title={title} onDone={rename} />
      ) : (
        <button type="button" className="entry" onClick={onOpen}>
          <b>{title}</b>
          <span className="muted">
            {[detail, status === 'unsaved' ? 'Not saved' : TIME.format(changed)].filter(Boolean).join(' · ')}
          </span>
        </button>
      )}
      <IconButton icon="rename" label={`Rename ${title}`} onClick={() => setRenaming(true)} />
      <IconButton
        icon="share"
        label={`Export ${title}`}
        onClick={() => attempt(async () => download(...(await exportOne(entry))))}
      />
      <IconButton icon="delete" label={`Delete ${title}`} onClick={() => attempt(remove)} />
    </li>
  );
}

/** Takes a new title at Enter or when it is left. Escape keeps the old one, and the dialog open. */
function TitleField({ title, onDone }: { title: string; onDone: (title: string) => void }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, []);
  return (
    <input
      ref={input}
      aria-label="Title"
      maxLength={MAX_TITLE}
      defaultValue={title}
      onBlur={({ currentTarget }) => onDone(currentTarget.value.trim())}
      onKeyDown={(event) => {
        if (event.nativeEvent.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
        event.preventDefault();
        if (event.key === 'Escape') event.currentTarget.value = title;
        // The Rename button takes the focus, which ends the edit.
        event.currentTarget.parentElement?.querySelector('button')?.focus();
      }}
    />
  );
}
