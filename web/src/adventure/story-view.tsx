import type { Coord } from 'piecework';
import { tellStory, type StoryStep } from 'piecework/adventure';
import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { announce } from '../state/messages';
import { Button } from '../ui/buttons';
import { Choices, type Choice } from '../ui/fields';
import { Card } from '../ui/panels';
import { upTo } from '../ui/words';
import { adventure } from './state';
import { UNIT_PICTURES } from './unit-pictures';

const PARTS = tellStory({ seed: 1 });
const STEPS = PARTS.flatMap(({ steps }) => steps);
const STEP_MS = 1300;
const [WIDTH, HEIGHT] = [600, 400];

/** The five-part story of heroes and horses, a step at a time. */
export function StoryView({ index: wanted }: { index: number }): ReactNode {
  const index = Math.min(wanted, STEPS.length - 1);
  const step = STEPS[index];
  const part = PARTS.findIndex(({ steps }) => steps.includes(step));
  const { title, steps } = PARTS[part];
  const told = steps.slice(0, steps.indexOf(step) + 1);
  const isLast = index === STEPS.length - 1;
  const [isPlaying, setPlaying] = useState(false);
  const script = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    script.current?.scrollTo(0, script.current.scrollHeight);
  }, [step]);
  useEffect(() => {
    announce([...step.code, ...step.lines].join(' '));
    const timer =
      isPlaying && !isLast ? setTimeout(() => adventure.look({ storyStep: index + 1 }), STEP_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying, isLast, index, step]);
  const goTo = (storyStep: number): void => {
    setPlaying(false);
    adventure.look({ storyStep });
  };
  const watch = (): void => {
    if (isLast) adventure.look({ storyStep: 0 });
    setPlaying(isLast || !isPlaying);
  };
  return (
    <>
      <div className="stack">
        <h2>
          Part {part + 1}. {title}
        </h2>
        <Plane key={part} step={step} trail={told.map(({ at }) => at)} whole={steps.map(({ at }) => at)} />
      </div>
      <Card title="The story, as code" className="story">
        <Choices
          label="Part"
          value={part}
          options={PARTS.map((_, each): Choice<number> => [each, String(each + 1)])}
          onChange={(chosen) => goTo(STEPS.indexOf(PARTS[chosen].steps[0]))}
        />
        <div className="row fill">
          <Button disabled={index === 0} onClick={() => goTo(index - 1)}>
            Back
          </Button>
          <Button onClick={watch}>{isPlaying && !isLast ? 'Pause' : 'Watch'}</Button>
          <Button primary disabled={isLast} onClick={() => goTo(index + 1)}>
            Next step
          </Button>
        </div>
        <div ref={script} className="script" role="group" aria-label="The code and what it prints" tabIndex={0}>
          {told.map(({ code, lines }, at) => (
            <div key={at}>
              <code>{code.join('\n')}</code>
              {lines.map((line) => (
                <p key={line}>{line}</p>
              ))}
            </div>
          ))}
        </div>
      </Card>
    </>
  );
}

interface PlaneProps {
  readonly step: StoryStep;
  readonly trail: readonly Coord[];
  readonly whole: readonly Coord[];
}

/** The part of the unbounded plane that holds a whole trail, with the way so far. */
function Plane({ step: { figure, health }, trail, whole }: PlaneProps): ReactNode {
  const [[left, right], [bottom, top]] = [0, 1].map((axis) => [
    Math.min(...whole.map((at) => at[axis])),
    Math.max(...whole.map((at) => at[axis])),
  ]);
  const scale = Math.min(56, (WIDTH - 180) / (right - left), (HEIGHT - 130) / (top - bottom));
  const toX = (x: number): number => WIDTH / 2 + (x - (left + right) / 2) * scale;
  const toY = (y: number): number => HEIGHT / 2 - (y - (bottom + top) / 2) * scale;
  const gap = [1, 5, 10, 50, 100].find((each) => each * scale >= 26) ?? 500;
  const linesAround = (middle: number): number[] =>
    upTo(41).map((index) => (Math.round(middle / gap) + index - 20) * gap);
  const [x, y] = trail[trail.length - 1];
  return (
    <svg
      className="plane"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={`The ${figure} is at (${x}, ${y}), with ${health} health.`}
    >
      <path
        className="lattice"
        d={[
          ...linesAround(left / 2 + right / 2).map((at) => `M${toX(at)} 0V${HEIGHT}`),
          ...linesAround(bottom / 2 + top / 2).map((at) => `M${-WIDTH} ${toY(at)}H${2 * WIDTH}`),
        ].join('')}
      />
      <polyline points={trail.map((at) => [toX(at[0]), toY(at[1])]).join(' ')} />
      {trail.map((at, index) => (
        <circle key={index} cx={toX(at[0])} cy={toY(at[1])} r={4} />
      ))}
      <g className="unit" style={{ transform: `translate(${toX(x)}px, ${toY(y)}px)` }}>
        <image href={UNIT_PICTURES[figure]} x={-24} y={-40} width={48} height={48} />
        <text y={28} textAnchor="middle">
          ({x}, {y}) · health {health}
        </text>
      </g>
      <text x={10} y={HEIGHT - 10}>
        Lines are {gap} apart
      </text>
    </svg>
  );
}
