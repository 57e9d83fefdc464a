import type { Estimate } from './results.ts';

/** The chance, on each side, that an interval misses the true median. */
const TAIL = 0.025;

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

/** The lower and then the higher; undefined where their intervals meet. */
export function rank<T extends Estimate>([a, b]: readonly [T, T]): readonly [lower: T, higher: T] | undefined {
  if (a.high < b.low) return [a, b];
  return b.high < a.low ? [b, a] : undefined;
}
