import { expect } from 'vitest';
import { errorOf } from '../support/errors.js';

/** Squares in a form that ignores their order, but not repeats. */
export const sorted = (squares) => squares.map(String).sort();

/** Asserts that an action is refused as malformed, naming the argument and what is allowed. */
export function expectMalformed(action, argument, allowed) {
  const error = errorOf(action);
  expect(error.code).toBe('invalid-argument');
  expect(error.problems[0].path).toBe(argument);
  expect(error.message).toContain(argument);
  expect(error.message).toContain(allowed);
}

/** Asserts that assigning to each member throws and changes nothing. */
export function expectReadOnly(object, members) {
  for (const member of members) {
    const before = object[member];
    expect(before, member).toBeDefined();
    expect(() => (object[member] = 'changed'), member).toThrow(TypeError);
    expect(object[member]).toEqual(before);
  }
}

/** A Position as a pair. */
export const at = ({ x, y }) => [x, y];

/** Options that draw the given numbers and then never fall, and the lines that they were told. */
export function scripted(...draws) {
  const lines = [];
  return { lines, options: { random: () => draws.shift() ?? 0.999, narrate: (line) => lines.push(line) } };
}
