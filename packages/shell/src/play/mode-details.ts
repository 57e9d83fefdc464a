// Apart from a mode's name, which is in the first load.
import type { modes as section } from '../messages/en/modes.ts';
import type { MessagesOf } from '../messages/section.ts';
import type { Mode, SetupField } from './modes.ts';

export function modeDetail({ reach, details }: MessagesOf<typeof section>, mode: Mode): string | undefined {
  const byKind: Partial<Record<Mode['kind'], string>> = details;
  return mode.kind === 'size' ? reach(Number(mode.options.target)) : byKind[mode.kind];
}

export function setupValueName(
  { none, minutes, percent }: MessagesOf<typeof section>,
  field: SetupField['name'],
  value: number,
): string {
  if (field === 'fours') return percent(value / 100);
  if (value === 0) return none;
  return field === 'timeLimit' ? minutes(value / 60) : String(value);
}
