import { createScores, type Scores } from '../features/scores/scores.ts';
import type { Notices } from '../features/notices/notices.ts';
import type { Platform } from '../platform/platform.ts';
import type { Records } from '../storage/records.ts';
import type { Navigation } from './navigation.ts';

interface Needs {
  readonly platform: Platform;
  readonly records: Records;
  readonly notices: Notices;
  readonly navigation: Navigation;
  report(error: unknown): void;
}

const made = new WeakMap<Records, Scores>();

/** A shell's scores. They are made at their first use, which keeps them out of the first load. */
export function scoresOf({ platform, records, notices, navigation, report }: Needs): Scores {
  const { clock, request, randomText } = platform;
  const openLeaderboards = () => navigation.openDialog('scores');
  if (!made.has(records))
    made.set(records, createScores({ clock, request, randomText, records, notices, openLeaderboards, report }));
  return made.get(records)!;
}
