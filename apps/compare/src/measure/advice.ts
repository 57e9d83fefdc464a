// When to choose which. Each sentence is worked out from a row of the run, so none can go stale or contradict it.
import { APPS, VARIANT_NAMES, VARIANTS, type Variant } from '../apps.ts';
import { changeOf, isTrusted, leadOf } from './leads.ts';
import type { Comparison, Results, Side } from './results.ts';
import { mainRow, sideOf, type RowId } from './tables.ts';
import { describeLoad, formatValue } from './wording.ts';

/** Read as "topic: evidence." */
export interface Reason {
  readonly topic: string;
  readonly evidence: string;
  readonly row: RowId;
}

export interface Advice {
  readonly title: string;
  /** The framework that it favours, if any. */
  readonly app?: string;
  readonly reasons: readonly Reason[];
}

/** What a developer may care about, with the rows that speak to it and what each one's figure is of. */
const CONCERNS: readonly (readonly [topic: string, rows: Partial<Record<RowId, string>>])[] = [
  ['a small download', { download: 'before the first move' }],
  ['a quick start', { 'start-up': 'to the first move' }],
  ['long lists', { 'open-list': 'to open one', 'filter-list': 'to filter one', 'sort-list': 'to sort one' }],
  ['a screen that follows a finger', { scrub: 'for a step of a slider' }],
  ['much that moves at once', { 'crowd-script': 'of script for BOARDS' }],
  ['low memory use', { heap: 'for BOARDS' }],
  ['one animated board', { paint: 'from a move to its painted frame' }],
];

const VARIANT_CONCERNS: Record<Variant, readonly (readonly [topic: string, row: RowId, what: string])[]> = {
  'React, no Compiler': [['React memoised by hand', 'crowd-script', 'of script for BOARDS']],
  'Solid 2': [
    ['Solid 2’s size', 'board-framework', 'of framework for a board'],
    ['Solid 2’s speed', 'crowd-script', 'of script for BOARDS'],
  ],
};
const USUAL = { React: 'with the Compiler', Solid: 'in Solid 1' };

const figureOf = ({ metric }: Comparison, { median }: Side) => formatValue(metric, median);

const describe = (comparison: Comparison, side: Side, what: string) =>
  `${figureOf(comparison, side)} ${comparison.load ? what.replace('BOARDS', describeLoad(comparison.load)) : what}`;

/** A concern goes to the app that leads in some of its rows and trails in none, with the row where it leads by most. */
function weigh(results: Results, [topic, whats]: (typeof CONCERNS)[number]): (Reason & { app?: string })[] {
  const rows = (Object.entries(whats) as [RowId, string][])
    .flatMap(([row, what]) => {
      const comparison = mainRow(results, row);
      return comparison ? [{ row, what, comparison, lead: leadOf(results, comparison) }] : [];
    })
    .toSorted((a, b) => (b.lead?.percent ?? 0) - (a.lead?.percent ?? 0));
  if (!rows[0]) return [];
  const { row, what, comparison, lead } = rows[0];
  const isSplit = rows.some((other) => other.lead && other.lead.ahead.app !== lead?.ahead.app);
  if (lead && !isSplit) {
    const evidence = `${describe(comparison, lead.ahead, what)}, against ${figureOf(comparison, lead.behind)}`;
    return [{ app: lead.ahead.app, topic, row, evidence }];
  }
  const [react, solid] = comparison.sides;
  const figures = `${describe(comparison, react, what)} in React, and ${figureOf(comparison, solid)} in Solid`;
  return [{ topic, row, evidence: isSplit ? `${figures}, but each leads at something` : figures }];
}

const variantReasons = (results: Results): Reason[] =>
  VARIANT_NAMES.flatMap((variant) =>
    VARIANT_CONCERNS[variant].map(([topic, row, what]) => {
      const comparison = mainRow(results, row)!;
      const app = VARIANTS[variant];
      const [usual, side] = [sideOf(comparison, app)!, sideOf(comparison, variant)!];
      const figures = `${describe(comparison, side, what)}, against ${figureOf(comparison, usual)} ${USUAL[app]}`;
      return {
        topic,
        row,
        evidence: changeOf(results, usual, side) ? figures : `${figures}, which is no clear difference`,
      };
    }),
  );

/** A run that failed its checks gives none. */
export function adviceOf(results: Results): { choices: Advice[]; versions: Advice[] } {
  if (!isTrusted(results)) return { choices: [], versions: [] };
  const reasons = CONCERNS.flatMap((concern) => weigh(results, concern));
  const favouring = (app?: string) => reasons.filter((reason) => reason.app === app);
  return {
    choices: [
      ...APPS.map((app) => ({ app, title: `Choose ${app} for`, reasons: favouring(app) })),
      { title: 'No clear winner for', reasons: favouring(undefined) },
    ],
    versions: [{ title: 'Other versions', reasons: variantReasons(results) }],
  };
}
