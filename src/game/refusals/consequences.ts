import { applyMove } from '../../engine/apply.js';
import { attackersOf } from '../../engine/attacks.js';
import { fromOf, toOf } from '../../engine/move.js';
import type { State } from '../../engine/state.js';
import { listOf } from '../../grid/text.js';
import { refuse, theOne, type Refusal } from './refusal.js';

/** Why a move that its piece could make is illegal all the same. */
export function explainConsequence(state: State, move: number): Refusal {
  const { side } = state;
  const from = fromOf(move);
  const royal = state.royals[side];
  const { name } = state.rules.kinds[state.board[royal]];
  const checkers = attackersOf(state, royal, side ^ 1);
  applyMove(state, move);
  const landed = state.royals[side];
  const attackers = attackersOf(state, landed, side ^ 1);
  state.undo();

  const them = (squares: number[]): string => listOf(squares.map((square) => theOne(state, square)));
  if (from === royal) {
    const clause = `the ${name} would be in check on ${state.rules.geometry.names[landed]} from ${them(attackers)}`;
    return refuse(state, 'leaves-check', clause, [from, ...attackers, toOf(move)]);
  }
  const pinners = attackers.filter((square) => !checkers.includes(square) && shields(state, from, square, royal));
  if (pinners.length === attackers.length) {
    return refuse(state, 'pinned', `${theOne(state, from)} is pinned by ${them(pinners)}`, [from, ...pinners, royal]);
  }
  return refuse(state, 'leaves-check', `that leaves the ${name} in check from ${them(attackers)}`, [
    from,
    ...attackers,
    royal,
  ]);
}

/** Whether a square lies on one of an attacker's ways to its target. */
function shields(state: State, square: number, attacker: number, target: number): boolean {
  return state.rules.layout.paths[state.board[attacker]].some(({ stops }) => {
    const squares = stops.map(({ delta }) => attacker + delta);
    return squares.includes(square) && squares.indexOf(square) < squares.indexOf(target);
  });
}
