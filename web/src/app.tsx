import { lazy, Suspense, useEffect, type ComponentType, type ReactNode } from 'react';
import * as v from 'valibot';
import { useView, VIEWS, type View } from './navigation';
import { PlayView } from './play/view';
import { dropPassingNotices } from './state/messages';
import { plainStore, useValue } from './state/store';
import { Boundary } from './ui/boundary';
import { IconButton } from './ui/buttons';
import { useFocusKeeper } from './ui/focus';
import { Notices } from './ui/notices';
import { capitalise } from './ui/words';

const PAGES: Readonly<Record<View, ComponentType>> = {
  play: PlayView,
  pieces: lazy(async () => ({ default: (await import('./pieces/view')).PiecesView })),
  design: lazy(async () => ({ default: (await import('./design/view')).DesignView })),
  adventure: lazy(async () => ({ default: (await import('./adventure/view')).AdventureView })),
};

const settings = plainStore('settings', v.object({ theme: v.picklist(['system', 'light', 'dark']) }), () => ({
  theme: 'system' as const,
}));

/** The whole playground: a header, any notices, and the view that the address names. */
export function App(): ReactNode {
  const view = useView();
  const { theme } = useValue(settings);
  const Page = PAGES[view];
  useFocusKeeper();
  useEffect(() => dropPassingNotices, [view]);
  useEffect(() => {
    document.documentElement.dataset.theme = theme;
    document.title = `${capitalise(view)} · Piecework`;
  }, [theme, view]);

  const switchTheme = (): void => {
    const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
    const next = (theme === 'system' ? system : theme) === 'dark' ? 'light' : 'dark';
    settings.set({ theme: next === system ? 'system' : next });
  };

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
      <footer className="muted">
        Everything runs in this browser, and your work is kept in it. <a href="licenses.txt">Licences</a>
      </footer>
    </>
  );
}
