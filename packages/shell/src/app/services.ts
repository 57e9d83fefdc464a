// The features that the first screen does without.
import { createClubs } from '../features/clubs/clubs.ts';
import { askToKeep } from '../features/history/safekeeping.ts';
import { keepMergedDays } from '../features/puzzles/kept.ts';
import { createScores } from '../features/scores/scores.ts';
import { pendingScores } from '../features/scores/stored.ts';
import { startSync } from '../features/sync/sync.ts';
import { watchForUpdates } from '../features/updates/updates.ts';
import type { Facts } from '../storage/facts.ts';
import type { Features } from './features.ts';

/** One for each shell, made at its first use. */
function service<T>(create: (features: Features) => T): (features: Features) => T {
  const made = new WeakMap<Facts, T>();
  return (features) => {
    if (!made.has(features.facts)) made.set(features.facts, create(features));
    return made.get(features.facts)!;
  };
}

export const syncOf = service(startSync);
export const clubsOf = service(createClubs);
export const scoresOf = service(createScores);

/** Starts all that runs unasked, but for the backup. */
export function startUpkeep(features: Features): void {
  const { platform, facts, games, notices, report } = features;
  const sendScores = () => pendingScores(facts).length > 0 && scoresOf(features).sendPending();
  sendScores();
  platform.onOnline(sendScores);
  clubsOf(features).start();
  watchForUpdates(platform, notices);
  keepMergedDays(
    facts,
    games.all.map(({ id }) => id),
  );
  facts.onChange((changed) => {
    if (changed.some((fact) => fact.kind === 'slot' && fact.deal)) askToKeep(features).catch(report);
  });
}
