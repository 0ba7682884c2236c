// Writes the public API of the built package to etc/piecework.api.md. With --check, compares instead of writing.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { relative } from 'node:path';
import { parseArgs } from 'node:util';
import ts from 'typescript';
import { entries, ROOT } from './entries.js';

const SNAPSHOT = 'etc/piecework.api.md';

const { check } = parseArgs({ options: { check: { type: 'boolean' } } }).values;
process.chdir(ROOT);

const program = ts.createProgram(
  entries.map(({ types }) => types),
  { module: ts.ModuleKind.NodeNext, lib: ['lib.es2023.d.ts'], types: [] },
);
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });

const original = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
const byName = (a, b) => (a.name < b.name ? -1 : Number(a.name > b.name));

/** The top-level statements of this package that declare a symbol. */
function statementsOf(symbol) {
  return (symbol.declarations ?? [])
    .map((node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node))
    .filter(({ parent }) => parent && ts.isSourceFile(parent) && relative('.', parent.fileName).startsWith('dist'));
}

function signatureOf(symbol) {
  return statementsOf(symbol)
    .map((node) => printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()))
    .join('\n')
    .replace(/^(export )?(declare )?/gm, '')
    .replace(/^ +(#private;|private (?!constructor).*)\n/gm, '')
    .replace(/^( {4})+/gm, (indent) => indent.slice(indent.length / 2));
}

function exportsOf({ name, types }) {
  const file = program.getSourceFile(types);
  if (!file) throw new Error(`${name} has no ${types}. Run npm run build.`);
  return checker.getExportsOfModule(checker.getSymbolAtLocation(file)).sort(byName);
}

/** The declarations that the given ones mention, directly or not. Users depend on those too. */
function mentionedBy(symbols) {
  const seen = new Set(symbols);
  const visit = (node) => {
    const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    if (symbol && statementsOf(original(symbol)).length > 0) seen.add(original(symbol));
    ts.forEachChild(node, visit);
  };
  for (const symbol of seen) statementsOf(symbol).forEach(visit);
  return [...seen].filter((symbol) => !symbols.includes(symbol)).sort(byName);
}

function declarationOf(exported) {
  const symbol = original(exported);
  return symbol.name === exported.name ? signatureOf(symbol) : `export { ${symbol.name} as ${exported.name} };`;
}

const section = (title, blocks) => `## ${title}\n\n\`\`\`ts\n${blocks.join('\n\n')}\n\`\`\`\n`;

const symbols = [...new Set(entries.flatMap(exportsOf).map(original))];
const mentioned = mentionedBy(symbols);
const snapshot = [
  '# Public API\n\nWritten by `npm run api`. Everything here is kept working, so review each change to this file.\n',
  ...entries.map((entry) => section(entry.name, exportsOf(entry).map(declarationOf))),
  ...(mentioned.length > 0 ? [section('Mentioned above, but not exported', mentioned.map(signatureOf))] : []),
].join('\n');

for (const symbol of symbols) {
  if (symbol.getDocumentationComment(checker).length > 0) continue;
  console.error(`The export ${symbol.name} has no TSDoc comment.`);
  process.exitCode = 1;
}

if (!check) {
  writeFileSync(SNAPSHOT, snapshot);
} else if (!existsSync(SNAPSHOT) || readFileSync(SNAPSHOT, 'utf8').replaceAll('\r\n', '\n') !== snapshot) {
  spawnSync('diff', ['-u', SNAPSHOT, '-'], { input: snapshot, stdio: ['pipe', 2, 2] });
  console.error(`The public API differs from ${SNAPSHOT}. If that is intended, run npm run api and commit the result.`);
  process.exitCode = 1;
}
