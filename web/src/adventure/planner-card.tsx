import type { Coord } from 'piecework';
import type { Plan } from 'piecework/adventure';
import type { ReactNode } from 'react';
import { Button } from '../ui/buttons';
import { Menu, Toggle, type Choice } from '../ui/fields';
import { Card } from '../ui/panels';
import { capitalise, count, percent, upTo } from '../ui/words';
import { adventure, MAX_REACH, type AdventureState } from './state';
import type { Survey } from './survey';

const REACHES = upTo(MAX_REACH + 1).map((moves): Choice<number> => [moves, moves === 0 ? 'Off' : count(moves, 'move')]);

interface PlannerProps {
  readonly quest: AdventureState;
  readonly survey: Survey;
  readonly to: Coord;
  readonly onFollow: (plan: Plan) => void;
  readonly onAimAtGoal: () => void;
}

/** The fastest and the safest way to a square, to compare and to take. */
export function PlannerCard({ quest, survey: { ways, obstacle }, to, onFollow, onAimAtGoal }: PlannerProps): ReactNode {
  const isGoal = String(to) === String(quest.goal);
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
          value={quest.reach}
          options={REACHES}
          onChange={(moves) => adventure.look({ reach: moves })}
        />
        <Button disabled={isGoal} onClick={onAimAtGoal}>
          Aim at the goal
        </Button>
      </div>
      <Toggle checked={quest.showsSight} onChange={(showsSight) => adventure.look({ showsSight })}>
        Darken what {quest.hero.name} cannot see
      </Toggle>
    </Card>
  );
}
