import { createStore, derive, type Store } from '../../base/store.ts';
import { pastDays, type PastDays } from '../../features/puzzles/past-days.ts';
import type { Streak } from '../../features/puzzles/streak.ts';
import { createToday } from '../../features/puzzles/today.ts';
import { loadPuzzleFacts, trainingRecord, type TrainingRecord } from '../../features/puzzles/training.ts';
import { groupsPlayed } from '../../features/stats/groups.ts';
import { listBests, summarise, type ModeBest, type Summary } from '../../features/stats/stats.ts';
import { drillOf } from '../../games/2048/drills.ts';
import type { GameDefinition } from '../../play/definition.ts';
import { chosenGame, type DialogBase, type DialogNeeds } from '../dialog.ts';
import type { Features } from '../features.ts';

export type { Rung, Summary, TrendPoint } from '../../features/stats/stats.ts';
export { groupName } from '../../features/stats/groups.ts';

export interface Statistics extends Summary {
  /** The modes that it can be narrowed to, as `groupOf` gives them, and the one that it is. */
  readonly groups: readonly string[];
  readonly group: string | undefined;
  readonly bests: readonly ModeBest[];
}

type Needs = Pick<Features, 'history' | 'bests'>;

/** Undefined until the history has loaded. A derived store can call it. */
export function statisticsOf(
  { history, bests }: Needs,
  definition: GameDefinition,
  asked?: string,
): Statistics | undefined {
  // A drill is given its large tiles.
  const games = history.games.get()?.filter(({ options }) => !drillOf(options));
  if (!games) return undefined;
  const { id } = definition;
  const groups = groupsPlayed(definition, games);
  const group = groups.find((other) => other === asked);
  return {
    ...summarise(definition, games, group),
    groups,
    group,
    bests: listBests(definition, bests.of(id)),
  };
}

export interface PuzzleStatistics {
  readonly streak: Streak;
  readonly days: PastDays;
  /** In the chosen game. */
  readonly training: TrainingRecord;
}

export interface StatsDialog extends DialogBase {
  readonly kind: 'stats';
  readonly shown: Store<{ readonly definition: GameDefinition; readonly figures: Statistics | undefined }>;
  /** Undefined until they have loaded, and for a player who has none. */
  readonly puzzles: Store<PuzzleStatistics | undefined>;
}

export function openStatsDialog(needs: DialogNeeds): StatsDialog {
  const game = chosenGame(needs);
  needs.history.load().catch(needs.report);
  const today = createToday(needs);
  const hasPuzzles = createStore(false);
  loadPuzzleFacts(needs.facts).then(() => hasPuzzles.set(true), needs.report);
  return {
    kind: 'stats',
    puzzles: derive(() => {
      if (!hasPuzzles.get()) return undefined;
      const [streak, days] = [today.streak(), pastDays(needs.facts, today)];
      const training = trainingRecord(needs.facts, game.get().id);
      return streak.longest + days.played + training.rated.length > 0 ? { streak, days, training } : undefined;
    }),
    shown: derive(() => ({ definition: game.get(), figures: statisticsOf(needs, game.get(), needs.query.get().mode) })),
  };
}
