// Seeded random games of chess through each library's public API: list the legal moves, pick one, play it.
import { Chess as ChessJs } from 'chess.js';
import { Chess } from 'chessops/chess';
import { chess, createRandom, Game } from 'piecework';
import { loadFfish } from '../test/support/ffish.js';
import { measure, report, times } from './measure.js';

const LONGEST_GAME = 200;
const ffish = await loadFfish();

/** chessops gives sets of squares, which a caller must turn into moves. */
function chessopsMoves(position) {
  const moves = [];
  for (const [from, targets] of position.allDests()) {
    const pawn = position.board.pawn.has(from);
    for (const to of targets) {
      if (!pawn || (to >= 8 && to < 56)) moves.push({ from, to });
      else for (const promotion of ['queen', 'rook', 'bishop', 'knight']) moves.push({ from, to, promotion });
    }
  }
  return moves;
}

const LIBRARIES = {
  Piecework: [1000, () => new Game(chess), (game) => game.moves(), (game, move) => game.play(move)],
  chessops: [500, () => Chess.default(), chessopsMoves, (position, move) => position.play(move)],
  ffish: [
    20,
    () => new ffish.Board(),
    (board) => board.legalMoves().match(/\S+/g) ?? [],
    (board, move) => board.push(move),
  ],
  'chess.js': [20, () => new ChessJs(), (game) => game.moves(), (game, move) => game.move(move)],
};

function playGames([count, start, movesOf, play]) {
  const random = createRandom(1);
  let plies = 0;
  for (let played = 0; played < count; played++) {
    const game = start();
    for (let ply = 0; ply < LONGEST_GAME; ply++, plies++) {
      const moves = movesOf(game);
      if (moves.length === 0) break;
      play(game, moves[Math.floor(random() * moves.length)]);
    }
    game.delete?.();
  }
  return plies;
}

// They take turns, so that all meet the same noise.
const rounds = Array.from({ length: 4 }, () =>
  Object.values(LIBRARIES).map((library) => measure(() => playGames(library), 2).rate),
);
const rates = Object.keys(LIBRARIES).map((name, index) => [name, Math.max(...rounds.map((round) => round[index]))]);
report('Random games of chess through the public API', [
  ['Library', 'Thousand plies a second', 'Piecework is'],
  ...rates.map(([name, rate], index) => [name, (rate / 1000).toFixed(1), index ? times(rates[0][1] / rate) : '']),
]);
