import ts from 'typescript';

const FENCE = /^( *)```(.*)\n([^]*?)^\1```$/gm;

/** The TypeScript blocks of a page, each with the line of its opening fence. */
export function examplesIn(markdown) {
  return [...markdown.matchAll(FENCE)]
    .map(({ 2: info, 3: code, index }) => ({ info, code, line: markdown.slice(0, index).split('\n').length }))
    .filter(({ info }) => /^(ts|typescript)\b/.test(info))
    .map(({ info, code, line }) => ({ code, line, runs: !info.split(' ').includes('no-run') }));
}

/** An example as JavaScript, with each `expression; // => value` turned into a call of a global `docsExpect`. */
export function withAssertions(code) {
  const file = ts.createSourceFile('example.ts', code, ts.ScriptTarget.Latest, true);
  const claims = [];
  const visit = (node) => {
    ts.forEachChild(node, visit);
    const claim = ts.isExpressionStatement(node) && /^\s*\/\/ =>(.*)/.exec(code.slice(node.end));
    if (claim) claims.push({ node, value: claim[1] });
  };
  visit(file);
  if (claims.length !== code.split('// =>').length - 1) throw new Error('Each "// =>" must follow an expression.');
  const edits = claims.flatMap(({ node: { expression }, value }) => [
    { at: expression.getStart(), text: 'docsExpect(' },
    { at: expression.end, text: `).toEqual(${value}\n)` },
  ]);
  const source = edits
    .sort((a, b) => b.at - a.at)
    .reduce((text, edit) => text.slice(0, edit.at) + edit.text + text.slice(edit.at), code);
  return ts.transpile(source, { module: ts.ModuleKind.ESNext, target: ts.ScriptTarget.ES2023 });
}

/** The targets of a page's links and images, other than those to the web. */
export function relativeLinksIn(markdown) {
  const prose = markdown.replace(FENCE, '').replace(/`[^`\n]*`/g, '');
  return [...prose.matchAll(/\]\(([^)\s]+)|(?:src|href)="([^"]+)"|^\[[^\]]+\]: +(\S+)/gm)]
    .map((match) => match[1] ?? match[2] ?? match[3])
    .filter((target) => !/^[a-z]+:/.test(target));
}

/** The anchors that a page's headings get. */
export function anchorsIn(markdown) {
  return [...markdown.replace(FENCE, '').matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}
