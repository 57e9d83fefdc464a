import { BLUNDER, INACCURACY, MISTAKE } from './grade.ts';
import type { Verdict } from './types.ts';

/** The risk from which a game's moves get each grade. A risk is the share of the player's chances that a move gave up. */
export interface RiskLimits {
  readonly inaccuracy: number;
  readonly mistake: number;
  readonly blunder: number;
}

/** A risk on the scale of `loss`, which means the same in every game. */
export function lossOf(risk: number, { inaccuracy, mistake, blunder }: RiskLimits): number {
  const between = (from: number, to: number, least: number, most: number) =>
    least + ((most - least) * (risk - from)) / (to - from);
  // Mirror images differ only by the rounding of their sums.
  if (risk < 1e-12) return 0;
  if (risk < inaccuracy) return between(0, inaccuracy, 0, INACCURACY);
  if (risk < mistake) return between(inaccuracy, mistake, INACCURACY, MISTAKE);
  return risk < blunder ? between(mistake, blunder, MISTAKE, BLUNDER) : between(blunder, 1, BLUNDER, 1);
}

export const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Added to what was at stake, so that a few harmless moves are not judged as a whole game would be. */
const LEAST_AT_STAKE = 0.05;

/** The risk that a player took, where choosing at random in the same positions would have taken about 1. */
export function riskTaken(decisions: readonly Verdict<unknown>[]): number {
  const blame = decisions.reduce((sum, verdict) => sum + verdict.blame, 0);
  return blame / decisions.reduce((sum, verdict) => sum + verdict.stake, LEAST_AT_STAKE);
}
