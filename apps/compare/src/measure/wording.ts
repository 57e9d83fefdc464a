import { APPS, FLOOR } from '../apps.ts';
import { plural } from '../text.ts';
import { EXPECTED, isSteady } from './controls.ts';
import { LISTED_GAMES } from './plan.ts';
import type { Comparison, Control, Load, Metric, Results, Side } from './results.ts';
import { rank, ratioOf } from './statistics.ts';

const UNCLEAR = 'no clear difference';

export const MEANING_OF_UNCLEAR =
  '“No clear difference” does not mean equal. Neither app was steadily more than 5% ahead, ' +
  'so this run cannot tell which is quicker: a real difference could hide in the noise.';

const figure = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 }).format;

export const METRICS: Readonly<Record<Metric, { title: string; detail: string; unit: string; scale?: number }>> = {
  startUp: { title: 'Start-up', detail: 'From asking for the cached page to the first move.', unit: ' ms' },
  openList: { title: 'Open “Your games”', detail: `Of ${figure(LISTED_GAMES)} games, the rows in view.`, unit: ' ms' },
  filterList: { title: 'Filter the list', detail: 'By each game in turn.', unit: ' ms' },
  sortList: { title: 'Sort the list', detail: 'By score, then by date again.', unit: ' ms' },
  scrub: { title: 'Scrub a review', detail: 'One step of a reviewed replay’s slider.', unit: ' ms' },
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
  const percent = Math.round(100 * (1 - ratioOf([higher, lower]).median));
  return percent > 0 ? `${percent}%` : 'under 1%';
}

export function describeDifference({ metric, sides }: Comparison): string {
  const ranked = rank(sides);
  if (ranked) return `${ranked[0].name} ${percentLess(...ranked)} lower`;
  return metric === 'mutations' ? 'the same' : UNCLEAR;
}

function verdictOnTasks(comparisons: readonly Comparison[]): string {
  const leaders = comparisons.filter(({ load }) => !load).map(({ sides }) => rank(sides)?.[0].name);
  const wins = APPS.map((app) => ({ app, count: leaders.filter((name) => name === app).length }))
    .filter(({ count }) => count > 0)
    .map(({ app, count }) => `${app} was quicker at ${count}`);
  const unclear = leaders.filter((name) => !name).length;
  const parts = [wins.join(' and '), unclear > 0 && `${unclear} showed ${UNCLEAR}`].filter(Boolean);
  return `Of the real app’s ${plural(leaders.length, 'task')}, ${parts.join('; ')}.`;
}

/** The real app's tasks; script and paint under the heaviest load; and whether one board gives either any trouble. */
export function verdictOf(comparisons: readonly Comparison[], framePeriod: number): string {
  const byLoad = (metric: Metric) =>
    comparisons
      .filter((each): each is Comparison & { load: Load } => each.metric === metric)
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
  return `${verdictOnTasks(comparisons)} With ${describeLoad(script.load)} moving at once, ${outcome}; on one board, ${fitting} drew a move within a frame.`;
}

/** Reasons to distrust a run. */
export function warningsOf({ wasHidden, controls }: Pick<Results, 'wasHidden' | 'controls'>): string[] {
  const failed = (kind: Control['kind']) => controls.some((control) => control.kind === kind && !control.passed);
  return [
    wasHidden &&
      'The tab was hidden during this run, and browsers slow a hidden tab down. Measure again with it in view.',
    failed('twin') &&
      'An app did not tie steadily with a copy of itself, so this run’s small differences may be chance.',
    failed('slowed') &&
      'A copy made twice as slow did not measure so: this run was too noisy for its figures to be trusted.',
  ].filter((warning) => warning !== false);
}

export function describeLength(milliseconds: number): string {
  const seconds = Math.max(5, 5 * Math.round(milliseconds / 5000));
  const [minutes, rest] = [Math.floor(seconds / 60), seconds % 60];
  return [minutes > 0 && `${minutes} min`, rest > 0 && `${rest} s`].filter(Boolean).join(' ');
}

// The tables, each with its headings first, for the page and the benchmark alike.

export const comparisonRows = (comparisons: readonly Comparison[]): string[][] => [
  ['Measure', ...APPS, FLOOR, 'Difference'],
  ...Object.entries(METRICS).flatMap(([metric, { title }]) =>
    comparisons
      .filter((each) => each.metric === metric)
      .map((each) => [
        each.load ? `${title}, ${describeLoad(each.load)}` : title,
        ...each.sides.map((side) => formatSide(each.metric, side)),
        each.floor ? formatSide(each.metric, each.floor) : '–',
        describeDifference(each),
      ]),
  ),
];

export const controlRows = (controls: readonly Control[]): string[][] => [
  ['Check', 'The app', 'Its copy', 'Ratio', 'Passed'],
  ...controls.map((control) => [
    `${control.sides[0].name} against ${control.kind === 'twin' ? 'itself' : 'a slowed copy'}`,
    ...control.sides.map((side) => formatSide(control.metric, side)),
    `${control.ratio.toFixed(2)}, should be ${EXPECTED[control.kind]}`,
    control.passed ? 'yes' : isSteady(control) ? 'no' : 'no: too noisy',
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
