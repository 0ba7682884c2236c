import type { Coord } from '../board/coord.js';
import type { Color, CoreDefinition, PerSide, Region, Result } from './definition.js';
import type { Hooks, Piece, Register, Square } from './hooks.js';

// What a rule is made of: its options, their checks, its words, and the `compile` that gives its hooks.

/** One value for each side. */
export type BySide<T> = Readonly<Record<Color, T>>;

/** What each type of option holds. */
export interface OptionTypes {
  flag: boolean;
  number: number;
  /** One of the option's `choices`, or a list of them. */
  choice: string;
  choices: readonly string[];
  result: Result;
  /** Pieces' letters, run together, with `+p` for a promoted form: for both sides, or else maybe for each. */
  pieces: string;
  piecesPerSide: PerSide<string>;
  region: Region;
  /** A whole number for each of some pieces, by letter. */
  numbers: Readonly<Record<string, number>>;
}

/** One option of a rule. From it come the option's checks, its form field and its row in the docs. */
export interface Option {
  readonly type: keyof OptionTypes;
  /** What it means, in a sentence. */
  readonly help?: string;
  readonly required?: boolean;
  /** What `compile` gets when it is left out. */
  readonly default?: OptionTypes[keyof OptionTypes];
  /** What holds when it is left out, in words, where that is no value. */
  readonly otherwise?: string;
  /** A number's bounds, 0 and 1,000,000 by default. */
  readonly min?: number;
  readonly max?: number;
  readonly choices?: readonly string[];
  /** A region that pictures of the board should flag. With `false`, the playground does not outline it either. */
  readonly marks?: boolean;
}

/** A rule's options by name. */
export type Options = Readonly<Record<string, Option>>;

/** The values that a rule with those options is given. */
export type OptionValues<O extends Options> = {
  readonly [Key in keyof O]: O[Key] extends { readonly required: true } | { readonly default: unknown }
    ? OptionTypes[O[Key]['type']]
    : OptionTypes[O[Key]['type']] | undefined;
};

/** A definition, as far as the rules in it may know of each other. */
export interface Surroundings {
  readonly definition: CoreDefinition;
  /** The options of another rule, as they were given, or `undefined` if the game lacks it. */
  readonly optionsOf: (rule: string) => Readonly<Record<string, unknown>> | undefined;
}

/** What a rule's `check` works with. */
export interface RuleChecker extends Surroundings {
  /** The letters of the pieces that can be in check. */
  readonly vital: readonly string[];
  /** Whether light and dark squares alternate everywhere. They do not on hexagons, or round a ring of odd length. */
  readonly isChequered: boolean;
  /** Notes a problem with an option, or with the whole rule if `option` is empty, when the condition holds. */
  readonly refuseIf: (condition: unknown, option: string, message: string) => void;
}

/** What a rule's `describe` works with. */
export interface RuleDescriber extends Surroundings {
  /** Pieces' names in place of their letters: `queen or rook`. */
  readonly names: (letters: PerSide<string>) => string;
}

/**
 * The lines through a square: along ranks, along files, or diagonal. Among hexagons that stand in files, two lines through
 * the other edges count as ranks, and among rows as files. Three diagonals pass through the corners.
 */
export type Axis = 'rank' | 'file' | 'diagonal';

/** The board and pieces of the game that a rule is compiled for. */
export interface RuleContext extends Surroundings {
  /** Every square, from a1 rank by rank. */
  readonly squares: readonly Square[];
  readonly nameOf: (square: Square) => string;
  /** A square's `[x, y]`, with `y` counted from a side's own edge. White's by default. */
  readonly coordOf: (square: Square, color?: Color) => Coord;
  /** The square one step from another, if there is one. On hexagons, take the step from `vectors`. */
  readonly step: (square: Square, vector: Coord) => Square | undefined;
  /** The squares that a repeated step leads to, nearest first: up to an edge or a hole, or once round a ring. */
  readonly ray: (square: Square, vector: Coord) => Square[];
  /** The steps to a square's neighbours along some axes, both ways. By default, to all that touch it. */
  readonly vectors: (...axes: Axis[]) => Coord[];
  /** The nearest squares to one along some axes. By default, those that touch it: eight squares, or six hexagons. */
  readonly neighbours: (square: Square, ...axes: Axis[]) => Square[];
  /** The squares between two on one rank, file or diagonal, in order, by the shortest `ray`. Other pairs have none. */
  readonly between: (from: Square, to: Square) => readonly Square[];
  /** Each side's squares of a region. */
  readonly region: (region: Region) => BySide<ReadonlySet<Square>>;
  /** A side's piece with that letter. */
  readonly piece: (letter: string, color: Color) => Piece;
  /** The pieces of both sides that some letters name. By default, all. */
  readonly pieces: (letters?: PerSide<string>) => ReadonlySet<Piece>;
  /** The piece that starts on a square. */
  readonly atStart: (square: Square) => Piece | undefined;
  /** How many pieces of that role and color the game starts with, on the board and in hand. */
  readonly countAtStart: (piece: Piece) => number;
  /** Whether a piece could move from a square, were the other pieces just right. */
  readonly canMoveFrom: (piece: Piece, square: Square) => boolean;
  /**
   * Whether a piece could go from one square to another without capturing, were the other pieces just right. With
   * `hasMoved`, its first-move leaps do not count.
   */
  readonly canMove: (piece: Piece, from: Square, to: Square, hasMoved?: boolean) => boolean;
  /** Whether a piece moves everywhere as that Betza text says, and never promotes. */
  readonly movesLike: (piece: Piece, notation: string) => boolean;
  /** Whether a piece promotes by choice on arriving at a square. */
  readonly promotesOn: (piece: Piece, square: Square) => boolean;
  /**
   * Where in a region, or on the whole board, a piece may enter from the hand. Without a `dropRegion` of its own, a
   * pawn goes neither on its first rank nor where it promotes.
   */
  readonly entrySquares: (piece: Piece, region?: Region) => Square[];
  /**
   * Asks for a register, which starts at `initial` or 0. FEN carries it as `name=value`, under the rule's name by
   * default; with `fen: false` that is left to the rule's own `readFen` and `writeFen`. Players are shown one for
   * each side that has a `label`.
   */
  readonly register: (options?: {
    name?: string;
    perSide?: boolean;
    initial?: number;
    fen?: boolean;
    label?: string;
  }) => Register;
}

/** A rule: one mechanism that a definition can name under `rules`. `defineRule` makes one. */
export interface Rule<O extends Options = Options> {
  /** What definitions call it. */
  readonly name: string;
  /** What people call it, and what it does in a sentence. */
  readonly title?: string;
  readonly summary?: string;
  /** The heading under which a list of rules puts it, such as `Winning`. */
  readonly group?: string;
  readonly options?: O;
  /** By reason, the words for each way in which it ends a game: `a king is left bare`. */
  readonly endings?: Readonly<Record<string, string>>;
  /** What must be known before any rule is compiled. */
  readonly needs?: (options: OptionValues<O>) => Needs;
  /** Checks what the options' types cannot: how they fit each other and the game. */
  readonly check?: (options: OptionValues<O>, checker: RuleChecker) => void;
  /** The rule as it stands in one game, a sentence at a time. What is not text is left out. By default, its summary. */
  readonly describe?: (options: OptionValues<O>, describer: RuleDescriber) => readonly unknown[];
  /** Works out the rule's tables for one variant, and gives its hooks. All games share them: state goes in registers. */
  readonly compile: (options: OptionValues<O>, game: RuleContext) => Hooks;
  /** @internal Wraps each hook of a user's rule, so that its faults are caught and named. */
  readonly guard?: <Hook>(name: string, hook: Hook) => Hook;
  /** @internal A user's rule as it was written, before it was guarded. */
  readonly source?: Rule;
}

/** What a rule asks of the game around it. */
export interface Needs {
  /** Each side has a hand, which FEN writes in brackets. */
  readonly hands?: boolean;
  /** A piece that came of promotion remembers its `origin`, and FEN marks it with `~`. */
  readonly origins?: boolean;
  /** The letters of the pieces that its `isVital` may choose. */
  readonly vital?: string;
}

/** A rule with the options that one definition gives it. */
export interface ActiveRule {
  readonly rule: Rule;
  readonly options: OptionValues<Options>;
}

/** The options that a definition gives a rule, under `rules` or as a key of its own. A bare number is its `count`. */
export function givenOptions(definition: CoreDefinition, name: string): Readonly<Record<string, unknown>> | undefined {
  const own = (holder: object = {}): unknown => Object.entries(holder).find(([key]) => key === name)?.[1];
  const given = own(definition.rules) ?? own(definition);
  if (!given) return undefined;
  return given === true ? {} : typeof given === 'number' ? { count: given } : (given as Record<string, unknown>);
}

/** Those of the known rules that a definition names, in their order, with the defaults filled in. */
export function activeRules(definition: CoreDefinition, known: readonly Rule[]): ActiveRule[] {
  return known.flatMap((rule) => {
    const given = givenOptions(definition, rule.name);
    const defaults = Object.entries(rule.options ?? {}).map(([key, option]) => [key, option.default]);
    return given ? { rule, options: { ...Object.fromEntries(defaults), ...given } as OptionValues<Options> } : [];
  });
}

/** All that some rules ask of the game. */
export function needsOf(rules: readonly ActiveRule[]): Required<Needs> {
  const all = rules.map(({ rule, options }) => rule.needs?.(options) ?? {});
  return {
    hands: all.some(({ hands }) => hands),
    origins: all.some(({ origins }) => origins),
    vital: all.map(({ vital }) => vital ?? '').join(''),
  };
}
