import { createRng, randomInt } from '@tiletrio/engine';
import { expect, test } from 'vitest';
import { estimateMean, estimateShare, estimateShareDifference } from './statistics.ts';

const repeat = (count, value) => new Array(count).fill(value);

test.each([
  [2, 12.706],
  [6, 2.571],
  [7, 2.447],
  [11, 2.228],
  [31, 2.042],
  [121, 1.98],
])("the interval of %i values has the width in Student's tables", (count, t) => {
  // One value of `count` among zeros has a mean and a standard error of 1.
  const { mean, low, high } = estimateMean([count, ...repeat(count - 1, 0)]);
  expect(mean).toBe(1);
  expect(high - 1).toBeCloseTo(t, 2);
  expect(1 - low).toBeCloseTo(t, 2);
});

test('a clean sweep and a dead heat still have a width', () => {
  expect(estimateShare(repeat(10, 1))).toEqual({ mean: 1, low: expect.closeTo(0.7225, 3), high: 1 });
  expect(estimateShareDifference(repeat(10, 0)).high).toBeGreaterThan(0.2);
  expect(estimateMean([5])).toEqual({ mean: 5, low: -Infinity, high: Infinity });
});

test.each([
  ['a mean', estimateMean, (percent) => percent, 49.5],
  ['a share', estimateShare, (percent) => Number(percent < 30), 0.3],
  ['a difference of shares', estimateShareDifference, (percent) => (percent < 30 ? 1 : -Number(percent < 45)), 0.15],
])('the interval of %s holds the truth about 95 times in 100', (_name, estimate, valueOf, truth) => {
  let rng = createRng('coverage');
  function sample() {
    const drawn = randomInt(rng, 100);
    rng = drawn.rng;
    return valueOf(drawn.value);
  }
  const estimates = Array.from({ length: 2000 }, () => estimate(Array.from({ length: 40 }, sample)));
  const held = estimates.filter(({ low, high }) => low <= truth && truth <= high).length / estimates.length;
  expect(Math.abs(held - 0.95)).toBeLessThan(0.02);
});
