import { defineRule } from './index.js';

/** Some pieces may not capture their own kind, like the kings of atomar chess. */
export const truce = defineRule({
  name: 'truce',
  title: 'Truce',
  group: 'Captures',
  summary: 'Some pieces may not capture one of their own kind.',
  options: { pieces: { type: 'pieces', help: 'The pieces that keep the truce.', required: true } },

  check({ pieces }, { vital, refuseIf }) {
    const namesVital = pieces.match(/\+?[a-z]/g)?.some((letter) => vital.includes(letter));
    refuseIf(namesVital, 'pieces', 'a piece that can be checked is never captured, by its own kind or any other');
  },

  describe: ({ pieces }, { names }) => [`No ${names(pieces)} may capture its own kind.`],

  compile({ pieces }, game) {
    const peaceful = game.pieces(pieces);
    return {
      allows: ['pins', 'bare-draws', 'null-moves', 'exchanges'],
      forbid: (_, { piece, captured }) =>
        captured && captured.role === piece?.role && peaceful.has(piece)
          ? `one ${piece.name} may not capture another`
          : undefined,
    };
  },
});
