import type { Move } from 'piecework';
import type { PgnNode } from 'piecework/pgn';
import { memo, useLayoutEffect, useMemo, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { IconButton } from '../ui/buttons';
import { useLooseKeys } from '../ui/focus';
import { signsOf } from './glyphs';
import { tryFormat, type NotationName } from './notation';
import { numberOf, pliesBefore } from './place';
import { goTo, type PlayState } from './state';

interface MoveListProps extends Pick<PlayState, 'line' | 'ply' | 'notation'> {
  /** A move has been clicked with the right button, and is now on show. */
  readonly onAnnotate: () => void;
}

/** What every part of the list is drawn with. */
interface Style {
  /** The plies that came before the record's start. */
  readonly first: number;
  readonly button: (node: PgnNode) => ReactNode;
}

/** The game's tree: its main line in two columns, with the comments and the variations between the rows. */
export const MoveList = memo(function MoveList({ line, ply, notation, onAnnotate }: MoveListProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const [root, current] = [line[0], line[ply]];
  const first = useMemo(() => pliesBefore(root.game()), [root]);
  const textOf = useMemo(() => writerIn(notation), [notation]);

  useLayoutEffect(() => {
    const list = box.current as HTMLElement;
    // It hears of the list's first size too. Unlike scrollIntoView, this leaves the page where it is.
    const observer = new ResizeObserver(() =>
      list.scrollTo(0, (list.querySelector<HTMLElement>('[aria-current]')?.offsetTop ?? 0) - list.clientHeight / 2),
    );
    observer.observe(list);
    return () => observer.disconnect();
  }, [ply, line]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const others = current.parent?.children ?? [];
    const at = others.indexOf(current);
    const wanted = { ArrowUp: others[at - 1], ArrowDown: others[at + 1], Home: root, End: line.at(-1) }[event.key];
    if (wanted) event.preventDefault();
    goTo(wanted);
  };
  const button = (node: PgnNode): ReactNode => (
    <button
      key={`move ${node.ply}`}
      type="button"
      tabIndex={-1}
      aria-current={node === current || undefined}
      onClick={() => goTo(node)}
      onContextMenu={(event) => {
        event.preventDefault();
        goTo(node);
        onAnnotate();
      }}
    >
      {textOf(node) + signsOf(node.nags)}
    </button>
  );

  return (
    <div ref={box} className="moves" role="group" aria-label="Moves" tabIndex={0} onKeyDown={onKeyDown}>
      {comment(root.text, 'opening')}
      {root.children.length === 0 && <p className="muted">Drag a piece, or tap it and then its square.</p>}
      {mainLine(root, { first, button })}
    </div>
  );
});

/** Writing a move in another notation replays the game up to it, so each is written once. */
function writerIn(notation: NotationName): (node: PgnNode) => string {
  const texts = new WeakMap<PgnNode, string>();
  return (node) => {
    if (notation === 'san' || !node.parent) return node.san;
    if (!texts.has(node)) texts.set(node, tryFormat(notation, node.parent.game(), node.move as Move) ?? node.san);
    return texts.get(node) as string;
  };
}

function comment(text: string, key: string): ReactNode {
  return (
    text && (
      <span key={key} className="comment">
        {text}
      </span>
    )
  );
}

/** The moves that could have been played in place of a first child. */
function alternativesTo(node: PgnNode): readonly PgnNode[] {
  return node.parent?.children[0] === node ? node.parent.children.slice(1) : [];
}

function mainLine(root: PgnNode, style: Style): ReactNode[] {
  let isInterrupted = true;
  return root.mainLine().flatMap((node) => {
    const { ply, text } = node;
    const before = style.first + ply - 1;
    const startsRow = before % 2 === 0 || isInterrupted;
    const variations = variationsOf(node, style);
    isInterrupted = text !== '' || variations.length > 0;
    return [
      startsRow && (
        <span key={`number ${ply}`} className="number">
          {(before >> 1) + 1}
        </span>
      ),
      startsRow && before % 2 === 1 && (
        <span key={`gap ${ply}`} className="gap">
          …
        </span>
      ),
      style.button(node),
      comment(text, `after ${ply}`),
      ...variations,
    ];
  });
}

function variationsOf(node: PgnNode, style: Style): ReactNode[] {
  return alternativesTo(node).map((start, index) => (
    <div key={`variation ${node.ply} ${index}`} className="variation">
      {comment(
        start.commentsBefore
          .join(' ')
          .replace(/\[%[^\][]*\]/g, '')
          .trim(),
        'before',
      )}
      {sideLine(start, style)}
    </div>
  ));
}

function sideLine(start: PgnNode, style: Style): ReactNode[] {
  let isInterrupted = true;
  return [start, ...start.mainLine()].flatMap((node) => {
    const { ply, text } = node;
    const before = style.first + ply - 1;
    const move = (
      <span key={ply} className="move">
        {(before % 2 === 0 || isInterrupted) && <small>{numberOf(before)}</small>}
        {style.button(node)}
      </span>
    );
    const variations = variationsOf(node, style);
    isInterrupted = text !== '' || variations.length > 0;
    return [move, comment(text, `after ${ply}`), ...variations];
  });
}

/** The buttons that step along the line on show. The left and right arrow keys do so too. */
export function Steps({ line, ply }: Pick<PlayState, 'line' | 'ply'>): ReactNode {
  const back = line[ply].parent;
  const next = line.at(ply + 1) ?? line[ply].children.at(0);
  const last = (): void => goTo(line.at(-1)?.mainLine().at(-1) ?? line.at(-1));
  useLooseKeys(({ key }) => goTo({ ArrowLeft: back, ArrowRight: next }[key]));
  return (
    <div className="steps">
      <IconButton icon="first" label="First position" disabled={!back} onClick={() => goTo(line[0])} />
      <IconButton icon="left" label="Step back" disabled={!back} onClick={() => goTo(back)} />
      <IconButton icon="right" label="Step forward" disabled={!next} onClick={() => goTo(next)} />
      <IconButton icon="last" label="Last position" disabled={!next} onClick={last} />
    </div>
  );
}
