// The games in localStorage: those in their slots, and those on their way to the database.
import { PREFIX, type Records } from '../../storage/records.ts';
import type { KeyValueStorage } from '../../platform/platform.ts';
import type { Saves } from '../saves/saves.ts';
import { CHUNK, CHUNK_LENGTH, chunksIn, REPLACED, SAVE, type Save } from '../saves/schema.ts';
import { ENTRY } from '../scores/entries.ts';
import { REPLAY, RESULT } from './results.ts';
import { ACCURACY, splitMoves, type StoredGame } from './stored-game.ts';

/** Where a game's saves are. The last of `replaced` is the latest. */
export interface LocalGame {
  readonly id: string;
  inSlot?: Save;
  readonly replaced: Save[];
}

interface Needs {
  readonly records: Records;
  readonly saves: Saves;
  readonly storage: KeyValueStorage;
}

export type LocalGames = ReturnType<typeof createLocalGames>;

export function createLocalGames({ records, saves, storage }: Needs) {
  /** By id: every game of which anything is here. */
  function find(): Map<string, LocalGame> {
    const found = new Map<string, LocalGame>();
    const at = (id: string) => found.get(id) ?? found.set(id, { id, replaced: [] }).get(id)!;
    for (const kind of [RESULT, ENTRY, ACCURACY]) records.ids(kind).forEach(at);
    for (const save of records.readAll(REPLACED).toSorted((a, b) => a.savedAt - b.savedAt)) at(save.facts.id).replaced.push(save);
    for (const save of saves.current()) if (save.length > 0) at(save.facts.id).inSlot = save;
    return found;
  }

  const notesOf = (id: string) => ({ accuracy: records.read(ACCURACY, id)?.accuracy, entry: records.read(ENTRY, id) });

  /** Undefined when only notes are here. With `isBrief`, a save that has its position comes without its moves. */
  function read({ id, inSlot, replaced }: LocalGame, isBrief = false): StoredGame | undefined {
    const save = inSlot ?? replaced.at(-1);
    const result = records.read(RESULT, id);
    const deal = save ?? result;
    if (!deal) return undefined;
    const savePart = ({ facts, cursor, elapsed, savedAt, score, finished, position }: Save, moves: string) => {
      return { facts, moves, cursor, elapsed, savedAt, score, finished, position };
    };
    return {
      id,
      game: deal.game,
      options: deal.options,
      save: save && savePart(save, isBrief && inSlot?.position ? '' : saves.movesOf(save)),
      ending: result && { result, moves: records.read(REPLAY, id)?.replay.moves },
      ...notesOf(id),
    };
  }

  /** Frees a replaced save's space. Its moves stay while a slot refers to them, as an old tab's "Bring back" makes one do. */
  function discardSave({ movesId, length, facts }: Save): void {
    records.discard(REPLACED, movesId);
    if (saves.peek(facts.slot)?.movesId === movesId) return;
    // With storage full, the write that takes the slot from this save may still be waiting.
    const isStillStored = storage.get(`${PREFIX}${SAVE.name}:${facts.slot}`)?.includes(`"${movesId}"`);
    for (let index = 0; index < chunksIn(length); index++) {
      (isStillStored ? records.remove : records.discard)(CHUNK, `${movesId}:${index}`);
    }
  }

  /** Takes a game out of its slot, as a new game would. */
  function vacate(save: Save): void {
    if (save.length > 0) records.write(REPLACED, save, save.movesId);
    records.remove(SAVE, save.facts.slot);
  }

  /** For a browser with no database. */
  function write({ id, game, options, save, ending, accuracy, entry }: StoredGame, movesId: string): void {
    if (save) {
      const { moves, ...rest } = save;
      const words = splitMoves(moves);
      const chunk = (index: number) => words.slice(index * CHUNK_LENGTH, (index + 1) * CHUNK_LENGTH).join(' ');
      const chunks = chunksIn(words.length);
      for (let index = 0; index < chunks; index++) records.write(CHUNK, { moves: chunk(index) }, `${movesId}:${index}`);
      records.write(REPLACED, { ...rest, game, options, movesId, length: words.length, tail: chunk(chunks) }, movesId);
    }
    if (ending) records.write(RESULT, ending.result, id);
    if (ending?.moves !== undefined) records.write(REPLAY, { replay: { format: 1, game, options, moves: ending.moves } }, id);
    if (accuracy !== undefined) records.write(ACCURACY, { accuracy }, id);
    if (entry) records.write(ENTRY, entry, id);
  }

  return { find, notesOf, read, discardSave, vacate, write };
}
