import { checkText } from '../grid/check.js';
import { PieceworkError } from '../grid/error.js';
import { didYouMean, quote, simplify } from '../grid/text.js';
import type { Variant } from '../rules/definition.js';
import { chess } from './catalogue/chess.js';

const BUILT_INS: readonly Variant[] = [chess];

/** The built-in variant with that name. Letter case, spaces and hyphens do not matter. */
export function findVariant(name: string): Variant {
  const wanted = simplify(checkText('name', name));
  const found = BUILT_INS.find((variant) => variant.name === wanted);
  if (found) return found;
  const hint = didYouMean(
    name,
    BUILT_INS.map((variant) => variant.name),
  );
  throw new PieceworkError('unknown-variant', `There is no variant called ${quote(name)}.${hint}`);
}
