import { checkSquareName } from '../../grid/square-name.js';
import { didYouMean, quote } from '../../grid/text.js';
import { think } from '../../opponent/best-move.js';
import { typedPath } from '../files.js';
import { lineText, movesText } from '../game-text.js';
import { colors, fail, InputError, print } from '../output.js';
import { terminalBoard } from './board.js';
import type { Keeper } from './keeper.js';
import type { Match } from './match.js';

/** How the opponent searches. */
export interface Thinking {
  readonly timeMs: number;
  readonly seed: number;
  readonly signal: AbortSignal;
}

const HELP = `  e4, Nf3, e2e4, P@e4   a move, in SAN or UCI
  moves [SQUARE]        list the legal moves
  hint                  suggest one
  undo                  take back your last move
  board, flip, fen      show the board, turn it round, or print its FEN
  claim, resign         end the game
  save [FILE]           save it as PGN
  quit                  save it and leave, as Ctrl-C does`;

/** What the people at a terminal can say during a game, and what they are shown. */
export class Table {
  readonly #match: Match;
  readonly #keeper: Keeper;
  readonly #thinking: Thinking;
  #flipped: boolean;

  readonly #orders = new Map<string, (rest: string) => void | Promise<void>>([
    ['moves', (rest) => this.#listMoves(rest)],
    ['hint', () => this.#hint()],
    ['undo', () => (this.#match.undo() ? this.show() : print('There is no move of yours to take back.'))],
    ['board', () => this.show()],
    ['flip', () => this.#flip()],
    ['fen', () => print(this.#match.game.fen())],
    ['claim', () => print(this.#unfinished().claim() ? this.#match.status : 'There is no draw to claim.')],
    ['resign', () => this.#resign()],
    ['save', (rest) => this.#save(rest)],
    ['help', () => print(HELP)],
  ]);

  constructor(match: Match, keeper: Keeper, thinking: Thinking) {
    this.#match = match;
    this.#keeper = keeper;
    this.#thinking = thinking;
    this.#flipped = match.rival?.color === 'white';
  }

  show(): void {
    const { game, isOver, status } = this.#match;
    const claim = !isOver && game.claimableDraws().length > 0 ? ' A draw can be claimed: type claim.' : '';
    print(`\n${terminalBoard(game, this.#flipped)}\n${colors.bold(status)}${claim}`);
  }

  /** Carries out a typed line. One that is neither a command nor a legal move throws, with the reason. */
  async obey(line: string): Promise<void> {
    const [, word, rest] = /^(\S*)\s*(.*)$/s.exec(line.trim()) as RegExpExecArray;
    if (word === '') return;
    const order = this.#orders.get(word.toLowerCase());
    if (!order) return this.#move(line.trim());
    if (rest !== '' && !/^(moves|save)$/i.test(word)) throw new InputError(`Type ${quote(word)} alone.`);
    await order(rest);
  }

  /** Lets the opponent move, if it is its turn. */
  async reply(): Promise<void> {
    const { game, rival, isOver } = this.#match;
    if (isOver || game.turn !== rival?.color) return;
    if (process.stdin.isTTY) print(colors.dim('Thinking… Ctrl-C saves and leaves.'));
    const seed = this.#thinking.seed + game.moveNumber;
    const { move } = await think(game, { ...this.#thinking, seed, level: rival.level });
    if (this.#thinking.signal.aborted) return;
    print(`\nPiecework plays ${colors.bold(lineText(game, [move.uci]))}`);
    this.#match.play(move);
    this.show();
  }

  #move(text: string): void {
    const refusal = this.#match.game.refusal(text);
    if (refusal?.code === 'malformed-move') {
      const hint = didYouMean(text, [...this.#orders.keys(), 'quit']);
      throw new InputError(`${quote(text)} is neither a move nor a command.${hint} Type help for the list.`);
    }
    this.#unfinished().play(text);
    this.show();
  }

  #listMoves(square: string): void {
    const { game } = this.#match;
    if (square !== '') checkSquareName('The square', square, game.size);
    print(movesText(game, square || undefined));
  }

  async #hint(): Promise<void> {
    const { game } = this.#unfinished();
    print(`Try ${colors.bold(game.san((await think(game, this.#thinking)).move))}.`);
  }

  #flip(): void {
    this.#flipped = !this.#flipped;
    this.show();
  }

  #resign(): void {
    this.#unfinished().resign();
    print(colors.bold(this.#match.status));
  }

  #save(rest: string): void {
    try {
      this.#keeper.save(rest === '' ? undefined : typedPath(rest));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // Play goes on, but a script must not take a lost save for success.
      fail(error.message);
    }
  }

  #unfinished(): Match {
    if (this.#match.isOver) throw new InputError(`The game is over. ${this.#match.status} Type undo, save or quit.`);
    return this.#match;
  }
}
