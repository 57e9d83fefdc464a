import type { common } from '../messages/en/common.ts';
import type { MessagesOf } from '../messages/section.ts';
import type { Mode } from './modes.ts';

export function modeName({ modes }: MessagesOf<typeof common>, mode: Mode): string {
  if (mode.kind === 'size') return modes.size(mode.size);
  if (mode.kind === 'level') return modes.level(mode.level);
  return mode.kind === 'daily' ? modes.daily(mode.day) : modes[mode.kind];
}
