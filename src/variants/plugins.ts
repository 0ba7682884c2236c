import { COLORS } from '../compile/codes.js';
import type { ActionKind, Advice, Board, Hooks, Shortcut, Verdict } from '../compile/hooks.js';
import { HOOK_NAMES } from '../compile/rule-set.js';
import type { Rule } from '../compile/rule.js';
import { BoardView } from '../engine/host/board.js';
import { checkMovement } from '../movement/movement.js';
import { badArgument, checkCallback, checkFlag, checkOneOf, checkOptions } from '../util/check.js';
import { PieceworkError } from '../util/error.js';
import { printable, quote } from '../util/text.js';
import { isKnownReason } from './describe.js';
import { isRecord } from './merge.js';
import { DEFINITION_KEYS, OPTION_TYPES } from './schema.js';

// Users' rules are held to the interface at run time, so that a mistake in one is named, and harms no game.

/** The most actions in one turn. A rule that never hands the turn over is stopped here. */
const MAX_STEPS = 100;

const RULE_KEYS = ['name', 'title', 'summary', 'group', 'options', 'endings', 'needs', 'check', 'describe', 'compile'];
const OPTION_KEYS = ['type', 'help', 'required', 'default', 'otherwise', 'min', 'max', 'choices', 'marks'];
const KIND_KEYS = [
  'name',
  'add',
  'forbid',
  'victim',
  'play',
  'optional',
  'endsTurn',
  'lastResort',
  'fromHand',
  'appends',
];
const SHORTCUTS: readonly Shortcut[] = [
  'pins',
  'quiet-pins',
  'bare-draws',
  'minor-draws',
  'lone-kings',
  'quick-play',
  'single-moves',
  'null-moves',
  'exchanges',
];

/** Passes on what a hook returned, as the engine expects it, or throws. */
type Vetting = (result: unknown, args: unknown[], rule: Rule) => unknown;

function expecting(what: string, isSound: (result: never, args: unknown[]) => boolean): Vetting {
  return (result, args) => {
    if (isSound(result as never, args)) return result;
    throw badArgument('what it returns', what, result);
  };
}

/** For hooks that may have nothing to say, which `condition && answer` says with `false`. */
function orNothing(vet: Vetting): Vetting {
  return (result, args, rule) =>
    result === undefined || result === null || result === false ? undefined : vet(result, args, rule);
}

const isText = (value: unknown): value is string => typeof value === 'string' && value.trim() !== '';
const isReason = (value: unknown): value is string =>
  typeof value === 'string' && /^\p{L}[\p{L}\d -]{0,60}$/u.test(value);
const anything: Vetting = (result) => result;
const flag = expecting('true or false', (result: unknown) => typeof result === 'boolean');
const number = expecting('a number', Number.isFinite);
const objection = orNothing(
  expecting(
    'a sentence that says why, { code, message, squares }, or undefined',
    (result: unknown) =>
      isText(result) || (isRecord(result) && isText(result.message) && Array.isArray(result.squares ?? [])),
  ),
);
const verdict = orNothing((result, _, { endings = {} }) => {
  const { winner, reason } = isRecord(result) ? result : ({} as Partial<Verdict>);
  if (![...COLORS, null].includes(winner as null) || !isReason(reason)) {
    throw badArgument(
      'what it returns',
      "a verdict such as { winner: 'white', reason: 'escape' }, or undefined",
      result,
    );
  }
  if (Object.hasOwn(endings, reason)) return { winner, reason, description: endings[reason] };
  return isKnownReason(reason) ? { winner, reason } : { winner, reason, description: reason.replaceAll('-', ' ') };
});

const VETTINGS: Readonly<Record<string, Vetting>> = {
  forbid: objection,
  bars: objection,
  explain: objection,
  explainDanger: objection,
  end: verdict,
  judge: verdict,
  overrule: verdict,
  claim: orNothing(expecting('a reason such as "no-progress", or undefined', isReason)),
  add: expecting(
    'nothing, since actions are offered through its list',
    (result: unknown) => !Array.isArray(result) || result.every((item) => !item && item !== 0),
  ),
  priority: number,
  evaluate: number,
  score: number,
  isDead: flag,
  when: flag,
  isVital: flag,
  isHarmless: flag,
  isBurden: flag,
  brings: flag,
  checksBy: orNothing((result) => checkMovement('what it returns', result)),
  numberOf: orNothing(expecting('a whole number from 1 up', (n: number) => Number.isSafeInteger(n) && n > 0)),
  write: orNothing(
    expecting(
      'text without spaces or brackets, or undefined',
      (text: unknown) => isText(text) && !/[\s(){}[\];\p{C}]/u.test(text),
    ),
  ),
  readFen: orNothing(
    expecting('{ path, message }, or undefined', (result: unknown) => isRecord(result) && isText(result.message)),
  ),
  victim: orNothing(
    expecting("the square of an enemy's piece", (square: number, [board]) => {
      const color = (board as Board).at(square)?.color;
      return color !== undefined && color !== (board as Board).turn;
    }),
  ),
  needs: (result) => (checkOptions('what it returns', result, ['hands', 'origins', 'vital']), result),
  describe: expecting('a list of sentences', Array.isArray),
  placement: orNothing((result, _, rule) => (checkCallback('what it returns', result), guarded(rule, 'score', result))),
  advise(result, _, rule) {
    checkOptions('what it returns', result, ['evaluate', 'placement', 'isBurden', 'aggression', 'recycles']);
    const { aggression, recycles, ...hooks } = result as Advice;
    if (aggression !== undefined) number(aggression, [], rule);
    return {
      aggression,
      recycles: checkFlag('recycles', recycles),
      ...Object.fromEntries(Object.entries(hooks).map(([name, hook]) => [name, guarded(rule, name, hook)])),
    };
  },
  compile(result, _, rule) {
    const callbacks = [...HOOK_NAMES, 'priority', 'isDead'] as const;
    checkOptions('what it returns', result, [
      ...callbacks,
      'allows',
      'actions',
      'followUps',
      'outranked',
      'forbidsOnly',
      'ignoresQuietMoves',
      'keepsTurnFrom',
    ]);
    const hooks = result as Hooks;
    for (const name of callbacks) checkCallback(name, hooks[name]);
    for (const shortcut of listIn('allows', hooks.allows)) checkOneOf('allows', shortcut, SHORTCUTS);
    for (const kind of [...listIn('actions', hooks.actions), ...listIn('followUps', hooks.followUps)]) checkKind(kind);
    const { forbidsOnly = {} } = hooks;
    checkOptions('forbidsOnly', forbidsOnly, ['pieces', 'when']);
    checkCallback('forbidsOnly.when', forbidsOnly.when);
    if (!(forbidsOnly.pieces === undefined || forbidsOnly.pieces instanceof Set)) {
      throw badArgument('forbidsOnly.pieces', 'a set, as game.pieces gives', forbidsOnly.pieces);
    }
    objection(hooks.outranked, [], rule);
    const { nextTurn, followUps = [] } = hooks;
    const next = orNothing((kind, [board]) => {
      if (kind !== 'again' && !followUps.includes(kind as ActionKind)) {
        throw badArgument('what it returns', '"again", one of its followUps, or undefined', kind);
      }
      if ((board as Board).step < MAX_STEPS) return kind;
      throw new PieceworkError('limit-exceeded', `the turn goes on past the limit of ${MAX_STEPS} actions.`);
    });
    return { ...hooks, nextTurn: guarded(rule, 'nextTurn', nextTurn, next) };
  },
};

function listIn<T>(name: string, list: readonly T[] = []): readonly T[] {
  if (Array.isArray(list)) return list as readonly T[];
  throw badArgument(name, 'a list', list);
}

function checkKind(kind: ActionKind): void {
  checkOptions('a kind of action', kind, KIND_KEYS);
  if (typeof kind.name !== 'string' || !/^[a-z]{2,}$/.test(kind.name))
    throw badArgument('its name', 'two or more letters from a to z, as notation will write it', kind.name);
  for (const name of ['forbid', 'victim', 'play'] as const) checkCallback(name, kind[name]);
  checkCallback('add', kind.add ?? null);
}

function checkReady(result: unknown): unknown {
  if (!(result instanceof Promise)) return result;
  // Left alone, its rejection would end the whole program.
  result.catch(() => undefined);
  throw new PieceworkError('invalid-argument', 'a hook cannot be async.');
}

/** The same hook, but whatever goes wrong in it throws an error that names it, and abandons the move in hand. */
function guarded<Hook>(rule: Rule, name: string, hook: Hook, vet = VETTINGS[name] ?? anything): Hook {
  if (hook === undefined) return hook;
  return ((...args: unknown[]) => {
    try {
      return vet(checkReady((hook as (...args: unknown[]) => unknown)(...args)), args, rule);
    } catch (cause) {
      BoardView.abandon(args[0]);
      if (cause instanceof PieceworkError && cause.code === 'broken-rule') throw cause;
      const message = cause instanceof Error ? printable(cause.message) : `it threw ${quote(cause)}`;
      const error = new PieceworkError('broken-rule', `The rule ${quote(rule.name)} failed in ${name}: ${message}`, [
        { path: `rules.${rule.name}.${name}`, message },
      ]);
      throw Object.assign(error, { cause });
    }
  }) as Hook;
}

/** Checks the rules that a user passes, and returns them with every function guarded. */
export function checkPlugins(plugins: unknown = []): Rule[] {
  const rules = Array.from(listIn('plugins', plugins as Rule[]), (rule, at) => checkPlugin(`plugins[${at}]`, rule));
  const twice = rules.find(({ name }, at) => rules.findIndex((other) => other.name === name) < at);
  if (twice) throw badArgument('plugins', 'rules with different names', twice.name);
  return rules;
}

function checkPlugin(path: string, rule: Rule): Rule {
  if (!isRecord(rule)) throw badArgument(path, 'a rule, as defineRule makes them', rule);
  if (rule.guard) return rule;
  checkOptions(path, rule, RULE_KEYS);
  const { name, options = {}, needs, check, describe, compile } = rule;
  if (
    typeof name !== 'string' ||
    !/^[a-z]\w*$/i.test(name) ||
    DEFINITION_KEYS.includes(name) ||
    name in Object.prototype
  ) {
    throw badArgument(`${path}.name`, 'a word that is no key of a definition', name);
  }
  for (const [key, hook] of Object.entries({ needs, check, describe, compile: compile ?? null }))
    checkCallback(`${path}.${key}`, hook);
  if (!isRecord(options)) throw badArgument(`${path}.options`, 'an object of options by name', options);
  for (const [key, option] of Object.entries(options)) {
    checkOptions(`${path}.options.${key}`, option, OPTION_KEYS);
    checkOneOf(`${path}.options.${key}.type`, option.type, OPTION_TYPES);
  }
  return {
    ...rule,
    source: rule,
    needs: guarded(rule, 'needs', needs),
    check: guarded(rule, 'check', check),
    describe: guarded(rule, 'describe', describe),
    compile: guarded(rule, 'compile', compile),
    guard: (hookName, hook) => (hookName === 'nextTurn' ? hook : guarded(rule, hookName, hook)),
  };
}
