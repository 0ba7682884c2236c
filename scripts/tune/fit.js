// Fits the evaluation's weights to games of self-play, by Gauss-Newton steps on the squared error of the expected score.
import { findVariant, Game } from 'piecework';
import { isInCheck } from '../../dist/engine/check.js';
import { makeMove } from '../../dist/engine/make.js';
import { borrowState } from '../../dist/game/game.js';
import { Evaluator } from '../../dist/opponent/evaluate.js';
import { Exchange } from '../../dist/opponent/exchange.js';
import { OPENING, TERMS } from '../../dist/opponent/terms.js';
import { deriveWeights } from '../../dist/opponent/weights.js';

// A position's target is a mean of the scores that followed it, each counting this much less, and at last the result.
const LAMBDA = 0.94;
// How firmly a weight that the games say little about is held where it is.
const RIDGE = 0.002;
const NUDGE = 5;
const MAX_LEAD = 900;

const expected = (score, scale) => 1 / (1 + Math.exp(-score / scale));
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** The lead that makes a win e times as likely as a loss, in one variant's games. */
function scaleOf(games) {
  const errorAt = (scale) =>
    sum(games.flatMap(({ scores, result }) => scores.map((score) => (expected(score, scale) - result) ** 2)));
  const scales = Array.from({ length: 16 }, (_, at) => 100 * 1.15 ** at);
  return scales.map((scale) => [errorAt(scale), scale]).sort(([a], [b]) => a - b)[0][1];
}

/** One variant's games as the engine's own moves, each with a target where the position before it is quiet. */
export function lessonOf(name, games) {
  const variant = findVariant(name);
  const start = borrowState(new Game(variant));
  const weights = deriveWeights(start.tables);
  const scale = scaleOf(games.filter(({ result }) => result !== null));
  const lines = games.map(({ moves, scores, result }) => {
    const game = new Game(variant);
    for (const move of moves) game.play(move);
    const state = borrowState(game);
    const exchange = new Exchange(state, weights);
    const line = [];
    let target = result ?? expected(scores.at(-1), scale);
    for (let ply = moves.length - 1; ply >= 0; ply--) {
      const move = state.moveAt(ply);
      state.undo();
      const score = scores[ply - moves.length + scores.length];
      if (score !== undefined) target = LAMBDA * target + (1 - LAMBDA) * expected(score, scale);
      const isQuiet = Math.abs(score) < MAX_LEAD && !isInCheck(state, state.side) && exchange.isQuiet(move);
      line.unshift({ move, target: isQuiet ? target : undefined });
    }
    return line;
  });
  const targets = lines.flat().flatMap(({ target }) => target ?? []);
  return { name, start, lines, targets, scale, recycles: weights.recycles };
}

/** White's evaluation of each of a lesson's positions, by the weights as they now stand; or some other measure. */
function evaluations({ start, lines, targets }, measure = (evaluator) => evaluator.evaluate() * (1 - 2 * start.side)) {
  const evaluator = new Evaluator(start, deriveWeights(start.tables));
  const scores = new Float32Array(targets.length);
  let count = 0;
  for (const line of lines) {
    for (const { move, target } of line) {
      if (target !== undefined) scores[count++] = measure(evaluator);
      makeMove(start, move);
      evaluator.follow();
    }
    start.rewind(0);
  }
  return scores;
}

/** The mean squared error over a lesson. */
export function errorOf(lesson) {
  const scores = evaluations(lesson);
  return sum(lesson.targets.map((target, at) => (expected(scores[at], lesson.scale) - target) ** 2)) / scores.length;
}

/** For each weight that a lesson uses, how it moves each position's expected score. */
function slopesOf(lesson, steepness) {
  const openings = evaluations(lesson, (evaluator) => evaluator.stage() / OPENING);
  return Object.values(TERMS).flatMap((row) => {
    // A term's weights are nudged together, since the stage says how the effect is shared among them.
    const [above, below] = [NUDGE, -NUDGE].map((nudge) => {
      row.forEach((_, column) => (row[column] += nudge));
      const scores = evaluations(lesson);
      row.forEach((_, column) => (row[column] -= nudge));
      return scores;
    });
    const slope = above.map((score, at) => ((score - below[at]) / (2 * NUDGE)) * steepness[at]);
    if (lesson.recycles) return [undefined, undefined, slope];
    return [slope.map((one, at) => one * openings[at]), slope.map((one, at) => one * (1 - openings[at])), undefined];
  });
}

/** Takes one step, changing `TERMS` in place. */
export function improve(lessons) {
  const weights = Object.values(TERMS).flatMap((row) => row.map((_, column) => ({ row, column })));
  const size = weights.length;
  const system = weights.map((_, at) =>
    Float64Array.from({ length: size + 1 }, (_, other) => (at === other ? RIDGE : 0)),
  );
  for (const lesson of lessons) {
    const { targets, scale } = lesson;
    const chances = evaluations(lesson).map((score) => expected(score, scale));
    const steepness = chances.map((chance) => (chance * (1 - chance)) / scale);
    const slopes = slopesOf(lesson, steepness);
    const columns = [...slopes, chances.map((chance, at) => targets[at] - chance)];
    slopes.forEach((slope, at) =>
      columns.forEach((other, to) => slope && other && to >= at && (system[at][to] += dot(slope, other))),
    );
  }
  system.forEach((row, at) => system.slice(0, at).forEach((above, to) => (row[to] = above[at])));
  solve(system).forEach((change, at) => (weights[at].row[weights[at].column] += Math.round(change)));
}

function dot(a, b) {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += a[at] * b[at];
  return total;
}

/** Gauss-Jordan elimination. The ridge keeps every pivot positive. */
function solve(rows) {
  rows.forEach((pivot, at) => {
    for (const row of rows.filter((other) => other !== pivot)) {
      const factor = row[at] / pivot[at];
      pivot.forEach((value, column) => (row[column] -= factor * value));
    }
  });
  return rows.map((row, at) => row.at(-1) / row[at]);
}
