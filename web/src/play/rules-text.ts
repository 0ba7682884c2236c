import type { Color, PerSide, Result, Variant } from 'piecework';
import { count } from '../ui/words';
import { nameOf } from './names';

const VERBS: Readonly<Record<Result, string>> = { win: 'wins', loss: 'loses', draw: 'draws' };

/** A variant's rules, a sentence each: how it is won, and then what else is special. */
export function ruleSentences(variant: Variant): string[] {
  const {
    royal,
    checkmate = 'loss',
    stalemate = 'draw',
    goal,
    checkLimit,
    extinction,
    line,
    ...rules
  } = variant.definition;
  const anyOf = (letters: string): string =>
    new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
      (letters.match(/\+?[a-z]/g) ?? []).map((letter) => nameOf(variant, letter)),
    );
  const bySide = (letters: PerSide<string>): string => {
    const forSide = (color: Color): string =>
      typeof letters === 'string' ? anyOf(letters) : `${anyOf(letters[color]) || 'nothing'} for ${color}`;
    if (typeof letters !== 'string' && letters.white === letters.black) return anyOf(letters.white);
    return typeof letters === 'string' ? forSide('white') : `${forSide('white')}, or ${forSide('black')}`;
  };
  const sentences = [
    royal && `A side whose ${nameOf(variant, royal)} is checkmated ${VERBS[checkmate]}.`,
    goal &&
      `A side wins by reaching the flagged squares with ${count(goal.count ?? 1, 'piece')}${goal.pieces ? `: ${bySide(goal.pieces)}` : ''}.`,
    goal?.lastReply && 'If white arrives first, black can draw by arriving at once.',
    checkLimit && `Giving ${count(checkLimit, 'check')} wins.`,
    extinction &&
      `A side that is down to ${extinction.count || 'no'} pieces${extinction.pieces ? ` of any one kind (${anyOf(extinction.pieces)})` : ''} ${VERBS[extinction.result ?? 'loss']}.`,
    line && `${line.length} pieces in a row ${line.result === 'loss' ? 'lose' : (line.result ?? 'win')}.`,
    rules.bareKing && 'A side with only one piece left loses.',
    `A ${royal ? 'stalemated side' : 'side that cannot move'} ${VERBS[stalemate]}.`,
    rules.drops && rules.drops.fromCaptures !== false && 'Captured pieces join your hand.',
    rules.drops && 'A piece in hand can be dropped in place of a move.',
    rules.drops?.forced && 'A side that can drop must.',
    rules.drops?.gravity && 'Dropped pieces stack up from the first rank.',
    rules.drops?.onePerFile && `No ${anyOf(rules.drops.onePerFile)} may be dropped on a file where its side has one.`,
    rules.drops?.noMate && `No ${anyOf(rules.drops.noMate)} may be dropped to give mate.`,
    rules.drops?.noCheck && 'No drop may give check.',
    rules.noDeadEnds && 'No piece may be put where it could never move again.',
    rules.blast &&
      `A capture destroys the captor and the pieces around it${rules.blast.spares === undefined ? ', pawns excepted' : ''}.`,
    rules.forcedCapture && 'A side that can capture must.',
    rules.noChecks && 'No move may give check.',
    rules.noFacing && 'The royal pieces may not face each other along an open line.',
    rules.perpetualCheckLoses && 'Perpetual check loses.',
    rules.promotion?.choices && `Promotion is to ${bySide(rules.promotion.choices)}.`,
    rules.zonePromotion &&
      `A piece ${rules.zonePromotion.forced ? 'must' : 'may'} promote on a move into, out of or within the far zone.`,
    rules.castling && 'Castling is allowed.',
  ];
  return sentences.filter((sentence): sentence is string => typeof sentence === 'string' && sentence !== '');
}
