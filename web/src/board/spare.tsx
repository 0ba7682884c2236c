import type { ReactNode } from 'react';
import { carry } from './pointer';
import { useLatest } from './use-gestures';

interface SpareProps {
  readonly picture: string;
  readonly onDrag?: () => void;
  /** Off the board, there is no target. Without this handler, the piece is only a picture. */
  readonly onDrop?: (target: string | undefined) => void;
}

/**
 * A piece of a hand or a palette, anywhere on the page, that can be dragged on to a board. It fills its parent, which
 * should be the button or the label that a tap chooses it by.
 */
export function Spare(props: SpareProps): ReactNode {
  const { picture, onDrop } = props;
  const latest = useLatest(props);
  return (
    <span
      className={onDrop ? 'spare movable' : 'spare'}
      onPointerDown={(press) => {
        if (!onDrop || press.button !== 0 || !press.isPrimary) return;
        carry(press, {
          picture,
          origin: press.currentTarget,
          onLift: () => latest.current.onDrag?.(),
          onDrop: (target) => latest.current.onDrop?.(target),
        });
      }}
    >
      <img className="piece" src={picture} alt="" />
    </span>
  );
}
