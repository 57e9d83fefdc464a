// An import changes nothing until the whole file has been checked and is known to fit.
import { inOneStep } from '../../base/store.ts';
import type { Platform } from '../../platform/platform.ts';
import { hasRoom } from '../../storage/space.ts';
import { isOutOfSpace, type Update } from '../history/archive.ts';
import type { Collection } from '../history/collection.ts';
import { creditDaily } from '../history/past-dailies.ts';
import { mergeGames, type StoredGame } from '../history/stored-game.ts';
import type { Saves } from '../saves/saves.ts';
import { findAdditions, type Addition } from './additions.ts';
import { readExport, readText, Refused, type Contents } from './file.ts';
import type { Stores } from './kinds.ts';
import { playThrough, workFor } from './play-through.ts';

export interface Needs extends Stores {
  readonly platform: Pick<Platform, 'clock' | 'storage' | 'visible'>;
  readonly saves: Saves;
}

/** Counts of games. */
export interface ImportReport {
  readonly added: number;
  /** Those that were here already, and had been played on elsewhere. */
  readonly continued: number;
  /** Those that were in play elsewhere, and found another game in their slot. */
  readonly putAside: number;
  readonly skipped: number;
}

export interface ImportOptions {
  /** Whether to leave out the games that do not play, where otherwise the file is refused. */
  readonly skipsDamaged: boolean;
  onProgress(share: number): void;
}

/** In milliseconds. A hidden tab's timers run once a second at most, and nobody is waiting to use it. */
const SLICE = { visible: 25, hidden: 3000 };

/** Playing the games through is this share of the work, and storing them is the rest. */
const PLAYING = 0.8;

/** A generous guess at the characters that a game takes: its moves with their keys, and its other records. */
const sizeOf = ({ save, ending }: StoredGame) =>
  1400 + Math.ceil((save?.moves.length ?? 0) * 1.25) + (ending?.moves?.length ?? 0);

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

function createPause({ clock, visible }: Needs['platform'], beforeEach: () => void) {
  let since = clock.now();
  return (): Promise<void> | undefined => {
    if (clock.now() - since < SLICE[visible.get() ? 'visible' : 'hidden']) return undefined;
    beforeEach();
    return new Promise((resolve) => clock.after(0, () => resolve(void (since = clock.now()))));
  };
}

/** A game takes its slot if that holds its own earlier copy, or no game with a move in it. */
function findPlaced({ saves }: Needs, additions: readonly Addition[]): Set<string> {
  const bySlot = new Map<string, string>();
  for (const { game, wasInSlot } of additions) {
    if (!game.save) continue;
    const { slot } = game.save.facts;
    const holder = saves.peek(slot);
    if (holder?.facts.id === game.id || (wasInSlot && !holder?.length && !bySlot.has(slot))) bySlot.set(slot, game.id);
  }
  return new Set(bySlot.values());
}

async function checkSpace(
  needs: Needs,
  { disk }: Collection,
  { records }: Contents,
  additions: readonly Addition[],
): Promise<void> {
  const placed = findPlaced(needs, additions);
  const sizes = (some: readonly Addition[]) => sum(some.map(({ game }) => sizeOf(game)));
  const local = disk?.database ? additions.filter(({ game }) => placed.has(game.id)) : additions;
  const carried = sum(records.map(({ value }) => JSON.stringify(value).length + 100));
  // Each daily adds to its month's record.
  const credits = 160 * additions.filter(({ game }) => game.options.seed.startsWith('daily-')).length;
  const free = disk?.database && (await disk.freeSpace());
  const state = needs.records.state.get();
  if (state === 'outdated') throw new Refused({ code: 'outdated' });
  if (
    state === 'full' ||
    (free ?? Infinity) < sizes(additions) ||
    !hasRoom(needs.platform.storage, sizes(local) + carried + credits)
  ) {
    throw new Refused({ code: 'noSpace' });
  }
}

/** The part that goes to localStorage. It is synchronous, so it cannot be cut short. Returns the ids of the games placed. */
function storeLocally(
  needs: Needs,
  { local, disk }: Collection,
  contents: Contents,
  additions: readonly Addition[],
): Set<string> {
  const { games, dailies } = needs;
  const placed = findPlaced(needs, additions);
  const found = local.find();
  for (const { carried, value, id } of contents.records) carried.add(needs, value, id);
  for (const { game } of additions) {
    const here = found.get(game.id);
    creditDaily(dailies, games.find(game.game)!, game);
    if (disk?.database && !placed.has(game.id) && !here) continue;
    local.writeSave(game, here, placed.has(game.id));
    local.writeRest(game);
  }
  return placed;
}

/** Adds a file to what is here: all of it, or else it throws `Refused` and nothing has changed. */
export async function importData(
  needs: Needs,
  collection: Collection,
  file: Blob,
  options: ImportOptions,
): Promise<ImportReport> {
  const { records, games, platform } = needs;
  let [done, work] = [0, 1];
  const pause = createPause(platform, () => options.onProgress((PLAYING * done) / work));
  const contents = await readExport(await readText(file), pause);
  if (collection.archive.isOutOfReach()) throw new Refused({ code: 'noDatabase' });
  // Moving frees space, and a game that was deleted must be gone before it can come again.
  const ids = [...contents.saves.map(({ facts }) => facts.id), ...contents.results.map(({ id }) => id)];
  await Promise.all([games.loadAll(), collection.move(), collection.purge(ids)]);

  return collection.inTurn(async () => {
    const offered = findAdditions(games, (await collection.readAll()).all, contents);
    await checkSpace(needs, collection, contents, offered);

    work += sum(offered.map(({ game }) => workFor(game)));
    const step = (characters: number) => ((done += characters), pause());
    const additions: Addition[] = [];
    for (const addition of offered) {
      const game = await playThrough(games, addition.game, step);
      if (game) additions.push({ ...addition, game });
    }
    const skipped = offered.length - additions.length;
    if (skipped > 0 && !options.skipsDamaged) throw new Refused({ code: 'damagedGames', count: skipped });

    // Again, since other tabs have had time to write.
    await checkSpace(needs, collection, contents, additions);
    const inSlots = collection.local.find();
    const updates = additions
      .filter(({ game }) => game.save ?? game.ending ?? !inSlots.has(game.id))
      .map(({ game }): [string, Update] => [
        game.id,
        (known) => mergeGames(games.find(game.game)!.scoring, known, game),
      ]);
    await collection.archive
      .update(updates, (share) => options.onProgress(PLAYING + (1 - PLAYING) * share))
      .catch((error) => Promise.reject(isOutOfSpace(error) ? new Refused({ code: 'noSpace' }) : error));
    const placed = inOneStep(() => storeLocally(needs, collection, contents, additions));
    records.announce();

    const count = (test: (addition: Addition) => boolean) => additions.filter(test).length;
    return {
      added: count(({ kind }) => kind === 'new'),
      continued: count(({ kind }) => kind === 'continued'),
      putAside: count(({ game, wasInSlot }) => wasInSlot && game.save?.finished === false && !placed.has(game.id)),
      skipped,
    };
  });
}
