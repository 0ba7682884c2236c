import { checkOneOf, checkOptions, checkText } from '../../../grid/check.js';
import { checkCoord } from '../../../grid/coord.js';
import { checkDirection } from '../compass.js';
import type { PlanStep } from './plan.js';
import { checkList } from './terrain.js';

/** Checks every step before any is taken, so that a malformed one leaves nothing half done. */
export function checkSteps(steps: readonly PlanStep[], gaits: readonly string[]): readonly PlanStep[] {
  return checkList('steps', steps).map((step, index) => {
    const path = `steps[${index}]`;
    checkOptions(path, step, ['action', 'from', 'to', 'gait', 'direction', 'horse']);
    checkOneOf(`${path}.action`, step.action, ['move', 'mount', 'dismount']);
    const [from, to] = [checkCoord(`${path}.from`, step.from), checkCoord(`${path}.to`, step.to)];
    if (step.action !== 'move') return { action: step.action, from, to, horse: checkText(`${path}.horse`, step.horse) };
    const gait = checkOneOf(`${path}.gait`, step.gait, gaits);
    return { action: step.action, from, to, gait, direction: checkDirection(step.direction) };
  });
}
