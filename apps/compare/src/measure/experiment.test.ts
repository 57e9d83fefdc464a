import { createRng, randomInt } from '@tiletrio/engine/core';
import { expect, test } from 'vitest';
import { adviceOf } from './advice.ts';
import { judge } from './controls.ts';
import { runExperiment } from './experiment.ts';
import { timeLeft } from './forecast.ts';
import { warningsOf } from './leads.ts';
import { alternate } from './sampling.ts';
import { sizesOf } from './sizes.ts';
import { estimate } from './statistics.ts';
import { fullTable, mainTables } from './tables.ts';

const PLAN = { boards: 100, rounds: 9, slowRounds: 9, sampleLength: 50, paintedLength: 200 };
const TASKS = ['startUp', 'openList', 'filterList', 'sortList', 'scrub'];
const SIZES = sizesOf({
  apps: {
    React: { framework: 60_000, app: 5000, shared: 35_000, total: 100_000 },
    Solid: { framework: 10_000, app: 5000, shared: 35_000, total: 50_000 },
  },
  boards: { React: 60_000, Solid: 5000, 'React, no Compiler': 60_000, 'Solid 2': 14_000 },
});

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
    checkSameDom() {},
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
  return runExperiment(PLAN, rig).then(({ comparisons, controls }) => ({
    comparisons: [...SIZES, ...comparisons],
    controls,
    wasHidden: false,
    lengths,
  }));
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
  for (const { load, sides, others } of comparisons.filter(({ metric }) => metric === 'script')) {
    for (const edge of ['low', 'high']) {
      expect(sides[0][edge] / load.moving).toBeCloseTo(0.04, 2.9);
      expect(sides[1][edge] / load.moving).toBeCloseTo(0.02, 2.9);
      for (const other of others) expect(other[edge] / load.moving).toBeCloseTo(0.01, 2.9);
    }
  }
  expect(Math.min(...lengths.slice(-2 * PLAN.rounds))).toBeGreaterThanOrEqual(PLAN.sampleLength);
  expect(controls.map(({ passed }) => passed)).toEqual([true, true, true, true]);
  expect(controls.map(({ ratio }) => ratio.toFixed(1))).toEqual(['1.0', '2.0', '1.0', '2.0']);
});

const topicsOf = (results) => adviceOf(results).choices.map(({ reasons }) => reasons.map(({ topic }) => topic));
const SPEED = ['a quick start', 'long lists', 'a screen that follows a finger', 'much that moves at once'];
const [DOWNLOAD, BOARD] = ['a small download', 'one animated board'];

test.each([
  [{ React: 0.04, Solid: 0.02 }, [[], [DOWNLOAD, ...SPEED], [BOARD]]],
  [{ React: 0.02, Solid: 0.08 }, [SPEED, [DOWNLOAD], [BOARD]]],
  [{ React: 0.03, Solid: 0.03 }, [[], [DOWNLOAD], [...SPEED, BOARD]]],
])('the advice for React, Solid and either follows the run, and quotes its rows: %o', async (costs, topics) => {
  const results = await simulate(costs, { paint: 30 });
  expect(topicsOf(results)).toEqual(topics);
  const rows = mainTables(results).flatMap((table) => table.rows);
  for (const { row, evidence } of Object.values(adviceOf(results))
    .flat()
    .flatMap(({ reasons }) => reasons)) {
    const figures = evidence.match(/[\d.]+ (ms|kB|MB)/g);
    expect(figures).toHaveLength(2);
    for (const figure of figures) expect(rows.find(({ id }) => id === row).cells.join('|')).toContain(`|${figure}`);
  }
});

/** A run whose tasks have these samples, React's first. */
async function withTasks(samples) {
  const results = await simulate({ React: 0.03, Solid: 0.03 });
  const comparisons = results.comparisons.map((each) => ({
    ...each,
    sides: each.sides.map((side, index) => ({
      ...side,
      ...(samples[each.metric] && estimate(samples[each.metric][index])),
    })),
  }));
  return { ...results, comparisons };
}

const cellsOf = (results, row) =>
  mainTables(results)
    .flatMap(({ rows }) => rows)
    .find(({ id }) => id === row).cells;

test('a percentage is what the two figures beside it give, whatever the rounds’ own ratio', async () => {
  const react = [5, 5, 5, 7.404, 9, 9, 9];
  const results = await withTasks({ filterList: [react, [5.6, 5.6, 5.6, 9.596, 10.1, 10.1, 10.1]] });
  expect(cellsOf(results, 'filter-list')).toEqual(['Filter the list', '7.4 ms', '9.6 ms', 'React 23% lower']);
  expect(cellsOf(results, 'board-framework').slice(1)).toEqual([
    '60 kB',
    '5 kB',
    'Solid 92% lower',
    '60 kB',
    '14 kB (+180%)',
    '–',
  ]);
});

test('a topic on which each app leads at something goes to neither', async () => {
  const [quick, slow] = [Array(9).fill(5), Array(9).fill(8)];
  const results = await withTasks({ filterList: [quick, slow], sortList: [slow, quick] });
  expect(topicsOf(results).map((topics) => topics.includes('long lists'))).toEqual([false, false, true]);
});

test('a run too noisy to catch the slowed app says so', async () => {
  const results = await simulate({ React: 0.03, Solid: 0.03 }, { noise: 30 });
  expect(warningsOf(results)).toContainEqual(expect.stringContaining('too noisy'));
});

test('a run that failed a check, or was hidden, names no winner', async () => {
  const sound = await simulate({ React: 0.04, Solid: 0.02 });
  const said = (results) => JSON.stringify([adviceOf(results), mainTables(results), fullTable(results).rows]);
  const failing = (index) => ({ controls: sound.controls.with(index, { ...sound.controls[index], passed: false }) });
  expect(said(sound)).toMatch(/Choose.*lower/);
  for (const fault of [{ wasHidden: true }, failing(0), failing(3)])
    expect(said({ ...sound, ...fault })).not.toMatch(/Choose|lower|%/);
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
  const heapRow = (results) => fullTable(results).rows.find(({ cells }) => cells[0].startsWith('Heap'))?.cells;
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
