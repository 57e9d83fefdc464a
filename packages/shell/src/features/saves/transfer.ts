import { games, loadReplay } from '@tiletrio/engine';
import * as v from 'valibot';
import type { MatchStart } from '../../core/match.ts';
import type { Records } from '../../core/records.ts';
import type { Saves } from './saves.ts';
import { MOVES, saveFields, type Save } from './schema.ts';

export const ExportedSaveSchema = v.object({ ...saveFields, moves: v.string(), replaced: v.boolean() });

type ExportedSave = v.InferOutput<typeof ExportedSaveSchema>;

export function exportSaves(saves: Saves): ExportedSave[] {
  const whole = (replaced: boolean) => (save: Save) => {
    const { game, options, facts, cursor, elapsed, savedAt } = save;
    return { game, options, facts, cursor, elapsed, savedAt, moves: saves.movesOf(save), replaced };
  };
  return [...saves.current().map(whole(false)), ...saves.shelved().map(whole(true))];
}

/** The keys of moves that no save refers to: those of saves that were set aside. */
export function strayMoves(saves: Saves, records: Records): string[] {
  const owners = new Set([...saves.current(), ...saves.shelved()].map(({ movesId }) => movesId));
  return records.keys(MOVES).filter((key) => !owners.has(key.split(':')[1] ?? ''));
}

/** A game that is here keeps its slot: the imported one goes to the shelf, from where the player can bring it back. */
export function importSaves(
  saves: Saves,
  exported: readonly ExportedSave[],
): { placed: number; shelved: number; unreadable: number } {
  const counts = { placed: 0, shelved: 0, unreadable: 0 };
  const here = [...saves.current(), ...saves.shelved()];
  for (const { game, options, moves, facts, cursor, elapsed, replaced } of exported) {
    const loaded = loadReplay({ format: 1, game, options, moves });
    if (!loaded.ok || !Object.hasOwn(games, game) || facts.slot.split(/[/?]/)[0] !== game) {
      counts.unreadable++;
      continue;
    }
    const isKnown = here.some((save) => save.facts.id === facts.id && saves.movesOf(save).startsWith(moves));
    if (isKnown || loaded.session.length === 0) continue;
    loaded.session.seek(cursor);
    const start: MatchStart = { facts: { ...facts, origin: 'practice' }, session: loaded.session, elapsed };
    if (replaced || saves.peek(facts.slot)?.length) {
      saves.shelve(start);
      counts.shelved++;
    } else {
      saves.place(start);
      counts.placed++;
    }
  }
  return counts;
}
