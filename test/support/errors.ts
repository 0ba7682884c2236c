import { PieceworkError } from 'piecework';
import { expect } from 'vitest';

/** Runs an action that must throw a PieceworkError, and returns that error. */
export function errorOf(action) {
  try {
    action();
  } catch (error) {
    expect(error).toBeInstanceOf(PieceworkError);
    return error;
  }
  throw new Error('Nothing was thrown');
}
