// Compiles src/ and web/ into a fresh dist/.
import { spawnSync } from 'node:child_process';
import { appendFileSync, chmodSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { build } from 'esbuild';
import { build as buildSite } from 'vite';
import { manifest } from './entries.js';

// Loaded from their own files, these would slow every start. The playground lists the licences of those that it shares.
const COMMAND_ONLY = ['commander', 'picocolors'];
const BUNDLED = ['valibot', '@humanwhocodes/momoa', '@exodus/bytes', 'pure-rand', 'flatqueue', ...COMMAND_ONLY];
const BANNER = `// It may hold parts of ${BUNDLED.join(', ')}, whose licences are in ../web/licenses.txt.
import { createRequire as requireFor } from 'node:module';
const require = requireFor(import.meta.url);`;

rmSync('dist', { recursive: true, force: true });
const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
const { status } = spawnSync(process.execPath, [tsc, '--noEmitOnError'], { stdio: ['ignore', 2, 2] });
if (status !== 0) process.exit(1);
// The command starts sooner from a few files than from a hundred. Its chunks stay beside it, so relative paths hold.
await build({
  entryPoints: ['dist/cli/main.js', 'dist/cli/playtest-worker.js'],
  outdir: 'dist/cli',
  allowOverwrite: true,
  bundle: true,
  splitting: true,
  minifySyntax: true,
  minifyWhitespace: true,
  lineLimit: 200,
  format: 'esm',
  platform: 'node',
  external: Object.keys(manifest.dependencies).filter((name) => !BUNDLED.includes(name)),
  banner: { js: BANNER },
});
chmodSync('dist/cli/main.js', 0o755);
// A test runner's NODE_ENV would bring in React's development build.
process.env.NODE_ENV = 'production';
await buildSite({ configFile: 'web/vite.config.js' });
for (const name of COMMAND_ONLY) {
  appendFileSync('dist/web/licenses.txt', `\n## ${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, 'utf8')}`);
}
