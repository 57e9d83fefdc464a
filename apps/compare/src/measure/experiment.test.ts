import { createRng, randomInt } from '@tiletrio/engine/core';
import { expect, test } from 'vitest';
import { runExperiment } from './experiment.ts';
import { alternate } from './sampling.ts';
import { comparisonRows, verdictOf, warningsOf } from './wording.ts';

const PLAN = { boards: 100, rounds: 9, sampleLength: 50, paintedLength: 200 };

/** Apps of known cost, which start ten times slower than they end, on a noisy clock that shows whole milliseconds. */
function simulate(costs, { noise = 0.1, paint = 2, ...overrides } = {}) {
  let rng = createRng('machine');
  const lengths = [];
  const shares = [];
  function observe(length) {
    const drawn = randomInt(rng, 1000);
    rng = drawn.rng;
    return Math.floor(length * (1 + (noise * drawn.value) / 1000));
  }
  const rig = {
    framePeriod: 16,
    pause: async () => {},
    report: (share) => shares.push(share),
    async open(app, name, delay = 0) {
      let calls = 0;
      const run = (boards, count) => observe(count * boards * costs[app] * (calls++ < 2 ? 10 : 1)) + count * delay;
      return {
        app,
        name,
        script(load, count) {
          lengths.push(run(load.moving, count));
          return lengths.at(-1);
        },
        mount: (load, count) => run(load.boards * 5, count),
        mutations: (load, count) => 20 * load.moving * count,
        heap: (load, _, gauge) => load.boards * gauge(),
        exhibit: (load) => ({
          play: async (count) => ({ paint: observe(count * load.moving * paint), dropped: 0 }),
          close() {},
        }),
      };
    },
    ...overrides,
  };
  return runExperiment(PLAN, rig).then((results) => ({ ...results, lengths, shares }));
}

test('the sides take turns to go first', async () => {
  let turn = 0;
  expect(await alternate(['a', 'b'], 3, async (side) => side + turn++)).toEqual([
    ['a0', 'a3', 'a4'],
    ['b1', 'b2', 'b5'],
  ]);
});

test('finds costs far below the timer’s step, free of the slow start', async () => {
  const { comparisons, controls, lengths, shares } = await simulate({ React: 0.04, Solid: 0.02 }, { noise: 0 });
  for (const { load, sides } of comparisons.filter(({ metric }) => metric === 'script')) {
    for (const edge of ['low', 'high']) {
      expect(sides[0][edge] / load.moving).toBeCloseTo(0.04, 2.9);
      expect(sides[1][edge] / load.moving).toBeCloseTo(0.02, 2.9);
    }
  }
  expect(Math.min(...lengths.slice(-2 * PLAN.rounds))).toBeGreaterThanOrEqual(PLAN.sampleLength);
  expect(controls.map(({ passed }) => passed)).toEqual([true, true, true, true]);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBeLessThanOrEqual(1);
});

test.each([
  [{ React: 0.04, Solid: 0.02 }, 2, /Solid took (4\d|5\d)% less script time and there was no clear.*both drew/],
  [{ React: 0.02, Solid: 0.08 }, 2, /React took 7\d% less script time/],
  [{ React: 0.03, Solid: 0.03 }, 30, /no clear difference in script time or in time to the painted.*neither drew/],
])('the verdict follows the run: %o', async (costs, paint, verdict) => {
  const { comparisons, controls } = await simulate(costs, { paint });
  expect(verdictOf(comparisons, 16)).toMatch(verdict);
  expect(warningsOf({ wasHidden: false, controls })).toEqual([]);
});

test('a run too noisy to catch the slowed app says so', async () => {
  const { controls } = await simulate({ React: 0.03, Solid: 0.03 }, { noise: 30 });
  expect(warningsOf({ wasHidden: false, controls })).toEqual([expect.stringContaining('went unnoticed')]);
});

test('the heap is weighed only where there is a gauge', async () => {
  const costs = { React: 0.03, Solid: 0.03 };
  const heapRow = ({ comparisons }) => comparisonRows(comparisons).find(([title]) => title === 'Heap');
  expect(heapRow(await simulate(costs))).toBeUndefined();
  expect(heapRow(await simulate(costs, { heapGauge: () => 25_000 }))).toContain('2.5 MB');
});

test('a cancelled run takes no further sample', async () => {
  let pauses = 0;
  const pause = async () => {
    if (++pauses >= 30) throw new Error('cancelled');
  };
  await expect(simulate({ React: 0.03, Solid: 0.03 }, { pause })).rejects.toThrow('cancelled');
  expect(pauses).toBe(30);
});
