// What `piecework pgn --json` does, with chessops: stream a file, replay every game, print a line for each.
import { createReadStream } from 'node:fs';
import { makeFen } from 'chessops/fen';
import { PgnParser, startingPosition, walk } from 'chessops/pgn';
import { parseSan } from 'chessops/san';

let lines = '';
const parser = new PgnParser((game) => {
  const position = startingPosition(game.headers).unwrap();
  const mainLine = new Set(game.moves.mainline());
  const last = [...mainLine].at(-1);
  let fen;
  walk(game.moves, position, (board, node) => {
    board.play(parseSan(board, node.san));
    if (node === last) fen = makeFen(board.toSetup());
  });
  lines += `${JSON.stringify({ tags: Object.fromEntries(game.headers), plies: mainLine.size, fen })}\n`;
});
for await (const chunk of createReadStream(process.argv[2], 'utf8')) {
  parser.parse(chunk, { stream: true });
  process.stdout.write(lines);
  lines = '';
}
parser.parse('');
process.stdout.write(lines);
