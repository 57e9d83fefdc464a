import type { Estimate } from './results.ts';

/** The chance, on each side, that an interval misses the true median. */
const TAIL = 0.025;
/** Two copies of one app can differ by this much throughout a run, by the luck of how each was compiled. */
const MARGIN = 1.05;

/** A figure as it is shown. Ratios are worked out from these, so that they are what a reader would get. */
export const rounded = (value: number): number => Number(value.toPrecision(3));

/** How many samples can be left out at each end: the number below the true median is binomial, whatever their shape. */
function trimmable(size: number): number {
  let chance = 0.5 ** size;
  let tail = chance;
  for (let below = 1; ; below++) {
    chance *= (size - below + 1) / below;
    tail += chance;
    if (tail > TAIL) return below - 1;
  }
}

/** The median, and an interval that holds the true one at least 95% of the time, given six samples or more. */
export function estimate(samples: readonly number[]): Estimate {
  const sorted = samples.toSorted((a, b) => a - b);
  const at = (index: number) => sorted[index] ?? NaN;
  const last = sorted.length - 1;
  const trim = trimmable(sorted.length);
  return {
    median: (at(Math.floor(last / 2)) + at(Math.ceil(last / 2))) / 2,
    low: at(trim),
    high: at(last - trim),
    samples,
  };
}

/**
 * The second side's cost over the first's, round by round. A machine's speed wanders far more than the apps differ, but
 * the two samples of a round are taken together, so their ratio is nearly free of that.
 */
export const ratioOf = ([a, b]: readonly [Estimate, Estimate]): Estimate =>
  estimate(a.samples.map((first, round) => (first === b.samples[round] ? 1 : b.samples[round]! / first)));

/** The ratio's interval usually tells first. Where pauses strike single samples, the sides' own intervals do. */
function isLower(a: Estimate, b: Estimate): boolean {
  // A single sample is an exact count.
  const margin = a.samples.length > 1 ? MARGIN : 1;
  return ratioOf([a, b]).low > margin || b.low > a.high * margin;
}

/** The lower and then the higher; undefined where neither is clearly lower. */
export function rank<T extends Estimate>([a, b]: readonly [T, T]): readonly [lower: T, higher: T] | undefined {
  if (isLower(a, b)) return [a, b];
  return isLower(b, a) ? [b, a] : undefined;
}
