import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { UciEngine } from '../uci/engine.js';
import { loadVariant, VARIANT_HELP } from '../variant-source.js';

/** Adds `piecework uci`, through which chess GUIs and match runners use the opponent. */
export function addUci(program: Command): void {
  program
    .command('uci')
    .description('speak the UCI protocol on stdin and stdout')
    .option('--variant <name>', VARIANT_HELP)
    .action(async ({ variant = 'chess' }: { variant?: string }) => {
      const engine = new UciEngine(await loadVariant(variant), program.version() ?? '');
      for await (const line of createInterface({ input: process.stdin })) {
        if (line.trim().toLowerCase() !== 'quit') {
          engine.obey(line);
          continue;
        }
        engine.stop();
        break;
      }
      await engine.finish();
      process.stdin.destroy();
    });
}
