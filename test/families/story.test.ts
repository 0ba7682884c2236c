import { runInNewContext } from 'node:vm';
import * as adventure from 'piecework/adventure';
import { expect, it, onTestFinished, vi } from 'vitest';

const stepsFor = (options) => adventure.tellStory(options).flatMap(({ steps }) => steps);

it.each([1, 2, -7])('gives code that prints the lines of each step, with seed %i', (seed) => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  const scope = { ...adventure, console };
  for (const { code, lines } of stepsFor({ seed })) {
    log.mockClear();
    runInNewContext(code.join('\n'), scope);
    expect(log.mock.calls.flat()).toEqual(lines);
  }
});

it('says where each part leaves its hero or horse', () => {
  const ends = adventure.tellStory({ seed: 1 }).map(({ steps }) => steps.at(-1));
  expect(ends.map(({ figure, at, health }) => [figure, at, health])).toEqual([
    ['hero', [4, 6], 100],
    ['hero', [4, 9], 90],
    ['hero', [-161, -504], 95],
    ['horse', [24, -39], 95],
    ['rider', [-28, 6], 100],
  ]);
});

it('has new luck each time without a seed, and refuses a malformed one', () => {
  expect(stepsFor()).not.toEqual(stepsFor());
  expect(() => adventure.tellStory({ seed: 1.5 })).toThrow(/seed must be a whole number/);
  expect(() => adventure.tellStory({ sead: 1 })).toThrow(/sead/);
});
