import { Game, toVariantJson, type Variant } from 'piecework';
import { posted, startEngine } from '../engine/client';
import { announce, messageOf, notify } from '../state/messages';
import { watched } from '../state/value';
import { count, upTo } from '../ui/words';
import { design, type Playtest } from './state';

const MAX_THREADS = 4;

/** While a playtest runs: its design's key and title, and the way to stop it. */
export const running = watched<{ key: string; title: string; stop: () => void } | undefined>(undefined);

/** Plays games on worker threads, keeping each as it ends. It carries on behind the other views and designs. */
export async function runPlaytest(variant: Variant, planned: number): Promise<void> {
  const start = posted(new Game(variant));
  const threads = upTo(Math.max(1, Math.min(MAX_THREADS, navigator.hardwareConcurrency - 1))).map(startEngine);
  const tested = design.current;
  let playtest: Playtest = { file: toVariantJson(variant), planned, games: [] };
  tested.look({ playtest });
  tested.keep();
  let next = 0;
  const work = threads.map(async ({ ask }) => {
    try {
      while (next < planned) {
        const seed = next++;
        const game = await ask((engine) => engine.playtest(start, { seed }));
        playtest = { ...playtest, games: [...playtest.games, game] };
        tested.look({ playtest });
      }
    } catch (error) {
      notify(`A playtest game failed, and the finished ones are kept. ${messageOf(error)}`);
    }
  });
  const stopped = new Promise<void>((stop) => running.set({ key: tested.key, title: variant.title, stop }));
  await Promise.race([Promise.all(work), stopped]);
  for (const { end } of threads) end();
  running.set(undefined);
  announce(`The playtest has ended after ${count(playtest.games.length, 'game')}.`);
}
