import { COLORS, forSide, sideNamed, SIDES } from '../compile/codes.js';
import type { Color, PerSide, ZonePromotionDefinition } from '../compile/definition.js';
import { lettersIn, listPieces } from '../compile/pieces.js';
import { activeRules, givenOptions, type Options, type Rule, type RuleDescriber } from '../compile/rule.js';
import { borrowState, Game } from '../game/game.js';
import type { Outcome } from '../game/outcome.js';
import { pluginsOf, tablesOf } from '../game/variant.js';
import { BUILT_IN_RULES, withPlugins } from '../rules/all.js';
import type { Variant } from '../rules/definition.js';
import { badArgument, checkOneOf } from '../util/check.js';
import { capitalise, listOf } from '../util/text.js';

// Games and their endings in words. Each rule brings its own.

/** What a rule says of itself, as data: enough to build a form or a page of help. */
export interface RuleDescription {
  /** What definitions call it, under `rules`. */
  readonly name: string;
  readonly title: string;
  readonly summary: string;
  /** The heading under which to list it. */
  readonly group: string;
  readonly options: Options;
}

/** A rule as one variant has it. */
export interface RuleInUse extends RuleDescription {
  /** The variant's value for each option, with the defaults filled in. */
  readonly values: Readonly<Record<string, unknown>>;
  /** Whether it gives each side a hand. */
  readonly hands: boolean;
}

const ENGINE_ENDINGS = {
  checkmate: 'checkmate',
  stalemate: 'stalemate',
  'insufficient-material': 'insufficient material',
  'royal-lost': 'a royal piece is taken',
};
const VERBS = { win: 'wins', loss: 'loses', draw: 'draws' };
const JOINED = {
  sideways: 'left and right edges',
  vertical: 'top and bottom edges',
  both: 'left and right edges, and the top and bottom ones,',
};

function wordsFor(reason: string): string | undefined {
  const tables: Readonly<Record<string, string>>[] = [
    ENGINE_ENDINGS,
    ...BUILT_IN_RULES.map(({ endings = {} }) => endings),
  ];
  return tables.find((endings) => Object.hasOwn(endings, reason))?.[reason];
}

/** Whether the engine or a built-in rule ends games for that reason. */
export function isKnownReason(reason: string): boolean {
  return wordsFor(reason) !== undefined;
}

/** An outcome as a sentence for the players, such as `White wins: checkmate.` */
export function describeOutcome(outcome: Outcome): string {
  const words: unknown = typeof outcome?.reason === 'string' && (outcome.description ?? wordsFor(outcome.reason));
  if (typeof words !== 'string') throw badArgument('outcome', "a finished game's outcome", outcome);
  const winner = checkOneOf('outcome.winner', outcome.winner ?? null, [...COLORS, null]);
  return `${winner ? `${capitalise(winner)} wins` : 'Draw'}: ${words}.`;
}

/** A variant's rules, a sentence each: how it is won, and what else is special. */
export function describeRules(variant: Variant): string[] {
  const known = withPlugins(pluginsOf(variant));
  const { definition } = variant;
  const { royal, checkmate = 'loss', stalemate = 'draw', promotion, zonePromotion, castling, shape } = definition;
  const pieces = listPieces(definition);
  const anyOf = (letters: string): string =>
    listOf(
      lettersIn(letters).map((letter) => pieces.find((piece) => piece.letter === letter)?.name ?? letter),
      'or',
    );
  const names = (letters: PerSide<string>): string => {
    const [white, black] = SIDES.map((side) => anyOf(forSide(letters, side)) || 'nothing');
    return white === black ? white : `${white} for white, or ${black} for black`;
  };
  const describer: RuleDescriber = { definition, names, optionsOf: (name) => givenOptions(definition, name) };
  const { hooks, actions } = tablesOf(variant).rules;
  const isOverruled = hooks.overrule.length > 0 || actions.some((action) => action?.kind.lastResort);
  const proviso = isOverruled ? ', unless a rule below says otherwise' : '';
  const sentences = [
    royal && `A side whose ${names(royal)} is checkmated ${VERBS[checkmate]}.`,
    `A ${royal ? 'stalemated side' : 'side that cannot move'} ${VERBS[stalemate]}${proviso}.`,
    ...activeRules(definition, known).flatMap(
      ({ rule, options }) => rule.describe?.(options, describer) ?? [rule.summary],
    ),
    promotion?.choices && `Promotion is to ${names(promotion.choices)}.`,
    zonePromotion && describeZone(zonePromotion),
    castling && 'Castling is allowed.',
    shape?.wrap && `The ${JOINED[shape.wrap]} are joined.`,
    shape?.holes && (shape.crossHoles ? 'Riders pass over holes.' : 'A hole stops a rider, as an edge does.'),
  ];
  return sentences.filter((sentence): sentence is string => typeof sentence === 'string' && sentence !== '');
}

function describeZone({ region, forced, demotion, onCapture }: ZonePromotionDefinition): string {
  const move = onCapture ? 'capture' : 'move';
  const when = region === '*' ? `every ${move}` : `a ${move} into, out of or within the promotion zone`;
  return `A piece ${forced ? 'must' : 'may'} promote${demotion ? ', or turn back if it is promoted,' : ''} on ${when}.`;
}

// The options are copied, because the rule's own decide what definitions are accepted.
function descriptionOf({ name, title = name, summary = '', group = 'Other', options = {} }: Rule): RuleDescription {
  return { name, title, summary, group, options: JSON.parse(JSON.stringify(options)) as Options };
}

/** Every built-in rule. Royalty, castling, en passant and promotion are the engine's own, and not among them. */
export function listRules(): RuleDescription[] {
  return BUILT_IN_RULES.map(descriptionOf);
}

/** The rules that a variant names, built-in or your own. */
export function rulesOf(variant: Variant): RuleInUse[] {
  const known = withPlugins(pluginsOf(variant));
  return activeRules(variant.definition, known).map(({ rule, options }) => ({
    ...descriptionOf(rule),
    values: JSON.parse(JSON.stringify(options)) as RuleInUse['values'],
    hands: rule.needs?.(options).hands ?? false,
  }));
}

/** The numbers that a game's rules keep for one side, in words to show beside that player: `Checks left: 2`. */
export function describeCounters(game: Game, color: Color): string[] {
  if (!(game instanceof Game)) throw badArgument('game', 'a Game', game);
  const side = sideNamed(color);
  const { registers, tables } = borrowState(game);
  return tables.rules.registers.flatMap(({ label, slot, perSide }) =>
    label && perSide ? `${label}: ${registers[slot + side]}` : [],
  );
}
