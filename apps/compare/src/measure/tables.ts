// A run as tables, for the page, the benchmark and docs/comparison.md alike.
import { APPS, FLOOR, OTHERS, VARIANTS, type Contender } from '../apps.ts';
import { EXPECTED, isSteady } from './controls.ts';
import { changeOf, describeDifference } from './leads.ts';
import type { Comparison, Metric, Results, Side } from './results.ts';
import { formatSide, formatValue, METRICS, titleOf } from './wording.ts';

export interface Table {
  readonly caption: string;
  readonly head: readonly string[];
  /** The first cell of each is its heading. An id is what a sentence links to. */
  readonly rows: readonly { readonly id?: string; readonly cells: readonly string[] }[];
}

/** The rows that a reader sees first. `alone` is one board, and `crowd` is many that all move. */
const MAIN_ROWS = {
  download: ['download'],
  framework: ['framework'],
  'start-up': ['startUp'],
  'open-list': ['openList'],
  'filter-list': ['filterList'],
  'sort-list': ['sortList'],
  scrub: ['scrub'],
  'board-framework': ['boardFramework'],
  script: ['script', 'alone'],
  'crowd-script': ['script', 'crowd'],
  paint: ['paint', 'alone'],
  heap: ['heap', 'crowd'],
} satisfies Record<string, [Metric, ('alone' | 'crowd')?]>;

export type RowId = keyof typeof MAIN_ROWS;

/** Only the benchmark's browser can weigh the heap, so a run may lack a row. */
export function mainRow({ comparisons }: Results, id: RowId): Comparison | undefined {
  const [metric, size] = MAIN_ROWS[id];
  return comparisons.find(
    (each) =>
      each.metric === metric && (!each.load || (size === 'alone' ? each.load.boards === 1 : each.load.moving > 1)),
  );
}

export const sideOf = ({ sides, others }: Comparison, app: Contender): Side | undefined =>
  [...sides, ...others].find((side) => side.app === app);

function otherCell(results: Results, comparison: Comparison, app: (typeof OTHERS)[number]): string {
  const side = sideOf(comparison, app);
  if (!side) return '–';
  const value = formatValue(comparison.metric, side.median);
  const change = app !== FLOOR && changeOf(results, sideOf(comparison, VARIANTS[app])!, side);
  return change ? `${value} (${change > 0 ? '+' : '−'}${Math.abs(change)}%)` : value;
}

export function mainTables(results: Results): Table[] {
  const rows = (Object.keys(MAIN_ROWS) as RowId[]).flatMap((id) => {
    const comparison = mainRow(results, id);
    return comparison ? [{ id, comparison }] : [];
  });
  const table = (caption: string, isOfBoards: boolean, others: readonly (typeof OTHERS)[number][]): Table => ({
    caption,
    head: ['Measure', ...APPS, 'Difference', ...others],
    rows: rows
      .filter(({ comparison }) => comparison.others.length > 0 === isOfBoards)
      .map(({ id, comparison }) => ({
        id,
        cells: [
          titleOf(comparison),
          ...comparison.sides.map(({ median }) => formatValue(comparison.metric, median)),
          describeDifference(results, comparison),
          ...others.map((app) => otherCell(results, comparison, app)),
        ],
      })),
  });
  return [table('The whole app', false, []), table('The board alone', true, OTHERS)];
}

export const fullTable = (results: Results): Table => ({
  caption: 'Medians, with their 95% intervals',
  head: ['Measure', ...APPS, 'Difference', ...OTHERS],
  rows: Object.keys(METRICS)
    .flatMap((metric) => results.comparisons.filter((each) => each.metric === metric))
    .map((comparison) => {
      const cell = (app: Contender) => {
        const side = sideOf(comparison, app);
        return side ? formatSide(comparison.metric, side) : '–';
      };
      const difference = describeDifference(results, comparison);
      return { cells: [titleOf(comparison), ...APPS.map(cell), difference, ...OTHERS.map(cell)] };
    }),
});

export const controlTable = ({ controls }: Results): Table => ({
  caption: 'Does the method work? The script time of each app, against two copies whose answer is known',
  head: ['Check', 'The app', 'Its copy', 'Ratio', 'Passed'],
  rows: controls.map((control) => ({
    cells: [
      `${control.sides[0].name} against ${control.kind === 'twin' ? 'itself' : 'a slowed copy'}`,
      ...control.sides.map((side) => formatSide(control.metric, side)),
      `${control.ratio.toFixed(2)}, should be ${EXPECTED[control.kind]}`,
      control.passed ? 'yes' : isSteady(control) ? 'no' : 'no: too noisy',
    ],
  })),
});
