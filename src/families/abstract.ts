import { PieceworkError } from '../grid/error.js';

/** Throws if `new` was called on the abstract class itself, which only the compiler would otherwise prevent. */
export function checkSubclass(name: string, base: unknown, constructed: unknown): void {
  if (constructed !== base) return;
  throw new PieceworkError('invalid-argument', `${name} is abstract: construct one of its subclasses.`);
}
