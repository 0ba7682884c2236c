import { badArgument } from '../grid/check.js';
import { PieceworkError } from '../grid/error.js';

/** Throws if `new` was called on the abstract class itself, which only the compiler would otherwise prevent. */
export function checkSubclass(name: string, base: unknown, constructed: unknown): void {
  if (constructed !== base) return;
  throw new PieceworkError('invalid-argument', `${name} is abstract: construct one of its subclasses.`);
}

/** Throws if a subclass left out an abstract method, which only the compiler would otherwise notice. */
export function checkMethod(instance: object, name: string): void {
  const method: unknown = Reflect.get(instance, name);
  if (typeof method !== 'function') throw badArgument(name, 'a method of the subclass', method);
}
