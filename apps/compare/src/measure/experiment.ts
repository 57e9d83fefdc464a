import { APPS, FLOOR, OTHERS, type AppName, type Contender } from '../apps.ts';
import { EXPECTED, judge } from './controls.ts';
import { timeLeft, type Cost } from './forecast.ts';
import type { Plan } from './plan.ts';
import type { Exhibit, Probe } from './probe.ts';
import type { Comparison, Control, Load, Metric, Task } from './results.ts';
import { alternate, WARM_UPS, warmUp } from './sampling.ts';
import type { Screens } from './screens.ts';
import { estimate } from './statistics.ts';
import { titleOf } from './wording.ts';

/** Boards moved while mutations are counted, and moves made before the heap is read. */
const COUNTED_MOVES = 600;
const HEAP_MOVES = 10;

/** All that an experiment needs of the browser. */
export interface Rig {
  readonly framePeriod: number;
  readonly heapGauge: (() => number) | undefined;
  /** Loads a fresh copy of an app. */
  open(app: Contender, name: string): Promise<Probe>;
  /** Throws unless they all draw the same. */
  checkSameDom(probes: readonly Probe[]): void;
  openScreens(app: AppName): Promise<Screens>;
  /** Lets the page breathe between samples. Rejects once the run is cancelled. */
  pause(): Promise<void>;
  now(): number;
  /** `left` is in milliseconds. */
  report(left: number, activity: string): void;
}

interface Stage {
  readonly activity: string;
  /** About how many samples it takes, and the cost of each. */
  readonly samples: number;
  readonly each: Cost;
  work(): Promise<unknown>;
}

type Named = Pick<Probe, 'app' | 'name'>;

function compare(metric: Metric, load: Load | undefined, count: number, who: readonly Named[], totals: number[][]) {
  const [first, second, ...others] = who.map(({ app, name }, index) => ({
    app,
    name,
    ...estimate(totals[index]!.map((total) => total / count)),
  }));
  return { metric, load, count, sides: [first!, second!], others } satisfies Comparison;
}

export async function runExperiment(plan: Plan, rig: Rig) {
  const { boards, rounds, slowRounds, sampleLength, paintedLength } = plan;
  const alone = { boards: 1, moving: 1 };
  const crowd = { boards, moving: boards };
  const loads = [alone, crowd, { boards, moving: 1 }];
  const contenders = await Promise.all([...APPS, ...OTHERS].map((app) => rig.open(app, app)));
  // The floor is the embedded element's renderer, which also marks its nodes for a host page's styles.
  rig.checkSameDom(contenders.filter(({ app }) => app !== FLOOR));
  // To keep a run short, the variants sit out painting, which is the browser's work, and mounting.
  const painters = contenders.filter(({ app }, index) => index < APPS.length || app === FLOOR);
  const apps = await Promise.all(APPS.map(async (app) => ({ app, name: app, screens: await rig.openScreens(app) })));
  const comparisons: Comparison[] = [];
  const controls: Control[] = [];

  let reportSample = () => {};

  const paused =
    <Args extends unknown[], Sample>(sample: (...args: Args) => Sample | Promise<Sample>) =>
    async (...args: Args): Promise<Sample> => {
      reportSample();
      await rig.pause();
      return sample(...args);
    };

  async function timeScript(metric: 'script' | 'mount', load: Load, probes = contenders): Promise<Comparison> {
    const sample = paused((probe: Probe, count: number) => probe[metric](load, count));
    const count = await warmUp(probes, sampleLength, sample);
    return compare(metric, load, count, probes, await alternate(probes, rounds, (probe) => sample(probe, count)));
  }

  async function timeTask(task: Task): Promise<Comparison> {
    const sample = paused(({ screens }: (typeof apps)[number], count: number) => screens[task](count));
    // One start is a sample.
    const count = await warmUp(apps, task === 'startUp' ? 0 : sampleLength, sample);
    return compare(task, undefined, count, apps, await alternate(apps, rounds, (app) => sample(app, count)));
  }

  async function timeFrames(load: Load): Promise<Comparison[]> {
    const exhibits = painters.map((probe) => probe.exhibit(load));
    const sample = (count: number) => paused((exhibit: Exhibit) => exhibit.play(count, rig.framePeriod));
    const trials = (await alternate(exhibits, 1, sample(2))).flat();
    const moveLength = Math.max(rig.framePeriod, Math.min(...trials.map(({ paint }) => paint / 2)));
    const count = Math.max(2, Math.round(paintedLength / moveLength));
    const samples = await alternate(exhibits, slowRounds, sample(count));
    for (const exhibit of exhibits) exhibit.close();
    const totals = (metric: 'paint' | 'dropped') => samples.map((side) => side.map((taken) => taken[metric]));
    return (['paint', 'dropped'] as const).map((metric) => compare(metric, load, count, painters, totals(metric)));
  }

  /** The count never varies, so one sample is exact. */
  async function countMutations(load: Load): Promise<Comparison> {
    const count = Math.ceil(COUNTED_MOVES / load.moving);
    const sample = paused((probe: Probe) => probe.mutations(load, count));
    return compare('mutations', load, count, contenders, await alternate(contenders, 1, sample));
  }

  async function weighHeap(gauge: () => number): Promise<Comparison> {
    const sample = paused((probe: Probe) => probe.heap(crowd, HEAP_MOVES, gauge));
    return compare('heap', crowd, 1, contenders, await alternate(contenders, slowRounds, sample));
  }

  async function check(app: AppName): Promise<Control[]> {
    const twin = await timeScript('script', crowd, [await rig.open(app, app), await rig.open(app, `${app} again`)]);
    const copy = await rig.open(app, `${app} slowed`);
    // By more work and not by a set wait, which would keep its length while the machine's speed wanders.
    const slowed: Probe = { ...copy, script: (load, count) => copy.script(load, count * EXPECTED.slowed) };
    const uneven = [await rig.open(app, app), slowed];
    return [judge('twin', twin), judge('slowed', await timeScript('script', crowd, uneven))];
  }

  const stage = (
    metric: Metric,
    load: Load | undefined,
    [samples, each]: readonly [number, Cost],
    work: () => Promise<Comparison | Comparison[]>,
  ): Stage => ({
    activity: titleOf({ metric, load }),
    samples,
    each,
    work: async () => comparisons.push(...[await work()].flat()),
  });

  // The costs of a sample, in milliseconds, on two cores with no GPU. The forecast scales them.
  const breath = 1.5 * rig.framePeriod;
  const timed = (sides: number, work: number) =>
    [sides * (rounds + WARM_UPS + 2), { fixed: breath + 1.3 * sampleLength, work }] as const;
  const painted = ({ boards: shown, moving }: Load) =>
    [
      painters.length * (slowRounds + 1),
      { fixed: 3 * breath + paintedLength, work: 20 + 1.3 * shown + 7 * moving },
    ] as const;

  const { heapGauge } = rig;
  const stages: Stage[] = [
    // First the one that depends most on the machine, so that the time left is soon known.
    ...[crowd, ...loads.filter((load) => load !== crowd)].map((load) =>
      stage('paint', load, painted(load), () => timeFrames(load)),
    ),
    ...loads.map((load) =>
      stage('script', load, timed(contenders.length, 5 + 0.3 * load.boards), () => timeScript('script', load)),
    ),
    ...[alone, crowd].map((load) =>
      stage('mount', load, timed(painters.length, 15), () => timeScript('mount', load, painters)),
    ),
    ...(['openList', 'filterList', 'sortList', 'scrub'] as const).map((task) =>
      stage(task, undefined, timed(2, 20), () => timeTask(task)),
    ),
    stage('startUp', undefined, [2 * (rounds + WARM_UPS), { fixed: breath, work: 100 }], () => timeTask('startUp')),
    ...APPS.map((app): Stage => {
      const [samples, each] = timed(4, 5 + 0.3 * boards);
      const work = async () => controls.push(...(await check(app)));
      return { activity: `Checking the method on ${app}`, samples, each, work };
    }),
    // Last, because an observer and a forced collection would each disturb the timings after them.
    ...loads.map((load) =>
      stage('mutations', load, [contenders.length, { fixed: breath, work: 60 }], () => countMutations(load)),
    ),
    ...(heapGauge
      ? [
          stage('heap', crowd, [contenders.length * slowRounds, { fixed: breath, work: 300 }], () =>
            weighHeap(heapGauge),
          ),
        ]
      : []),
  ];

  const costs = stages.map(({ samples, each }) => ({ fixed: samples * each.fixed, work: samples * each.work }));
  const began = rig.now();
  for (const [index, { activity, samples, work }] of stages.entries()) {
    let taken = 0;
    reportSample = () =>
      rig.report(timeLeft(costs, index + Math.min(taken++ / samples, 1), rig.now() - began), activity);
    await work();
  }
  const place = ({ load }: Comparison) => (load ? loads.indexOf(load) : 0);
  return { comparisons: comparisons.toSorted((a, b) => place(a) - place(b)), controls };
}
