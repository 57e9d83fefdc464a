/** How much a move risked or wasted, beside the best one. */
export type Grade = 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

/** The loss from which a move gets each grade. */
export const INACCURACY = 0.1;
export const MISTAKE = 0.25;
export const BLUNDER = 0.5;

export function gradeOf(loss: number): Grade {
  if (loss === 0) return 'best';
  if (loss < INACCURACY) return 'good';
  if (loss < MISTAKE) return 'inaccuracy';
  return loss < BLUNDER ? 'mistake' : 'blunder';
}

export const isNearlyBest = (loss: number) => loss < INACCURACY;

/** A chance that fell by less than this is within the error of its estimate, and makes no turning point. */
export const LEAST_FALL = 0.07;
