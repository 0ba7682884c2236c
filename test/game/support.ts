import { chess, Game } from 'piecework';

/** A game after some moves, which are separated by spaces. */
export function after(moves, fen = undefined, variant = chess) {
  const game = new Game(variant, fen);
  for (const move of moves.split(' ').filter(Boolean)) game.play(move);
  return game;
}

/** Moves as sorted UCI text. */
export const listed = (moves) =>
  moves
    .map(({ uci }) => uci)
    .sort()
    .join(' ');
