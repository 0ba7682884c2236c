import { lazy, Suspense, useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { useView, VIEWS, type View } from './navigation';
import { PlayView } from './play/view';
import { kindIn } from './state/kinds';
import { dropPassingNotice } from './state/messages';
import { switchTheme, theme } from './state/theme';
import { useValue } from './state/value';
import { Boundary } from './ui/boundary';
import { Button, IconButton } from './ui/buttons';
import { useFocusKeeper } from './ui/focus';
import { Notices } from './ui/notices';
import { capitalise } from './ui/words';
import { WorkDialog } from './ui/work-dialog';

const PAGES: Readonly<Record<View, ComponentType>> = {
  play: PlayView,
  pieces: lazy(async () => ({ default: (await import('./pieces/view')).PiecesView })),
  design: lazy(async () => ({ default: (await import('./design/view')).DesignView })),
  adventure: lazy(async () => ({ default: (await import('./adventure/view')).AdventureView })),
};

/** The whole playground: a header, any notices, and the view that the address names. */
export function App(): ReactNode {
  const view = useView();
  const colors = useValue(theme);
  const [showsWork, setShowsWork] = useState(false);
  const Page = PAGES[view];
  useFocusKeeper();
  useEffect(() => dropPassingNotice, [view]);
  useEffect(() => {
    document.documentElement.dataset.theme = colors;
    document.title = `${capitalise(view)} · Piecework`;
  }, [colors, view]);

  return (
    <>
      <header className="masthead">
        <span className="brand">
          <img src="icon.svg" alt="" />
          <span>Piecework</span>
        </span>
        <nav aria-label="Views">
          {VIEWS.map((name) => (
            <a key={name} href={`#/${name}`} aria-current={name === view ? 'page' : undefined}>
              {capitalise(name)}
            </a>
          ))}
        </nav>
        <Button icon="folder" onClick={() => setShowsWork(true)}>
          <span>Your work</span>
        </Button>
        <IconButton icon="theme" label="Switch between light and dark" onClick={switchTheme} />
      </header>
      <main>
        <h1 className="unseen">{capitalise(view)}</h1>
        <Notices />
        <Boundary key={view} view={view}>
          <Suspense fallback={<p className="muted">Loading…</p>}>
            <Page />
          </Suspense>
        </Boundary>
      </main>
      {showsWork && <WorkDialog kind={kindIn(view)} onClose={() => setShowsWork(false)} />}
      <footer className="muted">
        Everything runs in this browser, and your work is kept in it. <a href="licenses.txt">Licences</a>
      </footer>
    </>
  );
}
