// The games in localStorage and those in the database, as one collection.
import { restoreSession } from '@tiletrio/engine/core';
import { derive, inOneStep } from '../../base/store.ts';
import type { Games } from '../../games/list.ts';
import type { Platform } from '../../platform/platform.ts';
import type { MatchStart } from '../../play/match.ts';
import type { Records } from '../../storage/records.ts';
import type { Dailies } from '../dailies/dailies.ts';
import type { Notices } from '../notices/notices.ts';
import type { Saves } from '../saves/saves.ts';
import { DELETED } from '../saves/schema.ts';
import { ENTRY, type ScoreEntry } from '../entries/entries.ts';
import { createArchive, isOutOfSpace } from './archive.ts';
import { createLocalGames, type LocalGame } from './local-games.ts';
import { createMover } from './mover.ts';
import { createOpenedFiles } from './opened-files.ts';
import { newestFirst, recordOf, replayOf, type GameRecord } from './record.ts';
import { isBetterResult } from './results.ts';
import { askToKeep } from './safekeeping.ts';
import { ACCURACY, mergeGames, type StoredGame } from './stored-game.ts';

export interface Needs {
  readonly platform: Pick<Platform, 'clock' | 'randomText' | 'storage' | 'openDisk'>;
  readonly records: Records;
  readonly games: Games;
  readonly saves: Saves;
  readonly dailies: Dailies;
  readonly notices: Notices;
  go(address: string): void;
  report(error: unknown): void;
}

export type Annotation = { readonly accuracy: number } | { readonly entry: ScoreEntry } | { readonly hinted: true };

export type Collection = Awaited<ReturnType<typeof openCollection>>;

export async function openCollection(needs: Needs) {
  const { platform, records, games, saves, notices } = needs;
  const { clock, storage, randomText } = platform;
  const disk = await platform.openDisk?.();
  const database = disk?.database;
  const local = createLocalGames({ records, saves, storage, randomText });
  local.separateCopies();
  const archive = createArchive({ ...needs, database });
  const mover = createMover({ ...needs, clock, local, archive, hasDatabase: database !== undefined });

  let queue: Promise<unknown> = Promise.resolve();
  /** Moves, deletions and imports take turns, so that none works from what another is about to change. */
  function inTurn<T>(task: () => Promise<T>): Promise<T> {
    const done = queue.then(task);
    queue = Promise.allSettled([done]);
    return done;
  }

  async function move(): Promise<void> {
    // With no room in the database, games stay in localStorage, which says so when it is full too.
    await inTurn(mover.move).catch((error) => {
      if (!isOutOfSpace(error)) throw error;
    });
    await askToKeep({ ...needs, disk, countGames: async () => (await archive.count()) + local.find().size });
  }

  function merged(known: StoredGame | undefined, game: StoredGame | undefined): StoredGame | undefined {
    const later = game ?? (known && { ...known, ...local.notesOf(known.id) });
    const summary = games.find(later?.game);
    return later && summary && mergeGames(summary.scoring, known, later);
  }

  async function find(id: string) {
    if (records.text(DELETED, id) !== null) return undefined;
    // localStorage first: a game that leaves it meanwhile is in the database by then.
    const found = local.find().get(id);
    const here = found && local.read(found);
    const stored = merged(await archive.get(id), here);
    const summary = games.find(stored?.game);
    return (
      stored && summary && { stored, isInSlot: found?.inSlot !== undefined, definition: await games.load(summary.id) }
    );
  }

  // Saves of the first release have no position, and are played through only once.
  const positions = new Map<string, string | undefined>();

  function localRecord(found: LocalGame, known: GameRecord | undefined): GameRecord | undefined {
    const game = local.read(found, true);
    const definition = game && games.loaded(game.game);
    const { accuracy = known?.accuracy, entry = known?.entry } = local.notesOf(found.id);
    if (!game || !definition) return known && { ...known, accuracy, entry };

    const { id, save, ending } = game;
    const key = [id, save?.savedAt, save?.cursor, ending?.result.finishedAt].join();
    const shown = save ?? ending!;
    const hadPosition = shown.position !== undefined;
    shown.position ??= positions.get(key);
    const record = known && !save ? known : recordOf(definition, game, found.inSlot !== undefined);
    if (!hadPosition) positions.set(key, record.position);
    const isBetter = ending && isBetterResult(definition.scoring, ending.result, known?.result);
    return { ...record, accuracy, entry, result: isBetter ? ending.result : known?.result };
  }

  const list = derive(() => {
    const summaries = archive.summaries.get();
    if (!summaries) return undefined;
    const all = new Map(summaries);
    for (const found of local.find().values()) {
      const record = localRecord(found, summaries.get(found.id));
      if (record) all.set(found.id, record);
    }
    for (const id of records.ids(DELETED)) all.delete(id);
    return [...all.values()].toSorted(newestFirst);
  });

  /** A game that is not in its slot, ready to be placed. */
  async function recall(id: string): Promise<MatchStart | undefined> {
    const found = await find(id);
    if (found?.isInSlot) return undefined;
    const { game, options, save, entry } = found?.stored ?? {};
    const restored =
      found && save && restoreSession(found.definition.game, { format: 1, game, options, moves: save.moves });
    if (!save || !restored?.ok) {
      notices.show('notRecalled');
      return undefined;
    }
    restored.session.seek(save.cursor);
    // The result sheet reads it from there, and would otherwise ask for a name again.
    if (entry && !records.read(ENTRY, id)) records.write(ENTRY, entry, id);
    return { facts: save.facts, session: restored.session, elapsed: save.elapsed };
  }

  /** For a game that was put aside, and may be brought back. */
  async function markHinted(id: string): Promise<void> {
    const { stored, isInSlot = false } = (await find(id)) ?? {};
    if (!stored?.save) return;
    const save = { ...stored.save, facts: { ...stored.save.facts, assisted: true, hinted: true } };
    local.writeSave({ ...stored, save }, local.find().get(id), isInSlot);
  }

  return {
    disk,
    local,
    archive,
    games: list,
    files: createOpenedFiles({ database, records, platform }),
    inTurn,
    move,
    recall,

    async load(): Promise<void> {
      await Promise.all([games.loadAll(), move()]);
      await archive.load();
    },

    /** Every game with its moves, by id, and the database's records that cannot be read. */
    async readAll() {
      const found = local.find();
      const here = new Map([...found.values()].map((each) => [each.id, local.read(each)]));
      const { stored, unreadable } = await archive.readAll();
      const all = new Map<string, StoredGame>();
      for (const id of new Set([...here.keys(), ...stored.keys()])) {
        const game = merged(stored.get(id), here.get(id)) ?? here.get(id) ?? stored.get(id);
        if (game && records.text(DELETED, id) === null) all.set(id, game);
      }
      return { all, found, unreadable };
    },

    async replayOf(id: string) {
      const found = await find(id);
      const replay = found && replayOf(found.stored, found.isInSlot);
      return found && replay && { record: recordOf(found.definition, found.stored, found.isInSlot), replay };
    },

    async annotate(id: string, annotation: Annotation): Promise<void> {
      if ('entry' in annotation) records.write(ENTRY, annotation.entry, id);
      else if ('accuracy' in annotation) records.write(ACCURACY, annotation, id);
      else await inTurn(() => markHinted(id));
      await move();
    },

    /** Hides a game until it is purged. Returns what undoes that. */
    delete(id: string): () => Promise<void> {
      const inSlot = local.find().get(id)?.inSlot;
      inOneStep(() => {
        records.write(DELETED, { at: clock.now() }, id);
        if (inSlot) local.vacate(inSlot);
      });
      records.announce();
      return async () => {
        records.remove(DELETED, id);
        const start = inSlot && (await recall(id));
        if (!inSlot || !start || saves.peek(inSlot.facts.slot)?.length) return;
        saves.place(start, inSlot.savedAt);
        records.announce();
      };
    },

    purge: (ids: readonly string[]) => inTurn(() => mover.purge(ids)),
  };
}
