import type { PgnNode } from 'piecework/pgn';
import { Fragment, useEffect, useMemo, useRef, type ReactNode } from 'react';
import { IconButton } from '../ui/buttons';
import { useLooseKeys } from '../ui/focus';
import { play } from './state';

const GLYPHS = ['', '!', '?', '!!', '??', '!?', '?!'];

/** The game's moves and comments, with the means to step through them. */
export function MoveList({ line, ply }: { line: readonly PgnNode[]; ply: number }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const [root, ...nodes] = line;
  const pliesBefore = useMemo(() => {
    const { moveNumber, turn } = root.game();
    return 2 * moveNumber + (turn === 'black' ? 1 : 0);
  }, [root]);
  const goTo = (wanted: number): void => play.look({ ply: Math.max(0, Math.min(nodes.length, wanted)) });

  useEffect(() => {
    // Unlike scrollIntoView, this leaves the page where it is.
    const current = box.current?.querySelector<HTMLElement>('[aria-current]');
    box.current?.scrollTo(0, (current?.offsetTop ?? 0) - box.current.clientHeight / 2);
  }, [ply, line]);

  useLooseKeys(({ key }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step) goTo(ply + step);
  });

  return (
    <>
      <div ref={box} className="moves" role="group" aria-label="Moves" tabIndex={0}>
        <Comment node={root} />
        {nodes.length === 0 && <p className="muted">Drag a piece, or tap it and then its square.</p>}
        {nodes.map((node, index) => {
          const isWhite = node.move?.color === 'white';
          const startsRow = isWhite || index === 0 || commentOn(nodes[index - 1]) !== '';
          return (
            <Fragment key={index}>
              {startsRow && <span className="number">{(pliesBefore + index) >> 1}</span>}
              {startsRow && !isWhite && <span className="gap">…</span>}
              <button
                type="button"
                tabIndex={-1}
                aria-current={index + 1 === ply || undefined}
                onClick={() => goTo(index + 1)}
              >
                {node.san + node.nags.map((nag) => GLYPHS[nag] ?? '').join('')}
              </button>
              <Comment node={node} />
            </Fragment>
          );
        })}
      </div>
      <div className="steps">
        <IconButton icon="first" label="First position" disabled={ply === 0} onClick={() => goTo(0)} />
        <IconButton icon="left" label="Step back" disabled={ply === 0} onClick={() => goTo(ply - 1)} />
        <IconButton icon="right" label="Step forward" disabled={ply === nodes.length} onClick={() => goTo(ply + 1)} />
        <IconButton
          icon="last"
          label="Last position"
          disabled={ply === nodes.length}
          onClick={() => goTo(nodes.length)}
        />
      </div>
    </>
  );
}

/** A move's comments, without the clock and evaluation codes that are meant for programs. */
function commentOn({ comments }: PgnNode): string {
  return comments
    .join(' ')
    .replace(/\[%[^\][]*\]/g, '')
    .trim();
}

function Comment({ node }: { node: PgnNode }): ReactNode {
  const text = commentOn(node);
  return text && <p className="comment">{text}</p>;
}
