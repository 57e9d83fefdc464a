import { plural } from '../text.ts';
import { APPS } from '../apps.ts';
import type { Comparison, Control, Load, Metric, Results, Side } from './results.ts';
import { rank } from './statistics.ts';

const UNCLEAR = 'no clear difference';

const figure = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 }).format;

export const METRICS: Readonly<Record<Metric, { title: string; detail: string; unit: string; scale?: number }>> = {
  script: { title: 'Script time', detail: 'From a move’s scene to the updated DOM.', unit: ' ms' },
  paint: {
    title: 'Time to the painted frame',
    detail: 'The script, then the browser’s style, layout and paint.',
    unit: ' ms',
  },
  dropped: { title: 'Dropped frames', detail: 'For each move, at one move a frame.', unit: '' },
  mutations: { title: 'DOM mutations', detail: 'Attributes, texts and nodes changed by one move.', unit: '' },
  mount: { title: 'Mount time', detail: 'The script that builds the boards from nothing.', unit: ' ms' },
  heap: { title: 'Heap', detail: 'JavaScript memory that the mounted boards hold.', unit: ' MB', scale: 1e-6 },
};

export const describeLoad = ({ boards, moving }: Load): string =>
  moving === boards ? plural(boards, 'board') : `${moving} of ${boards} boards`;

const scaled = (metric: Metric, value: number) => figure(value * (METRICS[metric].scale ?? 1));

export const formatValue = (metric: Metric, value: number): string => scaled(metric, value) + METRICS[metric].unit;

export const formatBytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;

function formatSide(metric: Metric, { median, low, high }: Side): string {
  return formatValue(metric, median) + (low === high ? '' : ` (${scaled(metric, low)}–${scaled(metric, high)})`);
}

function percentLess(lower: Side, higher: Side): string {
  const percent = Math.round(100 * (1 - lower.median / higher.median));
  return percent > 0 ? `${percent}%` : 'under 1%';
}

export function describeDifference({ metric, sides }: Comparison): string {
  const ranked = rank(sides);
  if (ranked) return `${ranked[0].name} ${percentLess(...ranked)} lower`;
  return metric === 'mutations' ? 'the same' : UNCLEAR;
}

/** One sentence: script and paint under the heaviest load, then whether a single board gives either any trouble. */
export function verdictOf(comparisons: readonly Comparison[], framePeriod: number): string {
  const byLoad = (metric: Metric) =>
    comparisons
      .filter((each) => each.metric === metric)
      .toSorted((a, b) => a.load.moving - b.load.moving || a.load.boards - b.load.boards);
  const [script, paint, alone] = [byLoad('script').at(-1), byLoad('paint').at(-1), byLoad('paint')[0]];
  if (!script || !paint || !alone) throw new Error('a verdict needs script and paint times');

  const findings = [
    { ranked: rank(script.sides), what: 'script time' },
    { ranked: rank(paint.sides), what: 'time to the painted frame' },
  ];
  const clear = findings.flatMap(({ ranked, what }) =>
    ranked ? [`${ranked[0].name} took ${percentLess(...ranked)} less ${what}`] : [],
  );
  const unclear = findings.flatMap(({ ranked, what }) => (ranked ? [] : [what])).join(' or in ');
  const outcome = [...clear, ...(unclear ? [`there was ${UNCLEAR} in ${unclear}`] : [])].join(' and ');
  const [fits, other] = alone.sides.filter(({ median }) => median <= framePeriod);
  const fitting = other ? 'both' : fits ? `only ${fits.name}` : 'neither';
  return `With ${describeLoad(script.load)} moving at once, ${outcome}; on one board, ${fitting} drew a move within a frame.`;
}

/** Reasons to distrust a run. */
export function warningsOf({ wasHidden, controls }: Pick<Results, 'wasHidden' | 'controls'>): string[] {
  const failed = (kind: Control['kind']) => controls.some((control) => control.kind === kind && !control.passed);
  return [
    wasHidden &&
      'The tab was hidden during this run, and browsers slow a hidden tab down. Measure again with it in view.',
    failed('twin') && 'An app differed from a copy of itself, so this run’s small differences may be chance.',
    failed('slowed') && 'A slowed app went unnoticed, so this run was too noisy to show every real difference.',
  ].filter((warning) => warning !== false);
}

// The tables, each with its headings first, for the page and the benchmark alike.

export const comparisonRows = (comparisons: readonly Comparison[]): string[][] => [
  ['Measure', 'Moving', ...APPS, 'Difference'],
  ...Object.entries(METRICS).flatMap(([metric, { title }]) =>
    comparisons
      .filter((each) => each.metric === metric)
      .map((each) => [
        title,
        describeLoad(each.load),
        ...each.sides.map((side) => formatSide(each.metric, side)),
        describeDifference(each),
      ]),
  ),
];

export const controlRows = (controls: readonly Control[]): string[][] => [
  ['Check', 'The app', 'Its copy', 'Difference', 'As it should be'],
  ...controls.map((control) => [
    `${control.sides[0].name} against ${control.kind === 'twin' ? 'itself' : 'a slowed copy'}`,
    ...control.sides.map((side) => formatSide(control.metric, side)),
    describeDifference(control),
    control.passed ? 'yes' : 'no',
  ]),
];

export const BYTE_PARTS = [
  ['framework', 'Framework'],
  ['app', 'App'],
  ['shared', 'Shared'],
] as const;

export const byteRows = (builds: Results['builds']): string[][] => [
  ['Gzipped', ...APPS.map((app) => `${app} ${builds[app].version}`)],
  ...[...BYTE_PARTS, ['total', 'Total'] as const].map(([part, title]) => [
    title,
    ...APPS.map((app) => formatBytes(builds[app].bytes[part])),
  ]),
];
