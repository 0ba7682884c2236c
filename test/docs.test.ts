import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import ts from 'typescript';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { ROOT } from '../scripts/entries.js';
import { anchorsIn, examplesIn, relativeLinksIn, withAssertions } from './support/markdown.js';

const read = (page) => readFileSync(join(ROOT, page), 'utf8').replaceAll('\r\n', '\n');
const pages = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)].filter((name) =>
  name.endsWith('.md'),
);
const examples = pages.flatMap((page) => examplesIn(read(page)).map((example) => ({ page, ...example })));

let project;
let fileCount = 0;

// A user's project, with the built package installed in it.
beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), 'piecework-docs-'));
  mkdirSync(join(project, 'node_modules', 'examples'), { recursive: true });
  symlinkSync(ROOT, join(project, 'node_modules', 'piecework'), 'junction');
  vi.stubGlobal('docsExpect', expect);
  vi.spyOn(console, 'log').mockImplementation(() => {});
});
afterAll(() => rmSync(project, { recursive: true, force: true }));

async function runExample(code) {
  // Vitest leaves node_modules to Node itself, so there `piecework` means dist/ and not src/.
  const file = join(project, 'node_modules', 'examples', `${fileCount++}.mjs`);
  writeFileSync(file, withAssertions(code));
  await import(pathToFileURL(file).href);
}

function typeErrorsIn(blocks) {
  const files = new Map(blocks.map((block) => [join(project, `${fileCount++}.mts`), block]));
  for (const [file, { code }] of files) writeFileSync(file, code);
  const program = ts.createProgram([...files.keys()], {
    strict: true,
    noImplicitOverride: true,
    noEmit: true,
    skipLibCheck: true,
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ES2023,
    lib: ['lib.es2023.d.ts'],
    types: ['node'],
    typeRoots: [join(ROOT, 'node_modules', '@types')],
  });
  return ts.getPreEmitDiagnostics(program).map(({ file, start, messageText }) => {
    const block = file && files.get(join(file.fileName));
    const place = block ? `${block.page}:${block.line + 1 + file.getLineAndCharacterOfPosition(start).line}` : 'setup';
    return `${place}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`;
  });
}

describe('the examples', () => {
  test.for(examples.filter(({ runs }) => runs))('$page:$line runs as written', ({ code }) => runExample(code));

  test('compile under strict', () => {
    expect(examples.length).toBeGreaterThan(0);
    expect(typeErrorsIn(examples)).toEqual([]);
  });
});

describe('the checks on examples', () => {
  test('catch a wrong value', async () => {
    await runExample('[1 + 1]; // => [2]');
    await expect(runExample('[1 + 1]; // => [3]')).rejects.toThrow('to deeply equal');
  });

  test('catch a claim that nothing would assert', async () => {
    await expect(runExample('const two = 2; // => 3')).rejects.toThrow('must follow an expression');
  });

  test('catch a wrong type, and give its line', () => {
    const [block] = examplesIn("Text\n\n```ts no-run\nimport { betza } from 'piecework';\nbetza(1);\n```\n");
    expect(block.runs).toBe(false);
    expect(typeErrorsIn([{ page: 'a.md', ...block }])).toEqual([expect.stringMatching(/^a\.md:5: Argument/)]);
  });
});

test.for(pages)('the links of %s lead somewhere', (page) => {
  const broken = relativeLinksIn(read(page)).filter((link) => {
    const [path, anchor] = decodeURI(link).split('#');
    const target = path ? join(dirname(page), path) : page;
    if (!existsSync(join(ROOT, target))) return true;
    return anchor && target.endsWith('.md') && !anchorsIn(read(target)).includes(anchor);
  });
  expect(broken).toEqual([]);
});
