import type { ReactNode } from 'react';
import { placeOf, type Mark, type Step, type Viewpoint } from './model';

// From near to far. All are light enough for dark figures.
const HEAT = ['#fde98a', '#fbc66d', '#f4a06c', '#e98a8a', '#cd8fbd', '#a99bd8', '#93b1dd'];
const CORNERS = 'M0 0h.3L0 .3zM1 0v.3L.7 0zM1 1H.7L1 .7zM0 1V.7L.3 1z';

/** One mark, in a drawing whose squares are 1 wide. */
export function MarkShape({ mark, viewpoint }: { mark: Mark; viewpoint: Viewpoint }): ReactNode {
  return (
    <g
      className={`mark ${mark.kind}`}
      data-mark={mark.square}
      transform={`translate(${placeOf(viewpoint, mark.square).join(' ')})`}
    >
      {shapeOf(mark)}
    </g>
  );
}

function shapeOf({ kind, moves = 1 }: Mark): ReactNode {
  switch (kind) {
    case 'move':
    case 'threat':
      return <circle cx={0.5} cy={0.5} r={0.14} />;
    case 'capture':
      return <path d={CORNERS} />;
    case 'check':
      return [0.5, 0.42, 0.33].map((radius) => <circle key={radius} cx={0.5} cy={0.5} r={radius} />);
    case 'blame':
      return <rect x={0.04} y={0.04} width={0.92} height={0.92} rx={0.06} />;
    case 'heat':
      return (
        <>
          <rect x={0.02} y={0.02} width={0.96} height={0.96} fill={HEAT[Math.min(moves, HEAT.length) - 1]} />
          <text transform="translate(.5 .5) scale(.04)">{moves}</text>
        </>
      );
    default:
      return <rect width={1} height={1} />;
  }
}

/** An arrow from one square's middle to another's, or a ring where the two are the same. */
export function ArrowShape({ step, viewpoint }: { step: Step; viewpoint: Viewpoint }): ReactNode {
  const [[x, y], [toX, toY]] = step.map((square) => placeOf(viewpoint, square));
  const tip = Math.hypot(toX - x, toY - y);
  if (tip === 0) return <circle className="arrow ring" cx={x + 0.5} cy={y + 0.5} r={0.42} />;
  const turn = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  const d = `M.2-.08H${tip - 0.42}v-.18L${tip} 0l-.42 .26v-.18H.2z`;
  return <path className="arrow" d={d} transform={`translate(${x + 0.5} ${y + 0.5}) rotate(${turn})`} />;
}
