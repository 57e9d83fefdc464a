// Carries games from localStorage to the database. A record is removed only after its transaction has committed, and
// carrying it twice does no harm, so this is also the upgrade from the first release, however often that is cut short.
import { dayOfDaily } from '../../base/days.ts';
import { inOneStep } from '../../base/store.ts';
import type { Games } from '../../games/list.ts';
import type { Clock } from '../../platform/platform.ts';
import { LINK } from '../../play/modes.ts';
import type { Records } from '../../storage/records.ts';
import type { Dailies } from '../dailies/dailies.ts';
import type { Saves } from '../saves/saves.ts';
import { DELETED, REPLACED, type Save } from '../saves/schema.ts';
import { ENTRY, PENDING } from '../entries/entries.ts';
import { BATCH, type Archive, type Update } from './archive.ts';
import type { LocalGame, LocalGames } from './local-games.ts';
import { creditDaily } from './past-dailies.ts';
import { REPLAY, RESULT } from './results.ts';
import { ACCURACY, mergeGames, splitMoves } from './stored-game.ts';

const DAY = 86_400_000;

const BY_GAME = [RESULT, REPLAY, ACCURACY, ENTRY];

interface Needs {
  readonly records: Records;
  readonly games: Games;
  readonly saves: Saves;
  readonly dailies: Dailies;
  readonly clock: Clock;
  readonly local: LocalGames;
  readonly archive: Archive;
  readonly hasDatabase: boolean;
}

export function createMover({ records, games, saves, dailies, clock, local, archive, hasDatabase }: Needs) {
  /** Every link and every daily has a slot of its own, and these would pile up. */
  function isStale({ facts, finished, length, savedAt }: Save): boolean {
    const isPassing = facts.mode === LINK.id || dayOfDaily(facts.mode) !== undefined;
    return isPassing && (finished || length === 0) && savedAt < clock.now() - 7 * DAY && !saves.isOpen(facts.slot);
  }

  function setAsideBroken(): void {
    for (const save of records.readAll(REPLACED)) {
      if (splitMoves(saves.movesOf(save)).length !== save.length) records.setAside(REPLACED, save.movesId, 'damaged');
    }
  }

  async function carry(batch: readonly LocalGame[]): Promise<void> {
    const carried = new Set<string>();
    const texts = batch.map(({ id }) => BY_GAME.map((kind) => records.text(kind, id)));
    const updates = batch.map((found): [string, Update] => {
      const { id } = found;
      const [game, notes] = [local.read(found), local.notesOf(id)];
      return [
        id,
        (known) => {
          const later = game ?? (known && { ...known, ...notes });
          if (!later) return undefined;
          carried.add(id);
          // Another tab may have carried a later save since this one was read.
          const isBehind = known?.save && !found.replaced.every(isUnchanged);
          return mergeGames(games.find(later.game)!.scoring, known, isBehind ? { ...later, save: undefined } : later);
        },
      ];
    });
    await archive.update(updates);

    // Meanwhile a game may have been brought back, or have ended again.
    const inSlots = new Set(saves.current().map(({ facts }) => facts.id));
    const unsent = new Set(records.readAll(PENDING).map(({ id }) => id));
    inOneStep(() =>
      batch.forEach(({ id, replaced }, index) => {
        if (!carried.has(id)) return;
        replaced.filter(isUnchanged).forEach(local.discardSave);
        if (inSlots.has(id) || BY_GAME.some((kind, place) => records.text(kind, id) !== texts[index]![place])) return;
        for (const kind of BY_GAME) if (kind !== ENTRY || !unsent.has(id)) records.discard(kind, id);
      }),
    );
  }

  const isUnchanged = (save: Save) => JSON.stringify(records.read(REPLACED, save.movesId)) === JSON.stringify(save);

  /** Deletes for good the games that the player deleted. */
  async function purge(ids: readonly string[]): Promise<void> {
    const deleted = ids.filter((id) => records.text(DELETED, id) !== null);
    if (deleted.length === 0) return;
    await archive.update(deleted.map((id) => [id, () => undefined]));
    const found = local.find();
    inOneStep(() => {
      for (const id of deleted) {
        found.get(id)?.replaced.forEach(local.discardSave);
        // A tab that missed the deletion may have played on.
        if (!found.get(id)?.inSlot) for (const kind of BY_GAME) records.discard(kind, id);
        records.discard(DELETED, id);
      }
    });
  }

  async function move(): Promise<void> {
    if (records.state.get() === 'outdated') return;
    await purge(records.ids(DELETED).filter((id) => (records.read(DELETED, id)?.at ?? Infinity) < clock.now() - DAY));
    saves.current().filter(isStale).forEach(local.vacate);
    setAsideBroken();
    local.separateCopies();

    const leaving: LocalGame[] = [];
    inOneStep(() => {
      for (const found of local.find().values()) {
        const game = local.read(found, true);
        const summary = games.find(game?.game);
        // A game that this version does not have stays where it is.
        if (game && !summary) continue;
        if (game && summary) creditDaily(dailies, summary, game);
        if (!found.inSlot) leaving.push(found);
      }
    });
    if (!hasDatabase || leaving.length === 0) return;
    await games.loadAll();
    for (let from = 0; from < leaving.length; from += BATCH) await carry(leaving.slice(from, from + BATCH));
  }

  return { move, purge };
}
