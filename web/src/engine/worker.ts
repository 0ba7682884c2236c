import { expose } from 'comlink';
import { Game, parseVariantJson, type Move, type Variant } from 'piecework';
import { playtestGame, SearchMemory, think, type PlaytestGame, type PlaytestOptions } from 'piecework/opponent';
import type { SearchLine, SearchOptions, SearchResult } from 'piecework/opponent';
import { writeMove, type NotationName } from '../play/notation';

/** A game as data that can be posted to a worker. */
export interface PostedGame {
  /** The variant's file. */
  readonly file: string;
  readonly fen: string;
  readonly moves: readonly string[];
}

/** The options of a search that can be posted. */
export type PostedLimits = Pick<SearchOptions, 'level' | 'seed' | 'timeMs' | 'clock' | 'lines'>;

/** What an analysis has found so far. */
export interface Analysis {
  readonly depth: number;
  /** The best first. Each `line` is in the notation that was asked for. */
  readonly lines: readonly SearchLine[];
}

// A line is shown on one row, which has no room for more.
const MAX_LINE_PLIES = 12;

const searches = new Map<number, AbortController>();
let known: { readonly file: string; readonly variant: Variant } | undefined;
let learnt: { readonly level: number | undefined; readonly memory: SearchMemory } | undefined;
let lastSearch: Promise<unknown> = Promise.resolve();

function rebuild({ file, fen, moves }: PostedGame): Game {
  if (known?.file !== file) known = { file, variant: parseVariantJson(file) };
  const game = new Game(known.variant, fen, { strict: false });
  for (const move of moves) {
    if (move === '0000') game.pass();
    else game.play(move);
  }
  return game;
}

/** Searches take turns, since they share a memory. No level gets to use what another has learnt. */
function search(id: number, game: Game, options: SearchOptions): Promise<SearchResult> {
  const stopper = new AbortController();
  searches.set(id, stopper);
  const result = lastSearch.then(() => {
    if (!learnt || learnt.level !== options.level) learnt = { level: options.level, memory: new SearchMemory() };
    return think(game, { ...options, memory: learnt.memory, signal: stopper.signal });
  });
  lastSearch = Promise.allSettled([result]).then(() => searches.delete(id));
  return result;
}

/** Writing a move lists every other, which in a game of thousands is too slow for the page's own thread. */
function written(game: Game, notation: NotationName, { depth, lines = [] }: SearchResult): Analysis {
  const write = (line: readonly string[]): string[] => {
    const copy = game.clone();
    return line.slice(0, MAX_LINE_PLIES).map((move) => {
      const text = writeMove(notation, copy, move);
      copy.play(move);
      return text;
    });
  };
  return { depth, lines: lines.map((one) => ({ ...one, line: write(one.line) })) };
}

const engine = {
  search: async (id: number, game: PostedGame, limits: PostedLimits): Promise<Move> =>
    (await search(id, rebuild(game), limits)).move,
  async analyse(
    id: number,
    posted: PostedGame,
    { notation, ...limits }: PostedLimits & { readonly notation: NotationName },
    report: (analysis: Analysis) => unknown,
  ): Promise<Analysis> {
    const game = rebuild(posted);
    const onProgress = (result: SearchResult): void => void report(written(game, notation, result));
    return written(game, notation, await search(id, game, { ...limits, onProgress }));
  },
  stop: (id: number): void => searches.get(id)?.abort(),
  playtest: (game: PostedGame, options: PlaytestOptions): PlaytestGame => playtestGame(rebuild(game), options),
};

/** What a worker offers. */
export type Engine = typeof engine;

expose(engine);
