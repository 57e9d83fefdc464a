// The games in localStorage: those in their slots, and those on their way to the database.
import { PREFIX, type Records } from '../../storage/records.ts';
import type { KeyValueStorage } from '../../platform/platform.ts';
import type { Saves } from '../saves/saves.ts';
import { CHUNK, CHUNK_LENGTH, chunksIn, REPLACED, SAVE, type Save } from '../saves/schema.ts';
import { ENTRY } from '../entries/entries.ts';
import { REPLAY, RESULT } from './results.ts';
import { ACCURACY, beginsWith, branchId, splitMoves, type StoredGame } from './stored-game.ts';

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
  randomText(): string;
}

export type LocalGames = ReturnType<typeof createLocalGames>;

export function createLocalGames({ records, saves, storage, randomText }: Needs) {
  /** By id: every game of which anything is here. */
  function find(): Map<string, LocalGame> {
    const found = new Map<string, LocalGame>();
    const at = (id: string) => found.get(id) ?? found.set(id, { id, replaced: [] }).get(id)!;
    for (const kind of [RESULT, ENTRY, ACCURACY]) records.ids(kind).forEach(at);
    for (const save of records.readAll(REPLACED).toSorted((a, b) => a.savedAt - b.savedAt))
      at(save.facts.id).replaced.push(save);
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

  /** The first release's import could leave two saves with one id. One that has moves of its own becomes its own game. */
  function separateCopies(): void {
    for (const { id, inSlot, replaced } of find().values()) {
      const main = inSlot ?? replaced.at(-1);
      for (const copy of replaced) {
        if (!main || copy === main) continue;
        const [moves, mainMoves] = [saves.movesOf(copy), saves.movesOf(main)];
        if (copy.movesId === main.movesId || beginsWith(mainMoves, moves)) discardSave(copy);
        else
          records.write(
            REPLACED,
            { ...copy, facts: { ...copy.facts, id: branchId(id, moves, mainMoves) } },
            copy.movesId,
          );
      }
    }
  }

  /** Stores a save in its slot or as replaced, in place of the game's earlier saves. */
  function writeSave({ game, options, save }: StoredGame, earlier: LocalGame | undefined, isInSlot: boolean): void {
    if (!save) return;
    const { moves, ...rest } = save;
    const movesId = randomText();
    const words = splitMoves(moves);
    const chunk = (index: number) => words.slice(index * CHUNK_LENGTH, (index + 1) * CHUNK_LENGTH).join(' ');
    const chunks = chunksIn(words.length);
    for (let index = 0; index < chunks; index++) records.write(CHUNK, { moves: chunk(index) }, `${movesId}:${index}`);
    const whole = { ...rest, game, options, movesId, length: words.length, tail: chunk(chunks) };
    if (isInSlot) records.write(SAVE, whole, save.facts.slot);
    else records.write(REPLACED, whole, movesId);
    earlier?.replaced.forEach(discardSave);
    if (earlier?.inSlot) discardSave(earlier.inSlot);
  }

  /** Stores all of a game but its save. */
  function writeRest({ id, game, options, ending, accuracy, entry }: StoredGame): void {
    if (ending) records.write(RESULT, ending.result, id);
    if (ending?.moves !== undefined)
      records.write(REPLAY, { replay: { format: 1, game, options, moves: ending.moves } }, id);
    if (accuracy !== undefined) records.write(ACCURACY, { accuracy }, id);
    if (entry) records.write(ENTRY, entry, id);
  }

  return { find, notesOf, read, discardSave, vacate, separateCopies, writeSave, writeRest };
}
