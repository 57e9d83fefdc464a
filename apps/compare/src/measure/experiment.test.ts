import { createRng, randomInt } from '@tiletrio/engine/core';
import { expect, test } from 'vitest';
import { judge } from './controls.ts';
import { runExperiment } from './experiment.ts';
import { timeLeft } from './forecast.ts';
import { alternate } from './sampling.ts';
import { estimate } from './statistics.ts';
import { comparisonRows, verdictOf, warningsOf } from './wording.ts';

const PLAN = { boards: 100, rounds: 9, slowRounds: 9, sampleLength: 50, paintedLength: 200 };
const TASKS = ['startUp', 'openList', 'filterList', 'sortList', 'scrub'];

/** Apps of known cost, which start ten times slower than they end, on a noisy clock that shows whole milliseconds. */
function simulate(costs, { noise = 0.1, paint = 2, ...overrides } = {}) {
  let rng = createRng('machine');
  const lengths = [];
  function observe(length) {
    const drawn = randomInt(rng, 1000);
    rng = drawn.rng;
    return Math.floor(length * (1 + (noise * drawn.value) / 1000));
  }
  const rig = {
    framePeriod: 16,
    pause: async () => {},
    now: () => 0,
    report() {},
    openScreens: async (app) =>
      Object.fromEntries(TASKS.map((task) => [task, async (count) => observe(count * 100 * costs[app])])),
    async open(app, name) {
      let calls = 0;
      const run = (boards, count) => observe(count * boards * (costs[app] ?? 0.01) * (calls++ < 2 ? 10 : 1));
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
  return runExperiment(PLAN, rig).then((results) => ({ ...results, lengths }));
}

test('the sides take turns to go first', async () => {
  let turn = 0;
  expect(await alternate(['a', 'b'], 3, async (side) => side + turn++)).toEqual([
    ['a0', 'a3', 'a4'],
    ['b1', 'b2', 'b5'],
  ]);
  const order = [];
  await alternate(['a', 'b', 'c'], 3, async (side) => order.push(side));
  expect(order.join('')).toBe('abcbcacab');
});

test('finds costs far below the timer’s step, free of the slow start', async () => {
  const { comparisons, controls, lengths } = await simulate({ React: 0.04, Solid: 0.02 }, { noise: 0 });
  for (const { load, sides, floor } of comparisons.filter(({ metric }) => metric === 'script')) {
    for (const edge of ['low', 'high']) {
      expect(sides[0][edge] / load.moving).toBeCloseTo(0.04, 2.9);
      expect(sides[1][edge] / load.moving).toBeCloseTo(0.02, 2.9);
      expect(floor[edge] / load.moving).toBeCloseTo(0.01, 2.9);
    }
  }
  expect(Math.min(...lengths.slice(-2 * PLAN.rounds))).toBeGreaterThanOrEqual(PLAN.sampleLength);
  expect(controls.map(({ passed }) => passed)).toEqual([true, true, true, true]);
  expect(controls.map(({ ratio }) => ratio.toFixed(1))).toEqual(['1.0', '2.0', '1.0', '2.0']);
});

test.each([
  [
    { React: 0.04, Solid: 0.02 },
    2,
    /Solid was quicker at 5\..*Solid took (4\d|5\d)% less script time and there was no clear.*both drew/,
  ],
  [{ React: 0.02, Solid: 0.08 }, 2, /React was quicker at 5\..*React took 7\d% less script time/],
  [
    { React: 0.03, Solid: 0.03 },
    30,
    /5 showed no clear difference\..*no clear difference in script time or in time to the painted.*neither drew/,
  ],
])('the verdict follows the run: %o', async (costs, paint, verdict) => {
  const { comparisons, controls } = await simulate(costs, { paint });
  expect(verdictOf(comparisons, 16)).toMatch(verdict);
  expect(warningsOf({ wasHidden: false, controls })).toEqual([]);
});

test('a run too noisy to catch the slowed app says so', async () => {
  const { controls } = await simulate({ React: 0.03, Solid: 0.03 }, { noise: 30 });
  expect(warningsOf({ wasHidden: false, controls })).toContainEqual(expect.stringContaining('too noisy'));
});

test.each([
  ['slowed', [9, 10, 11], [19, 20, 22], true],
  ['slowed', [9, 10, 11], [78, 79, 80], false],
  ['slowed', [9, 10, 11], [12, 13, 14], false],
  ['slowed', [5, 10, 11], [19, 20, 22], false],
  ['twin', [9, 10, 11], [10, 11, 11], true],
  ['twin', [55, 100, 478], [60, 100, 400], false],
  ['twin', [9, 10, 14], [13, 14, 15], false],
  ['twin', [9.9, 10, 10.1], [10.9, 11, 11.1], false],
])('a %s copy: %j against %j passes: %s', (kind, app, copy, passed) => {
  expect(judge(kind, { sides: [estimate(app), estimate(copy)] })).toMatchObject({ passed });
});

test.each([0.25, 1, 4])('the time left follows a machine that takes %d times as long', (pace) => {
  const costs = [
    { fixed: 5000, work: 20_000 },
    { fixed: 30_000, work: 10_000 },
  ];
  const half = 2500 + 10_000 * pace;
  expect(timeLeft(costs, 0.5, half) / (half + 30_000 + 10_000 * pace)).toBeCloseTo(1, 1);
  expect(timeLeft(costs, 2, 35_000 + 30_000 * pace)).toBe(0);
});

test('the heap is weighed only where there is a gauge', async () => {
  const costs = { React: 0.03, Solid: 0.03 };
  const heapRow = ({ comparisons }) => comparisonRows(comparisons).find(([title]) => title.startsWith('Heap'));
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
