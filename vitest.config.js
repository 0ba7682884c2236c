import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const manifest = JSON.parse(readFileSync(new URL('package.json', import.meta.url), 'utf8'));

// Tests import the package by name, as users do, but run its source.
const alias = Object.entries(manifest.exports)
  .filter(([, target]) => target.default)
  .map(([entry, target]) => ({
    find: new RegExp(`^piecework${entry.slice(1)}$`),
    replacement: fileURLToPath(new URL(target.default.replace('dist', 'src').replace(/js$/, 'ts'), import.meta.url)),
  }));

export default defineConfig({
  resolve: { alias },
  test: {
    testTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          include: ['test/**/*.test.ts'],
          exclude: ['test/browser/**'],
          maxWorkers: 2,
          setupFiles: ['test/support/setup.ts'],
        },
      },
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['test/browser/*.test.ts'],
          // Projects with different numbers of workers must run one after the other.
          sequence: { groupOrder: 1 },
          hookTimeout: 60_000,
          expect: { poll: { timeout: 20_000 } },
        },
      },
    ],
  },
});
