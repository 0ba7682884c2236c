import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { piecework, scratchFolder } from '../support/cli.js';

const FILES = {
  'one.ini': '[hill:chess]\nflagPiece = k\nflagRegionWhite = d4\nflagRegionBlack = d5\n',
  'two.ini': '[plain:chess]\n\n[odd:chess]\nnoSuchOption = true\n',
  'bad.json': '{ "format": 1, "name": "x", "extends": "chess",\n"blats": {} }',
};

function run(...args) {
  const cwd = scratchFolder();
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(cwd, name), text);
  return piecework(args, { cwd });
}

test('a printed variant can be checked and played, also as UTF-16', () => {
  const { stdout } = piecework(['variants', 'shogi', '--json']);
  const file = join(scratchFolder(), 'My Game.JSON');
  writeFileSync(file, `\ufeff${stdout}`, 'utf16le');
  expect(piecework(['perft', '2', '--variant', file]).stdout).toBe('900\n');
  expect(piecework(['check', '-'], { input: stdout })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^No problems/),
  });
});

test.for([
  ['one.ini', 'hill'],
  ['two.ini:plain', 'plain'],
  ['two.ini:Plain', 'plain'],
])('--variant %s', ([source, name]) => {
  expect(JSON.parse(run('moves', '--variant', source, '--json').stdout).variant).toBe(name);
});

test.for([
  ['two.ini', '"plain" and "odd"'],
  ['two.ini:plian', 'Did you mean "plain"?'],
  ['two.ini:odd', 'line 4'],
  ['bad.json', 'line 2'],
  ['absent.json', 'no such file'],
  ['./', 'it is a folder'],
])('--variant %s is refused in one line', ([source, cause]) => {
  const result = run('moves', '--variant', source);
  expect(result).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(/^error: .*\n$/) });
  expect(result.stderr).toContain(cause);
});

test('check gives each problem its place', () => {
  expect(run('check', 'bad.json')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^line 2, column 1: blats: /),
  });
  const { status, stdout } = run('check', 'two.ini', '--json');
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({ ok: false, variants: ['plain'], problems: [{ section: 'odd', line: 4 }] });
  expect(run('check', 'two.ini:plain').status).toBe(0);
});

test.for([
  ['kingofthehill', '7k/8/8/8/4K3/8/8/8 b', 'White wins: the goal is reached.'],
  ['3check', '7k/8/8/8/8/8/8/K6R b - - 0+3 0 1', 'White wins: the last check is given.'],
  ['crazyhouse', '7k/8/8/8/8/8/8/K7[PPn] w', "White's hand: P×2\nBlack's hand: n"],
])('moves says how %s stands', ([variant, fen, words]) => {
  expect(piecework(['moves', '--variant', variant, '--fen', fen]).stdout).toContain(words);
});
