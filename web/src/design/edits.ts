// What the forms do to a design. None of it knows one of the library's rules from another.

import { betza, type FullDefinition, type KeyDescription, type Movement, type PieceDefinition } from 'piecework';
import { fieldsOf, isHolder, isSwitch, isWithin, KEYS, lettersIn, mapSides } from './form';
import { valueAt, withSpelling, withValue, type Keys } from './form';
import { cellsOf, firstFieldOf, readPlacement, withFirstField, writePlacement } from './placement';
import { filesOf, isOfBoard, LETTERS, outlineOf, reshaped } from './reshape';
import { handsIn, settled, withHands, withRights } from './start';
import { fileOf, judge, unlessRefused, variantOf, type Work } from './work';

/** Sets a field, and brings along what depends on it. */
export function setValue(work: Work, path: string, value: unknown): Work {
  const next = { ...work, draft: withValue(work.draft, path, value) };
  if (path === 'start') return next;
  return settled(work.draft, isOfBoard(path) ? reshaped(next, work.draft, (other) => other !== path) : next);
}

/** Switches a rule off, or on: as it last was, or else with options that make a game if some can be found. */
export function switchRule(work: Work, name: string, isOn: boolean): Work {
  return settled(work.draft, isOn ? switchedOn(work, name) : switchedOff(work, name));
}

function switchedOff({ draft, aside }: Work, name: string): Work {
  const last = { own: draft[name as keyof FullDefinition], listed: draft.rules?.[name], board: outlineOf(draft) };
  return { draft: withSpelling(draft, name, {}), aside: { ...aside, rules: { ...aside.rules, [name]: last } } };
}

function switchedOn({ draft, aside }: Work, name: string): Work {
  const { [name]: last, ...rules } = aside.rules;
  if (last) {
    const restored = { draft: withSpelling(draft, name, last), aside: { ...aside, rules } };
    return reshaped(restored, last.board, (path) => isWithin(path, name));
  }
  const ready = name === 'castling' ? { ...draft, start: withRights(draft.start) } : draft;
  const tries = guessesAt(KEYS[name].keys ?? {}, draft).map((options) => withValue(ready, name, options));
  return { draft: tries.find(variantOf) ?? tries[0], aside };
}

/** Options to try, the plainest first: those that must be given, then with pieces, then with one more. */
export function guessesAt(keys: Keys, draft: FullDefinition): Record<string, unknown>[] {
  const options = Object.entries(keys);
  const required = options.filter(([, key]) => key.required);
  const regions = required.filter(([, { type }]) => type === 'region');
  const [flagged] = regions.filter(([, { marks }]) => marks);
  const guesses = required.map(([step, key]) => {
    // Two regions are two ends. A lone flagged one is fought over.
    if (step === regions[0]?.[0] && regions.length > 1) return [step, '*1'];
    return [step, step === flagged?.[0] ? middleOf(draft) : guessAt(key, draft)];
  });
  const needed = Object.fromEntries(guesses) as Record<string, unknown>;
  const [pieces] = options.find(([, { type }]) => type === 'pieces' || type === 'piecesPerSide') ?? [];
  const officers = officersOf(draft);
  const named = pieces ? [officers, officers.slice(-1)].map((letters) => ({ ...needed, [pieces]: letters })) : [];
  // Flagged squares that any piece may take are taken at once.
  const race = pieces && flagged && regions.length === 1 && draft.royal ? [{ ...needed, [pieces]: draft.royal }] : [];
  const fuller = [...named, needed].flatMap((base) =>
    options.map(([step, key]) => ({ ...base, [step]: guessAt(key, draft) })),
  );
  return [...race, needed, ...named, ...fuller];
}

function guessAt({ type, min = 0, max = Infinity, choices = [] }: KeyDescription, draft: FullDefinition): unknown {
  const guesses: Partial<Record<KeyDescription['type'], unknown>> = {
    number: Math.max(min, Math.min(5, max, Math.max(...draft.size))),
    choice: choices[0],
    choices,
    result: 'win',
    pieces: officersOf(draft),
    piecesPerSide: officersOf(draft),
    region: `*${draft.size[1]}`,
    movement: 'K',
  };
  return guesses[type];
}

function middleOf(draft: FullDefinition): string {
  const [[width, height], files] = [draft.size, filesOf(draft)];
  const corners = [1, 0].map((less) => `${files[(width - less) >> 1]?.letter ?? '*'}${((height - less) >> 1) + 1}`);
  return [...new Set(corners)].join('-');
}

function officersOf({ pieces, royal }: FullDefinition): string {
  return Object.keys(pieces)
    .filter((letter) => letter !== royal && !pieces[letter].pawn)
    .join('');
}

/** A piece's Movement, unless it is faulty. */
export function movementIn(written: unknown): Movement | undefined {
  if (typeof written === 'string') return unlessRefused(() => betza(written));
  return isHolder(written) && Array.isArray(written.leaps) ? (written as unknown as Movement) : undefined;
}

/** Whether a piece advances and can never come back, so that it is stranded at the far end unless it promotes. */
export function onlyAdvances({ movement, zones }: PieceDefinition): boolean {
  const { leaps = [] } = movementIn(movement) ?? {};
  return !zones && leaps.some(({ dy }) => dy > 0) && leaps.every(({ dy, legs, curve }) => dy >= 0 && !legs && !curve);
}

/** The letter that a new piece gets: the first free one of its name, or of the alphabet. */
export function freeLetter({ pieces }: FullDefinition, name = ''): string | undefined {
  const aliases = Object.values(pieces).map(({ alias }) => alias);
  const free = [...lettersIn(name), ...LETTERS].filter((letter) => LETTERS.includes(letter) && !pieces[letter]);
  return free.find((letter) => !aliases.includes(letter)) ?? free.at(0);
}

/** The letters of the pieces that promote by choice, for either side. */
export function promotersIn({ pieces, promotion }: FullDefinition): string[] {
  const named = promotion?.pieces ?? Object.keys(pieces).filter((letter) => pieces[letter].pawn);
  return promotion ? [...new Set(Object.values(named).flatMap(lettersIn))] : [];
}

/** Adds a kind of piece. One that only advances promotes as the pawns do, and is a pawn itself if it only steps. */
export function addPiece(work: Work, letter: string, piece: PieceDefinition): Work {
  const { leaps = [] } = movementIn(piece.movement) ?? {};
  const steps = leaps.every(({ dx, dy, range, firstMove }) => firstMove || (range === 1 && Math.hypot(dx, dy) < 2));
  const added = onlyAdvances(piece) && steps ? { ...piece, pawn: true } : piece;
  const next = setValue(work, `pieces.${letter}`, added);
  const { promotion } = work.draft;
  if (!promotion || !onlyAdvances(piece) || promotersIn(next.draft).includes(letter)) return next;
  const promoters = mapSides(promotion.pieces ?? promotersIn(work.draft).join(''), (letters) => letters + letter);
  return setValue(next, 'promotion.pieces', promoters);
}

/** Takes a kind of piece out of the start and of every field, and switches off the rules that cannot do without it. */
export function removePiece(work: Work, letter: string): Work {
  const pieces = Object.fromEntries(Object.entries(work.draft.pieces).filter(([other]) => other !== letter));
  let draft = { ...work.draft, pieces, start: startWithout(work.draft, letter) };
  for (const { path, key } of fieldsOf(draft)) {
    const value = valueAt(draft, path);
    const rest = value === undefined ? value : without(value, key, letter);
    if (rest !== value) draft = withValue(draft, path, rest);
  }
  const hands = work.aside.hands.replace(new RegExp(letter, 'gi'), '');
  let next: Work = { draft, aside: { ...work.aside, hands } };
  const faulty = faultyRules(work.draft);
  for (;;) {
    const broken = faultyRules(next.draft).find((name) => !faulty.includes(name));
    if (!broken) return settled(work.draft, next);
    next = switchedOff(next, broken);
  }
}

function startWithout(draft: FullDefinition, letter: string): string {
  const kept = [...readPlacement(draft.start, draft)].filter(([, symbol]) => !symbol.toLowerCase().includes(letter));
  const field = cellsOf(draft) ? writePlacement(new Map(kept), draft) : firstFieldOf(draft.start);
  return withHands(withFirstField(draft.start, field), handsIn(draft.start).replace(new RegExp(letter, 'gi'), ''));
}

function without(value: unknown, { type, required, otherwise = 'None' }: KeyDescription, letter: string): unknown {
  if (type === 'piece') return value === letter ? undefined : value;
  if (type === 'numbers' && isHolder(value) && letter in value) {
    const rest = Object.entries(value).filter(([other]) => other !== letter);
    return rest.length > 0 ? Object.fromEntries(rest) : undefined;
  }
  if (type !== 'pieces' && type !== 'piecesPerSide') return value;
  const rest = mapSides(value, (letters) => letters.replace(new RegExp(`\\+?${letter}`, 'g'), ''));
  if (rest === value || Object.values(rest as object).some(Boolean)) return rest;
  // Left out, this would come to mean other pieces. The letter stays, which marks its rule as broken.
  return required || otherwise !== 'None' ? value : undefined;
}

function faultyRules(draft: FullDefinition): string[] {
  const roots = judge(fileOf(draft)).problems.map(({ path }) => path.replace(/^rules\./, '').split('.')[0]);
  return roots.filter((root) => root in KEYS && isSwitch(KEYS[root]) && valueAt(draft, root) !== undefined);
}
