export { listVariantGroups as playableGroups } from 'piecework';

/** The board draws every game. */
export const whyUndrawable: (variant: unknown) => string | undefined = () => undefined;
