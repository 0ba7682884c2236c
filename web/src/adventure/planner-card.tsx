import type { Coord } from 'piecework';
import type { Plan } from 'piecework/adventure';
import type { ReactNode } from 'react';
import { Button } from '../ui/buttons';
import { Menu, type Choice } from '../ui/fields';
import { Card } from '../ui/panels';
import { capitalise, count, percent, upTo } from '../ui/words';
import { adventure, MAX_REACH } from './state';

const REACHES = upTo(MAX_REACH + 1).map((moves): Choice<number> => [moves, moves === 0 ? 'Off' : count(moves, 'move')]);

interface PlannerProps {
  readonly to: Coord;
  readonly isGoal: boolean;
  readonly ways: Readonly<Record<string, Plan | undefined>>;
  /** Why nothing can be planned, if that is so. */
  readonly obstacle: string | undefined;
  readonly reach: number;
  readonly onFollow: (plan: Plan) => void;
  readonly onAimAtGoal: () => void;
}

/** The fastest and the safest way to a square, to compare and to take. */
export function PlannerCard({ to, isGoal, ways, obstacle, reach, onFollow, onAimAtGoal }: PlannerProps): ReactNode {
  const found = Object.entries(ways).flatMap(([name, plan]) => (plan && plan.moves > 0 ? [{ name, plan }] : []));
  return (
    <Card className="planner" title={`Ways to ${isGoal ? 'the goal' : `(${to.join(', ')})`}`}>
      {found.length === 0 && (
        <p className="muted">{obstacle ?? (ways.fastest ? 'You are there.' : 'There is no way there.')}</p>
      )}
      {found.map(({ name, plan }) => (
        <div key={name} className={`way-row ${name}`}>
          <p>
            <b>{capitalise(name)}</b>: {count(plan.moves, 'move')}
            <br />
            <span className="muted">
              {percent(plan.chanceOfArriving)} chance of arriving, {plan.harm.toFixed(2)} health lost on average
            </span>
          </p>
          <Button onClick={() => onFollow(plan)}>
            Go<span className="unseen"> the {name} way</span>
          </Button>
        </div>
      ))}
      <div className="row">
        <Menu
          label="Shade the reach"
          value={reach}
          options={REACHES}
          onChange={(moves) => adventure.look({ reach: moves })}
        />
        <Button disabled={isGoal} onClick={onAimAtGoal}>
          Aim at the goal
        </Button>
      </div>
    </Card>
  );
}
