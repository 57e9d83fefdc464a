import type { Comparison, Control } from './results.ts';
import { rank, rounded } from './statistics.ts';

/** How many times as long as the app each copy should take. */
export const EXPECTED = { twin: 1, slowed: 2 };
/** The ratio reached may be this many times too high or too low. */
const TOLERANCE = 1.25;
/** An interval whose ends are further apart than this would pass for any answer. */
const WIDEST = 2;

export const isSteady = ({ sides }: Comparison): boolean => sides.every(({ low, high }) => high <= WIDEST * low);

/** Judges a comparison of an app with its copy, whose answer is known. */
export function judge(kind: Control['kind'], comparison: Comparison): Control {
  const { sides } = comparison;
  const ratio = rounded(sides[1].median) / rounded(sides[0].median);
  const miss = ratio / EXPECTED[kind];
  const isNear = miss <= TOLERANCE && miss >= 1 / TOLERANCE;
  const isToldApart = rank(sides) !== undefined;
  return { ...comparison, kind, ratio, passed: isNear && isSteady(comparison) && isToldApart === (kind === 'slowed') };
}
