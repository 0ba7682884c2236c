import { defineRule, type Hooks, type Piece, type RuleContext } from './index.js';

/** What the rule does, apart from its words, so that a program which plays only chess carries no more. */
export function compileMoveLimit({
  claim,
  automatic,
}: {
  readonly claim?: number;
  readonly automatic?: number;
}): Hooks {
  return {
    allows: ['pins', 'minor-draws', 'quick-play', 'null-moves', 'exchanges'],
    judge: ({ clock }) => (automatic && clock >= 2 * automatic ? { winner: null, reason: 'move-limit' } : undefined),
    claim: ({ clock }) => (claim && clock >= 2 * claim ? 'move-limit' : undefined),
  };
}

/** Restarts the clock after the moves of some pieces, in place of the pawns'. */
function resetClockBy(pieces: ReadonlySet<Piece>, game: RuleContext): Hooks['afterMove'] {
  return (board, { piece, from, to, captured, promotion }) => {
    if (!piece || from === undefined || to === undefined || captured) return;
    const promotes = promotion !== undefined && game.promotesOn(piece, to);
    if (promotes || (pieces.has(piece) && !game.canMove(piece, to, from))) board.setClock(0);
    else if (piece.pawn && !promotion) board.keepClock();
  };
}

/** So many moves without progress draw the game, like chess's fifty. */
export const moveLimit = /* @__PURE__ */ defineRule({
  name: 'moveLimit',
  title: 'Move limit',
  group: 'Draws and repetition',
  summary: "The game is drawn after so many moves by each side without a capture or a pawn's move.",
  options: {
    claim: { type: 'number', help: 'After how many moves a draw can be claimed.', min: 1, otherwise: 'Never' },
    automatic: { type: 'number', help: 'After how many moves it is drawn unasked.', min: 1, otherwise: 'Never' },
    resetBy: {
      type: 'piecesPerSide',
      help: 'The pieces whose moves restart the count, unless the piece could move straight back.',
      otherwise: "Every pawn's move",
    },
  },
  endings: { 'move-limit': 'the move limit is reached' },

  check({ claim, automatic }, { refuseIf }) {
    refuseIf(claim && automatic && claim > automatic, 'claim', `it comes after the automatic ${automatic}`);
  },

  describe({ claim, automatic, resetBy }, { names, definition }) {
    const pawns = Object.keys(definition.pieces).filter((letter) => definition.pieces[letter].pawn);
    const progress =
      resetBy === undefined
        ? pawns.length > 0 && `a ${names(pawns.join(''))}'s move`
        : resetBy === ''
          ? 'a promotion'
          : `an irreversible move by any ${names(resetBy)}`;
    return [
      (claim ?? automatic) &&
        `After ${claim ?? automatic} moves without a capture${progress ? ` or ${progress}` : ''}, ${claim ? 'a draw can be claimed' : 'the game is drawn'}.`,
    ];
  },

  compile: ({ resetBy, ...counts }, game) => ({
    ...compileMoveLimit(counts),
    afterMove: resetBy === undefined ? undefined : resetClockBy(game.pieces(resetBy), game),
  }),
});
