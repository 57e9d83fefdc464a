import type { Games } from '../../games/list.ts';
import { SET_ASIDE, type Records } from '../../storage/records.ts';
import { BESTS } from '../bests/bests.ts';
import type { Collection } from '../history/collection.ts';
import { CHUNK, REPLACED, SAVE } from '../saves/schema.ts';
import { PLAYER } from '../entries/entries.ts';
import type { Settings } from '../settings/settings.ts';
import { FORMAT, KIND, OWN_FIELDS, type ExportedResult, type ExportedSave } from './file.ts';
import { CARRIED } from './kinds.ts';

/** For repair by hand: the records that could not be read, and the moves that belonged to them. */
function setAsideIn(records: Records): { key: string; text: string | null }[] {
  const owners = new Set([SAVE, REPLACED].flatMap((kind) => records.readAll(kind)).map(({ movesId }) => movesId));
  const strays = records.ids(CHUNK).filter((id) => !owners.has(id.split(':')[0]!));
  const entry = (kind: { name: string }) => (id: string) => ({
    key: `${kind.name}:${id}`,
    text: records.text(kind, id),
  });
  return [...records.ids(SET_ASIDE).map(entry(SET_ASIDE)), ...strays.map(entry(CHUNK))];
}

function carriedIn(records: Records): Record<string, object> {
  const kinds = CARRIED.map(({ kind }) => kind).filter(({ name }) => !OWN_FIELDS.includes(name));
  return Object.fromEntries(
    kinds.flatMap((kind) =>
      [undefined, ...records.ids(kind)].flatMap((id) => {
        const value = records.read(kind, id);
        return value ? [[id === undefined ? kind.name : `${kind.name}:${id}`, { format: kind.format, ...value }]] : [];
      }),
    ),
  );
}

export async function exportData(
  needs: { records: Records; games: Games; settings: Settings },
  collection: Collection,
): Promise<string> {
  const { records, games, settings } = needs;
  const { all, found, unreadable } = await collection.readAll();
  const stored = [...all.values()];

  const saves = stored.flatMap(({ id, game, options, save }): ExportedSave[] => {
    if (!save) return [];
    const { facts, cursor, elapsed, savedAt, moves } = save;
    return [{ game, options, facts, cursor, elapsed, savedAt, moves, replaced: !found.get(id)?.inSlot }];
  });
  const results = stored.flatMap(({ game, options, ending }): ExportedResult[] => {
    if (!ending) return [];
    const { result, moves } = ending;
    return [{ ...result, replay: moves === undefined ? undefined : { format: 1, game, options, moves } }];
  });

  const file = {
    format: FORMAT,
    kind: KIND,
    saves,
    results,
    signatures: stored.flatMap(({ entry }) => entry ?? []),
    accuracies: Object.fromEntries(stored.map(({ id, accuracy }) => [id, accuracy])),
    bests: Object.fromEntries(games.all.map(({ id }) => [id, records.read(BESTS, id)?.bests ?? {}])),
    settings: settings.get(),
    name: records.read(PLAYER)?.name ?? '',
    records: carriedIn(records),
    setAside: [...setAsideIn(records), ...unreadable],
  };
  return JSON.stringify(file, undefined, 1);
}
