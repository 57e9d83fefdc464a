import { createRng, randomInt } from '@tiletrio/engine/core';
import { expect, test } from 'vitest';
import { estimate, rank } from './statistics.ts';

const upTo = (size) => Array.from({ length: size }, (_, index) => size - index);

test.each([
  [1, 1, 1, 1],
  [6, 3.5, 1, 6],
  [8, 4.5, 1, 8],
  [9, 5, 2, 8],
  [12, 6.5, 3, 10],
  [20, 10.5, 6, 15],
  [100, 50.5, 40, 61],
])('of %i samples, the median is number %d and the interval runs from %i to %i', (size, median, low, high) => {
  expect(estimate(upTo(size))).toEqual({ median, low, high, samples: upTo(size) });
});

test('intervals that touch give no ranking', () => {
  const [low, touching, high] = [estimate([1, 2]), estimate([2, 3]), estimate([2.1, 3])];
  expect(rank([low, touching])).toBeUndefined();
  expect(rank([low, high])).toEqual([low, high]);
  expect(rank([high, low])).toEqual([low, high]);
});

test('on skewed noise, 95% of intervals hold the median and under 1% of equal pairs are ranked', () => {
  let rng = createRng('noise');
  const draw = () => {
    const drawn = randomInt(rng, 1e6);
    rng = drawn.rng;
    return 1 / (1 - drawn.value / 1e6);
  };
  const sample = () => estimate(Array.from({ length: 9 }, draw));
  const pairs = Array.from({ length: 4000 }, () => [sample(), sample()]);
  expect(pairs.filter(([{ low, high }]) => low <= 2 && high >= 2).length).toBeGreaterThan(3800);
  expect(pairs.filter(rank).length).toBeLessThan(40);
});
