import { parseName } from '@tiletrio/leaderboard/names';
import * as v from 'valibot';
import type { GameDefinition } from '../core/definition.ts';
import { plural } from '../core/format.ts';
import { FORMAT, formatOf, parseJson, SET_ASIDE } from '../core/records.ts';
import { present } from '../core/view.ts';
import { ExportedSaveSchema, exportSaves, importSaves, strayMoves } from '../features/saves/transfer.ts';
import { SignatureSchema } from '../features/scores/scores.ts';
import { PreferencesSchema } from '../features/settings/settings.ts';
import { exportedStatsFields, exportStats, importStats } from '../features/stats/transfer.ts';
import type { Context } from './context.ts';

const KIND = 'tiletrio-data';

const BackupSchema = v.object({
  saves: v.array(ExportedSaveSchema),
  ...exportedStatsFields,
  settings: PreferencesSchema,
  name: v.string(),
  signatures: v.array(SignatureSchema),
});

export function exportData(
  { records, saves, stats, scores, settings }: Context,
  definitions: readonly GameDefinition[],
): string {
  const backup: v.InferOutput<typeof BackupSchema> = {
    saves: exportSaves(saves),
    ...exportStats(stats, definitions),
    settings: settings.get(),
    name: scores.name.get(),
    signatures: scores.signatures(),
  };
  const setAside = [...records.keys(SET_ASIDE), ...strayMoves(saves, records)].map((key) => ({
    key,
    text: records.text(key),
  }));
  return JSON.stringify({ format: FORMAT, kind: KIND, ...backup, setAside }, undefined, 1);
}

function readBackup(text: string): v.InferOutput<typeof BackupSchema> {
  const value = parseJson(text.trim());
  if (value === undefined) throw new Error('the file is not valid JSON; it may have been cut short');
  if (v.is(v.object({ moves: v.string() }), value))
    throw new Error('the file is a replay; open it with “Open a replay”');
  if (!v.is(v.object({ kind: v.literal(KIND) }), value)) throw new Error('the file is not a Tiletrio export');
  if (formatOf(value) > FORMAT) throw new Error('the file is from a newer version of Tiletrio');
  const checked = v.safeParse(BackupSchema, value, { abortEarly: true });
  if (!checked.success) throw new Error(`the file is damaged at ${v.getDotPath(checked.issues[0]) ?? 'its start'}`);
  return checked.output;
}

function cleanName(name: string | undefined): string | undefined {
  const parsed = parseName(name);
  return parsed.ok ? parsed.name : undefined;
}

/** Checks the whole file before it changes anything, and throws the cause. Returns a report for the player. */
export function importData(
  { saves, stats, scores, settings }: Context,
  definitions: readonly GameDefinition[],
  text: string,
): string {
  const backup = readBackup(text);
  const { placed, shelved, unreadable } = importSaves(saves, backup.saves);
  const results = importStats(stats, definitions, backup);
  for (const signature of backup.signatures) {
    // A score that was waiting to be sent stays with the device that holds it.
    const delivery = signature.delivery === 'waiting' ? undefined : signature.delivery;
    if (!scores.signature(signature.id)) void scores.sign({ ...signature, name: cleanName(signature.name), delivery });
  }
  const name = cleanName(backup.name);
  if (name && !scores.name.get()) scores.setName(name);
  settings.change({ ...backup.settings, lastModes: { ...backup.settings.lastModes, ...settings.get().lastModes } });

  return present(
    `Imported ${plural(placed + shelved, 'saved game')}, ${plural(results, 'result')} and your settings. The better of each best is kept.`,
    shelved > 0 && `${plural(shelved, 'game')} went to “Put aside” in Your games, so that nothing here was replaced.`,
    unreadable > 0 && `${plural(unreadable, 'damaged game')} could not be read.`,
  ).join(' ');
}
