import * as v from 'valibot';
import { recordKind } from '../../storage/records.ts';
import { Count } from '../../storage/schemas.ts';

const ProgressSchema = v.object({
  mistakes: Count,
  /** The right moves so far. */
  moves: v.optional(v.string(), ''),
  outcome: v.optional(v.picklist(['solved', 'revealed'])),
  /** One of a day's puzzles that was begun after its day. */
  isLate: v.optional(v.boolean()),
});

/** How far the player has come with one puzzle. */
export type Progress = v.InferOutput<typeof ProgressSchema>;

export const UNTRIED: Progress = { mistakes: 0, moves: '' };

const DaysSchema = v.object({ days: v.record(v.string(), v.record(v.string(), ProgressSchema)) });

/** By month, then day and game. */
export const TODAY = recordKind('today', 1, DaysSchema);

const TrainingSchema = v.object({
  rating: v.number(),
  /** The ids of the puzzles that have been rated. */
  rated: v.array(v.string()),
  solved: Count,
  /** The puzzle in hand, and what it has done to the rating. */
  current: v.optional(v.object({ id: v.string(), progress: ProgressSchema, change: v.optional(v.number()) })),
});

export type TrainingRecord = v.InferOutput<typeof TrainingSchema>;

/** By game. */
export const TRAINING = recordKind('training', 1, TrainingSchema);

/** Each puzzle keeps the progress that was finished, and this device's where both were. */
export function mergeDays(own: v.InferOutput<typeof DaysSchema>, other: typeof own): typeof own {
  const days = { ...other.days, ...own.days };
  for (const [day, games] of Object.entries(other.days)) {
    const kept = Object.entries(own.days[day] ?? {}).filter(([game, { outcome }]) => outcome || !games[game]?.outcome);
    days[day] = { ...games, ...Object.fromEntries(kept) };
  }
  return { days };
}

/** The rating that rests on more puzzles stands. */
export const mergeTraining = (own: TrainingRecord, other: TrainingRecord): TrainingRecord => ({
  ...(other.rated.length > own.rated.length ? other : own),
  rated: [...new Set([...own.rated, ...other.rated])],
});
