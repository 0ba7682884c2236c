import { defineConfig } from 'vite';

// `piecework` resolves through the package's own exports map, so the playground can use nothing that users cannot.
export default defineConfig({
  root: import.meta.dirname,
  base: './',
  logLevel: 'warn',
  worker: { format: 'es' },
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    license: { fileName: 'licenses.txt' },
    chunkSizeWarningLimit: 700,
  },
});
