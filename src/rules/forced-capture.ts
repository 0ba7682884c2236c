import { defineRule } from './index.js';

/** A side that can capture must, as in antichess. */
export const forcedCapture = defineRule({
  name: 'forcedCapture',
  title: 'Forced capture',
  group: 'Captures',
  summary: 'A side that can capture must.',

  compile: (_, { definition }) => ({
    allows: ['pins', 'minor-draws', 'exchanges'],
    priority: (_, { captured }) => (captured ? 1 : 0),
    outranked: { code: 'must-capture', message: 'a capture is available and must be made' },
    // Where being unable to move wins, every piece is one more that can be made to.
    advise: () => ({ isBurden: () => definition.stalemate === 'win' }),
  }),
});
