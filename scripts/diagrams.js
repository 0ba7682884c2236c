// Draws the diagrams of docs/ into docs/diagrams/. A test checks that they are current.
import { writeFileSync } from 'node:fs';
import { betza, leap, slide, step, union } from 'piecework';
import { movementSvg } from 'piecework/render';

const SMALL = { size: [7, 7] };
const crab = union(slide('sideways', { upTo: 3, only: 'move' }), step('diagonal-forward', { only: 'capture' }));

/** Each file's name and contents. */
export const diagrams = {
  'crab.svg': movementSvg(crab, { size: [9, 3] }),
  'giraffe.svg': movementSvg(leap(1, 4)),
  'nightrider.svg': movementSvg(betza('NN')),
  'mao.svg': movementSvg(betza('nN'), SMALL),
  'cannon.svg': movementSvg(betza('mRcpR'), { size: [9, 9] }),
  'grasshopper.svg': movementSvg(betza('gQ'), SMALL),
  'pawn.svg': movementSvg(betza('fmWfceFifmnD'), { size: [5, 4], from: [2, 0] }),
  ...Object.fromEntries(
    ['fN', 'fsN', 'fhN', 'lhN'].map((text) => [`${text}.svg`, movementSvg(betza(text), { size: [5, 5] })]),
  ),
};

if (process.argv[1] === import.meta.filename) {
  for (const [name, svg] of Object.entries(diagrams)) {
    writeFileSync(new URL(`../docs/diagrams/${name}`, import.meta.url), svg);
  }
}
