import { createRng, randomInt } from '@tiletrio/engine/core';
import { expect, test } from 'vitest';
import { estimate, rank, ratioOf } from './statistics.ts';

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

test('sides are ranked round by round, however the machine’s speed wanders', () => {
  const [low, near, high] = [estimate([10, 30]), estimate([10.4, 36]), estimate([12, 36])];
  expect(ratioOf([low, high])).toMatchObject({ low: 1.2, high: 1.2 });
  expect(rank([low, near])).toBeUndefined();
  expect(rank([low, high])).toEqual([low, high]);
  expect(rank([high, low])).toEqual([low, high]);
});

test('sides whose intervals lie apart are ranked, though pauses spoil some rounds', () => {
  const [low, high] = [estimate([30, 10, 10, 10, 10, 10, 10, 10, 10]), estimate([13, 9, 13, 13, 13, 13, 13, 13, 13])];
  expect(ratioOf([low, high]).low).toBeLessThan(1);
  expect(rank([high, low])).toEqual([low, high]);
});

test('exact counts are ranked by any difference, and two zeros tie', () => {
  expect(rank([estimate([101]), estimate([100])])?.[0].median).toBe(100);
  expect(rank([estimate([0, 0]), estimate([0, 0])])).toBeUndefined();
});

test('on skewed noise, 95% of intervals hold the median and under 5% of equal pairs are ranked', () => {
  let rng = createRng('noise');
  const draw = () => {
    const drawn = randomInt(rng, 1e6);
    rng = drawn.rng;
    return 1 / (1 - drawn.value / 1e6);
  };
  const sample = () => estimate(Array.from({ length: 9 }, draw));
  const pairs = Array.from({ length: 4000 }, () => [sample(), sample()]);
  expect(pairs.filter(([{ low, high }]) => low <= 2 && high >= 2).length).toBeGreaterThan(3800);
  expect(pairs.filter(rank).length).toBeLessThan(200);
});
