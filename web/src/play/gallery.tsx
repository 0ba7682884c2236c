import { findVariant, Game, listVariantGroups, parseVariantJson, type Variant, type VariantGroup } from 'piecework';
import { boardSvg } from 'piecework/render';
import { memo, useLayoutEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { useOwnVariants } from '../state/library';
import { Button } from '../ui/buttons';
import { svgUrl } from '../ui/files';
import { Dialog } from '../ui/panels';
import { count } from '../ui/words';
import { lettersOf, nameOf } from './names';
import { Rules } from './rules-card';
import { startGame } from './state';

const pictures = new WeakMap<Variant, string>();

/** Every built-in game and the user's own, to search, read about and play. */
export function Gallery({ onClose }: { onClose: () => void }): ReactNode {
  const own = useOwnVariants();
  const groups = useMemo(() => {
    const variants = own.flatMap(({ file }) => attempt(() => parseVariantJson(file)) ?? []);
    return [{ title: 'Yours', variants }, ...listVariantGroups()];
  }, [own]);
  const [query, setQuery] = useState('');
  const [chosen, choose] = useState<Variant>();
  const found = searchGames(groups, query);
  const total = found.reduce((sum, { variants }) => sum + variants.length, 0);

  // The rules open over the list, which so keeps its place and gets the focus back.
  return (
    <>
      <Dialog title="Games" onClose={onClose}>
        <input
          type="search"
          aria-label="Search the games"
          placeholder="Try hexagon, cannon or 10x10"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
        <p className="muted" role="status">
          {total > 0 ? count(total, 'game') : 'No game has those words.'}
        </p>
        <div className="gallery">
          {found.map(({ title, variants }) => (
            <section key={title}>
              <h3>{title}</h3>
              <ul>
                {variants.map((variant, index) => (
                  <Tile key={title === 'Yours' ? index : variant.name} variant={variant} onChoose={choose} />
                ))}
              </ul>
            </section>
          ))}
        </div>
      </Dialog>
      {chosen && (
        <Dialog title={chosen.title} onClose={() => choose(undefined)}>
          <div className="preview">
            <img src={pictureOf(chosen)} alt="The first position" />
            <Button
              primary
              icon="play"
              onClick={() => {
                startGame(chosen);
                onClose();
              }}
            >
              Play this game
            </Button>
          </div>
          <Rules variant={chosen} />
        </Dialog>
      )}
    </>
  );
}

/** The games that have every word of a query in what is said of them, or that the library knows by that name. */
export function searchGames(groups: readonly VariantGroup[], query: string): VariantGroup[] {
  const words = plain(query).split(/\s+/).filter(Boolean);
  const named = attempt(() => findVariant(query));
  const fits = (variant: Variant, group: string): boolean => {
    const { name, title, description, definition } = variant;
    const pieces = lettersOf(variant).map((letter) => nameOf(variant, letter));
    const text = plain([name, title, description, group, definition.size.join('x'), ...pieces].join(' '));
    return variant === named || words.every((word) => text.includes(word));
  };
  return groups
    .map(({ title, variants }) => ({ title, variants: variants.filter((variant) => fits(variant, title)) }))
    .filter(({ variants }) => variants.length > 0);
}

/** Text as it can be typed on any keyboard. */
function plain(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\p{M}'’]/gu, '')
    .replaceAll('×', 'x')
    .toLowerCase();
}

function attempt<T>(make: () => T): T | undefined {
  try {
    return make();
  } catch {
    return undefined;
  }
}

function pictureOf(variant: Variant): string {
  if (!pictures.has(variant)) pictures.set(variant, svgUrl(boardSvg(new Game(variant))));
  return pictures.get(variant) as string;
}

/** Its picture is drawn once it is in view, since drawing every game's at once would hold up the page. */
const Tile = memo(function Tile(props: { variant: Variant; onChoose: (variant: Variant) => void }): ReactNode {
  const { variant, onChoose } = props;
  const frame = useRef<HTMLSpanElement>(null);
  const [isSeen, setSeen] = useState(pictures.has(variant));
  useLayoutEffect(() => {
    const observer = new IntersectionObserver((entries) => entries.some((one) => one.isIntersecting) && setSeen(true));
    observer.observe(frame.current as Element);
    return () => observer.disconnect();
  }, []);
  return (
    <li>
      <button type="button" onClick={() => onChoose(variant)}>
        <span ref={frame} className="frame">
          {isSeen && <img src={pictureOf(variant)} alt="" />}
        </span>
        <b>{variant.title}</b>
        <span className="muted">{variant.description}</span>
      </button>
    </li>
  );
});
