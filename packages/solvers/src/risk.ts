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

/** The share of the highest value that each value falls short by. */
export function shortfalls(values: readonly number[]): number[] {
  const best = Math.max(...values);
  return values.map((value) => (value < best ? 1 - value / best : 0));
}

export const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

export const mean = (values: readonly number[]) => sum(values) / values.length;

/** With less than this at stake in all, a game says nothing of a player who slipped in it. */
const LEAST_AT_STAKE = 0.25;

/** Taking this share of a random player's risk scores 50. */
const EVEN_SHARE = 0.3;

/** 100 for no risk, 50 for a risk of 1, and then towards 0. */
export const onScale = (risk: number, steepness: number) => 100 / (1 + risk ** steepness);

/** Compares the risk that a player took with what random moves would have taken in the same positions. */
export function accuracyByStake(decisions: readonly Verdict<unknown>[]): number | undefined {
  if (decisions.every(({ loss }) => loss === 0)) return 100;
  const [blame, stake] = [sum(decisions.map((each) => each.blame)), sum(decisions.map((each) => each.stake))];
  return stake < LEAST_AT_STAKE ? undefined : onScale(blame / stake / EVEN_SHARE, 1.25);
}
