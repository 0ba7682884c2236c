// The size of a minified browser bundle that plays chess, beside the peers'.
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { report } from './measure.js';

const PROGRAMS = {
  'Piecework: Game and chess': "export { Game, chess } from 'piecework';",
  'Piecework: defineVariant too': "export { Game, chess, defineVariant } from 'piecework';",
  'chess.js': "export { Chess } from 'chess.js';",
  'chessops: Chess, FEN and SAN':
    "export { Chess } from 'chessops/chess'; export * from 'chessops/fen'; export * from 'chessops/san';",
};

const rows = [];
for (const [name, contents] of Object.entries(PROGRAMS)) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  rows.push([name, (gzipSync(outputFiles[0].contents).length / 1000).toFixed(1)]);
}
report('Browser bundles', [['Imports', 'KB gzipped'], ...rows]);
