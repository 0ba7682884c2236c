// Version 1 kept one slot for each view. Its keys are only ever read, and their shapes here never change.

import { parseVariantJson } from 'piecework';
import * as v from 'valibot';
import { adventure, isPainted, SCENARIO_NAMES } from '../adventure/state';
import { design } from '../design/state';
import { pieces, withPiece } from '../pieces/state';
import { play } from '../play/state';
import { entryOf, stateOf, type Kind } from './kind';
import { OWN_PIECE, OWN_VARIANT } from './library';
import { flawOf, isTaken, markUnreadable, MIGRATED, put } from './shelf';
import { browserStorage, checksumOf } from './storage';

const PLAY = v.looseObject({ pgn: v.string(), ply: v.number(), previous: v.nullable(v.string()) });
const LIBRARY = v.object({ pieces: v.array(v.unknown()), variants: v.array(v.unknown()) });
const PLAYTEST = v.object({ file: v.string(), planned: v.number(), games: v.array(v.unknown()) });
const OBJECT = v.looseObject({});
const ADVENTURE = v.object({
  page: v.string(),
  quests: v.record(v.string(), v.object({ world: v.string(), log: v.array(v.string()) })),
  storyStep: v.number(),
  reach: v.number(),
});

/**
 * Makes documents of what version 1 stored. Each has an id that comes of its content, so it is made once,
 * however often and in however many tabs this runs. What is damaged is marked, and the rest still opens.
 */
export function migrate(): void {
  const library = read('library', LIBRARY);
  migrateGames();
  migratePieces(library?.pieces ?? []);
  migrateDesigns(library?.variants ?? []);
  migrateMaps();
  read('settings', OBJECT);
}

function migrateGames(): void {
  const old = read('play', PLAY);
  if (!old) return;
  const { pgn, previous, ply, ...look } = old;
  attempt('play', () => keep(play.kind, stateOf(play.kind, { pgn }, { ...look, place: String(ply) }), pgn, true));
  if (previous === null) return;
  attempt('play', () => keep(play.kind, stateOf(play.kind, { pgn: previous }, { rival: null }), previous));
}

function migratePieces(library: readonly unknown[]): void {
  const old = read('pieces', OBJECT);
  const current = old && attempt('pieces', () => stateOf(pieces.kind, old, old));
  const saved = library.flatMap((piece) => attempt('library', () => v.parse(OWN_PIECE, piece)) ?? []);
  const onShow = saved.find(
    ({ name, movement }) => name === current?.design.name && isEqual(movement, current.design.movement),
  );
  if (current) keep(pieces.kind, { ...current, saved: onShow ?? null }, old, true);
  for (const piece of saved) if (piece !== onShow) keep(pieces.kind, withPiece(pieces.kind.blank(), piece), piece);
}

function migrateDesigns(library: readonly unknown[]): void {
  const [old, playtest] = [read('design', OBJECT), read('playtest', PLAYTEST)];
  // A playtest of the design that the view opened with was stored without that design.
  const data = old ?? (playtest && design.kind.save(design.kind.blank()));
  const current = data && attempt('design', () => stateOf(design.kind, data, { playtest }));
  if (current) keep(design.kind, current, [old, playtest], true);
  if (playtest && !current?.playtest) markUnreadable('playtest', 'damaged');
  const onShow = current && design.kind.offer?.(current);
  for (const variant of library) {
    attempt('library', () => {
      const { file } = v.parse(OWN_VARIANT, variant);
      const state = stateOf(design.kind, { draft: parseVariantJson(file).definition, text: null });
      if (!isEqual(design.kind.offer?.(state), onShow)) keep(design.kind, state, file);
    });
  }
}

function migrateMaps(): void {
  const old = read('adventure', ADVENTURE);
  if (!old) return;
  const { page, quests, storyStep, reach } = old;
  for (const [scenario, { world, log }] of Object.entries(quests)) {
    attempt('adventure', () => {
      const isOnShow = scenario === (page === 'story' ? SCENARIO_NAMES[0] : page);
      const look = { log, reach, storyStep, showsStory: isOnShow && page === 'story' };
      const state = stateOf(adventure.kind, { scenario, world }, look);
      // A change of gait leaves no line in the log.
      const isTouched = log.length > 0 || isPainted(state) || state.world.gaitOf(state.hero) !== 'walk';
      if (isOnShow || isTouched) keep(adventure.kind, state, [scenario, world], isOnShow);
    });
  }
}

/** What was on show is dated later than the rest, so that its view opens with it. */
function keep<State, Data, Look>(kind: Kind<State, Data, Look>, state: State, source: unknown, isOnShow = false): void {
  const id = `${MIGRATED}${kind.name}-${checksumOf(JSON.stringify(source))}`;
  const changed = Date.now() - (isOnShow ? 0 : 60_000);
  if (!isTaken(id)) put({ ...entryOf(kind, state), id, changed, writer: MIGRATED });
}

function read<T>(key: string, data: v.GenericSchema<unknown, T>): T | undefined {
  const text = browserStorage.read(key);
  if (!text) return undefined;
  return attempt(key, () => v.parse(v.object({ version: v.literal(1), data }), JSON.parse(text)).data);
}

function attempt<T>(key: string, action: () => T): T | undefined {
  try {
    return action();
  } catch {
    markUnreadable(key, flawOf(browserStorage.read(key), 1));
    return undefined;
  }
}

function isEqual(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
