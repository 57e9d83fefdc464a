import type { AppName } from '../apps.ts';
import type { Exhibit, Probe } from './probe.ts';
import type { Comparison, Control, Load, Metric } from './results.ts';
import { alternate, warmUp, type Pair } from './sampling.ts';
import { estimate, rank } from './statistics.ts';
import { describeLoad, METRICS } from './wording.ts';

/** The slowed copy wastes this many times the app's own script time on top of it. */
const HANDICAP = 1;
/** Boards moved while mutations are counted, and moves made before the heap is read. */
const COUNTED_MOVES = 600;
const HEAP_MOVES = 10;

export interface Plan {
  readonly boards: number;
  readonly rounds: number;
  /** The least that a timed sample lasts, in milliseconds. */
  readonly sampleLength: number;
  /** A painted sample has as many moves as fit in this many milliseconds, and at least two. */
  readonly paintedLength: number;
}

/** All that an experiment needs of the browser. */
export interface Rig {
  readonly framePeriod: number;
  readonly heapGauge: (() => number) | undefined;
  /** Loads a fresh copy of an app, which wastes `delay` milliseconds at every move. */
  open(app: AppName, name: string, delay?: number): Promise<Probe>;
  /** Lets the page breathe between samples. Rejects once the run is cancelled. */
  pause(): Promise<void>;
  report(share: number, activity: string): void;
}

export async function runExperiment({ boards, rounds, sampleLength, paintedLength }: Plan, rig: Rig) {
  const alone = { boards: 1, moving: 1 };
  const crowd = { boards, moving: boards };
  const loads = [alone, crowd, { boards, moving: 1 }];
  const apps = [await rig.open('React', 'React'), await rig.open('Solid', 'Solid')] as const;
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

  function compare(metric: Metric, load: Load, count: number, probes: Pair<Probe>, totals: Pair<number[]>): Comparison {
    const side = ({ app, name }: Probe, samples: number[]) => ({
      app,
      name,
      ...estimate(samples.map((total) => total / count)),
    });
    return { metric, load, count, sides: [side(probes[0], totals[0]), side(probes[1], totals[1])] };
  }

  async function timeScript(metric: 'script' | 'mount', load: Load, probes: Pair<Probe> = apps): Promise<Comparison> {
    const sample = paused((probe: Probe, count: number) => probe[metric](load, count));
    const count = await warmUp(probes, sampleLength, sample);
    return compare(metric, load, count, probes, await alternate(probes, rounds, (probe) => sample(probe, count)));
  }

  async function timeFrames(load: Load): Promise<Comparison[]> {
    const exhibits = [apps[0].exhibit(load), apps[1].exhibit(load)] as const;
    const sample = (count: number) => paused((exhibit: Exhibit) => exhibit.play(count, rig.framePeriod));
    const trials = (await alternate(exhibits, 1, sample(2))).flat();
    const moveLength = Math.max(rig.framePeriod, Math.min(...trials.map(({ paint }) => paint / 2)));
    const count = Math.max(2, Math.round(paintedLength / moveLength));
    const [first, second] = await alternate(exhibits, rounds, sample(count));
    for (const exhibit of exhibits) exhibit.close();
    return (['paint', 'dropped'] as const).map((metric) =>
      compare(metric, load, count, apps, [
        first.map((totals) => totals[metric]),
        second.map((totals) => totals[metric]),
      ]),
    );
  }

  /** The count never varies, so one sample is exact. */
  async function countMutations(load: Load): Promise<Comparison> {
    const count = Math.ceil(COUNTED_MOVES / load.moving);
    const sample = paused((probe: Probe) => probe.mutations(load, count));
    return compare('mutations', load, count, apps, await alternate(apps, 1, sample));
  }

  async function weighHeap(gauge: () => number): Promise<Comparison> {
    const sample = paused((probe: Probe) => probe.heap(crowd, HEAP_MOVES, gauge));
    return compare('heap', crowd, 1, apps, await alternate(apps, rounds, sample));
  }

  async function check(app: AppName): Promise<Control[]> {
    const twins = [await rig.open(app, app), await rig.open(app, `${app} again`)] as const;
    const twin = await timeScript('script', crowd, twins);
    const delay = twin.sides[0].median * HANDICAP;
    const uneven = [await rig.open(app, app), await rig.open(app, `${app} slowed`, delay)] as const;
    const slowed = await timeScript('script', crowd, uneven);
    return [
      { ...twin, kind: 'twin', passed: !rank(twin.sides) },
      { ...slowed, kind: 'slowed', passed: rank(slowed.sides)?.[1] === slowed.sides[1] },
    ];
  }

  const stage = (metric: Metric, load: Load, work: (load: Load) => Promise<Comparison | Comparison[]>) => ({
    activity: `${METRICS[metric].title}: ${describeLoad(load)}`,
    work: async () => comparisons.push(...[await work(load)].flat()),
  });
  const { heapGauge } = rig;
  const stages = [
    ...loads.map((load) => stage('script', load, () => timeScript('script', load))),
    ...loads.map((load) => stage('paint', load, timeFrames)),
    ...[alone, crowd].map((load) => stage('mount', load, () => timeScript('mount', load))),
    ...apps.map(({ app }) => ({
      activity: `Checking the method on ${app}`,
      work: async () => controls.push(...(await check(app))),
    })),
    // Last, because an observer and a forced collection would each disturb the timings after them.
    ...loads.map((load) => stage('mutations', load, countMutations)),
    ...(heapGauge ? [stage('heap', crowd, () => weighHeap(heapGauge))] : []),
  ];
  for (const [index, { activity, work }] of stages.entries()) {
    let taken = 0;
    // The warm-up's length is not known ahead, so a stage's share is a guess that stops short of the next stage.
    reportSample = () => rig.report((index + Math.min(taken++ / (2 * rounds + 8), 1)) / stages.length, activity);
    await work();
  }
  return { comparisons, controls };
}
