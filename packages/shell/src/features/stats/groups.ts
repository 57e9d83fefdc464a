// Statistics take all dailies for one mode, and all levels for another. Any other mode is a group by itself, under its id.
import { dayOfDaily } from '../../base/days.ts';
import type { common } from '../../messages/en/common.ts';
import type { stats } from '../../messages/en/stats.ts';
import type { MessagesOf } from '../../messages/section.ts';
import type { GameDefinition } from '../../play/definition.ts';
import { modeName } from '../../play/mode-name.ts';
import { findMode, LINK, PRACTICE } from '../../play/modes.ts';
import type { GameRecord } from '../history/record.ts';

export function groupOf(definition: GameDefinition, modeId: string): string {
  if (dayOfDaily(modeId)) return 'daily';
  return findMode(definition, modeId)?.kind === 'level' ? 'level' : modeId;
}

/** In the order of the game's modes. */
export const allGroups = (definition: GameDefinition): string[] => [
  ...new Set([...definition.modes.map(({ id }) => groupOf(definition, id)), 'daily', LINK.id, PRACTICE.id]),
];

/** Those that have a finished game. */
export function groupsPlayed(definition: GameDefinition, records: readonly GameRecord[]): string[] {
  const modes = new Set(records.flatMap(({ game, mode, result }) => (game === definition.id && result ? [mode] : [])));
  const played = new Set(Array.from(modes, (mode) => groupOf(definition, mode)));
  return allGroups(definition).filter((group) => played.has(group));
}

export function groupName(
  text: MessagesOf<typeof stats>,
  shared: MessagesOf<typeof common>,
  definition: GameDefinition,
  group: string,
): string {
  if (group === 'daily' || group === 'level') return text.groups[group];
  return modeName(shared, findMode(definition, group) ?? PRACTICE);
}
