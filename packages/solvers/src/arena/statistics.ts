import type { Estimate } from './types.ts';

/** The normal distribution's 97.5th percentile. */
const Z = 1.959964;
/** Student's, for the degrees of freedom from 1 at which the series below is too rough. */
const FIRST_T = [12.7062, 4.3027, 3.1824, 2.7764, 2.5706];

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

/** The Cornish-Fisher expansion of Student's 97.5th percentile. */
function studentT(freedom: number): number {
  const terms = [
    Z,
    (Z ** 3 + Z) / 4,
    (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / 96,
    (3 * Z ** 7 + 19 * Z ** 5 + 17 * Z ** 3 - 15 * Z) / 384,
  ];
  return FIRST_T[freedom - 1] ?? sum(terms.map((term, power) => term / freedom ** power));
}

/** Student's interval. */
export function estimateMean(values: readonly number[]): Estimate {
  const { length } = values;
  const mean = sum(values) / length;
  if (length < 2) return { mean, low: -Infinity, high: Infinity };
  const variance = sum(values.map((value) => (value - mean) ** 2)) / (length - 1);
  const radius = studentT(length - 1) * Math.sqrt(variance / length);
  return { mean, low: mean - radius, high: mean + radius };
}

/** Wilson's interval, for values of 0 and 1. */
export function estimateShare(values: readonly number[]): Estimate {
  const { length } = values;
  const hits = sum(values);
  const centre = (hits + Z ** 2 / 2) / (length + Z ** 2);
  const radius = (Z * Math.sqrt((hits * (length - hits)) / length + Z ** 2 / 4)) / (length + Z ** 2);
  return { mean: hits / length, low: hits === 0 ? 0 : centre - radius, high: hits === length ? 1 : centre + radius };
}

/** Bonett and Price's interval, for paired differences of -1, 0 and 1. It keeps a width when no pair differs. */
export function estimateShareDifference(differences: readonly number[]): Estimate {
  const count = differences.length + 2;
  const shareOf = (sign: number) => (differences.filter((difference) => difference === sign).length + 1) / count;
  const centre = shareOf(1) - shareOf(-1);
  const radius = Z * Math.sqrt((shareOf(1) + shareOf(-1) - centre ** 2) / count);
  const mean = sum(differences) / differences.length;
  return { mean, low: Math.max(centre - radius, -1), high: Math.min(centre + radius, 1) };
}
