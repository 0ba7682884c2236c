// What is wrong with a design, or doubtful, and the field that mends it.

import { Game, Setup, type Problem, type Variant } from 'piecework';
import { capitalise, count } from '../ui/words';
import { onlyAdvances, promotersIn } from './edits';
import { fieldsOf, isWithin, KEYS, lettersIn, nameOf, valueAt, withValue } from './form';
import { cellsOf, readPlacement } from './placement';
import { armiesAsSetOut, filesOf } from './reshape';
import { extrasIn, handsIn, isEcho } from './start';
import type { Verdict, Work } from './work';

/** A field of the form, and what a link to it says. */
export interface Target {
  readonly path: string;
  readonly name: string;
}

/** A problem, which keeps a design from being played, or a warning, which does not. */
export interface Finding {
  readonly message: string;
  readonly isWarning: boolean;
  /** There is none for a key that only the JSON has. */
  readonly field: Target | undefined;
  /** The field to change, where the library names one that is not the field at fault. */
  readonly remedy?: Target;
  /** The other fields that its words name. */
  readonly related: readonly Target[];
}

type Warning = readonly [path: string, message: string];

const TO_CLEAR = /set (\w+\.\w+) to null/;
const OWN_FIELDS: readonly Target[] = [
  { path: 'name', name: 'Name' },
  { path: 'size', name: 'Size' },
  { path: 'start', name: 'Start position' },
];

/** A design's problems, and then its warnings. */
export function findingsIn(work: Work, { variant, problems }: Verdict): Finding[] {
  const targets = [...OWN_FIELDS, ...fieldsOf(work.draft)];
  const targetOf = (path: string): Target | undefined => targets.findLast((target) => isWithin(path, target.path));
  const explain = (problem: Problem): Finding => {
    const path = problem.path.replace(/^rules\./, '').replace(/\[(\d+)\]/g, '.$1');
    const field = targetOf(path);
    const side = path === field?.path ? undefined : /\.(white|black)$/.exec(path)?.[1];
    const named = (problem.message.replace(/".*?"/g, '').match(/\w+(\.\w+)*/g) ?? []).filter(
      (word) => word.includes('.') || (KEYS[word]?.group && !isWithin(path, word)),
    );
    const remedy = targetOf(TO_CLEAR.exec(problem.message)?.[1] ?? '');
    return {
      message: `${capitalise((side ? `for ${side}, ` : '') + inFormWords(problem.message, remedy))}.`,
      isWarning: false,
      field,
      remedy,
      related: [...new Set(named.flatMap((word) => targetOf(word) ?? []))].filter((other) => other !== field),
    };
  };
  const warnings = [...cutOff(work), ...(variant ? CHECKS.flatMap((check) => check(variant)) : [])];
  return [
    ...problems.map(explain),
    ...warnings.map(([path, message]) => ({ message, isWarning: true, field: targetOf(path), related: [] })),
  ];
}

/** The library speaks of JSON's keys and `null`, which a form does not have. */
function inFormWords(message: string, remedy: Target | undefined): string {
  return message
    .replace(TO_CLEAR, (_, path: string) => `clear “${remedy?.name ?? path}”`)
    .replace(/set (\w+) to null/g, 'turn $1 off')
    .replace('must be null', 'must be off');
}

function cutOff(work: Work): Warning[] {
  const { draft } = work;
  const whole = armiesAsSetOut(work);
  if (!whole || !cellsOf(draft)) return [];
  const lost = whole.placement.size - readPlacement(draft.start, draft).size;
  if (lost <= 0) return [];
  // Unless the board has shrunk, blame the part of its shape without which it has more squares.
  const squaresWithout = (path: string): number =>
    cellsOf(withValue(draft, path, valueAt({ ...draft, shape: undefined, ...whole.board }, path)))?.length ?? 0;
  const changes = Object.keys(KEYS.shape.keys ?? {}).map((key) => `shape.${key}`);
  const cause = changes.find((path) => squaresWithout(path) > (cellsOf(draft)?.length ?? 0));
  const isSmaller = draft.size.some((side, axis) => side < whole.board.size[axis]);
  return [
    [
      (!isSmaller && cause) || 'size',
      `This board cuts off ${count(lost, 'piece')}. Bring the squares back to restore the start.`,
    ],
  ];
}

/** What the library allows, but a designer seldom means. */
const CHECKS: readonly ((variant: Variant) => Warning[])[] = [
  function missingRoyals({ definition }) {
    const { royal, start } = definition;
    const symbols = [...readPlacement(start, definition).values(), handsIn(start)].join('');
    if (!royal || symbols.toLowerCase().includes(royal)) return [];
    return [['start', `Neither side has a ${nameOf(definition, royal)}, so nobody can be checkmated.`]];
  },

  function endedAtOnce(variant) {
    return new Game(variant).outcome() ? [['start', 'The game is over before its first move.']] : [];
  },

  function overruledRules({ definition }) {
    return extrasIn(definition.start)
      .filter((extra) => !isEcho(definition, extra))
      .map((extra) => ['start', `The game starts with “${extra}”, and not with what its rules say.`]);
  },

  function strandedPieces({ definition }) {
    const { pieces, promotion, zonePromotion } = definition;
    if (!promotion && !zonePromotion) return [];
    return Object.entries(pieces)
      .filter(([letter, piece]) => onlyAdvances(piece) && !promotersIn(definition).includes(letter))
      .filter(([, { promoted }]) => !(zonePromotion && promoted))
      .map(([letter]) => [
        promotion ? 'promotion.pieces' : `pieces.${letter}.promoted`,
        `The ${nameOf(definition, letter)} cannot move back, and never promotes.`,
      ]);
  },

  function castlingPastRooks(variant) {
    const { definition } = variant;
    const { castling } = definition;
    if (!castling || castling.chess960) return [];
    const files = filesOf(definition).map(({ letter }) => letter);
    const setup = new Setup(variant);
    const placement = readPlacement(definition.start, definition);
    const rooks = lettersIn(castling.rooks ?? 'r').map((letter) => letter.toUpperCase());
    const homes = files.flatMap((file, x) =>
      rooks.includes(placement.get(file + (castling.rank ?? 1)) ?? '') ? x : [],
    );
    const wings = [
      ['kingside', 'K', files.indexOf(castling.kingside ?? files[files.length - 2]) > Math.max(...homes)],
      ['queenside', 'Q', files.indexOf(castling.queenside ?? files[2]) < Math.min(...homes)],
    ] as const;
    return wings
      .filter(([, right, isPast]) => isPast && setup.castling.includes(right))
      .map(([wing]) => [`castling.${wing}`, `Castling ${wing} takes the king past the square of its rook.`]);
  },
];
