import { APPS } from '../apps.ts';
import { element } from '../dom.ts';
import type { Comparison, Results } from './results.ts';
import { BYTE_PARTS, describeDifference, describeLoad, formatBytes, formatValue, METRICS } from './wording.ts';

interface Bar {
  readonly app: string;
  readonly text: string;
  readonly value: number;
  readonly interval?: readonly [low: number, high: number];
}

/** Bars from zero, with `longest` at full length. */
function drawGroup(title: string, remark: string, bars: readonly Bar[], longest: number): HTMLElement {
  const share = (value: number) => (longest > 0 ? value / longest : 0);
  const drawBar = ({ app, text, value, interval: [low, high] = [value, value] }: Bar) =>
    element(
      'div',
      { class: 'bar', 'data-app': app },
      element('span', {}, app),
      element(
        'span',
        { class: 'track' },
        element('span', { class: 'fill', '--value': share(value) }),
        low < high && element('span', { class: 'whisker', '--low': share(low), '--high': share(high) }),
      ),
      element('span', { class: 'value' }, text),
    );
  const heading = element(
    'p',
    { class: 'bars-title' },
    element('strong', {}, title),
    element('span', { class: 'note' }, remark),
  );
  return element('div', { class: 'bars' }, heading, ...bars.map(drawBar));
}

const drawChart = (title: string, detail: string, groups: readonly HTMLElement[]) =>
  element(
    'div',
    { class: 'panel chart' },
    element('h3', {}, title),
    element('p', { class: 'note' }, detail),
    ...groups,
  );

/** Each pair has its own scale: one board would be invisible beside a hundred. */
function drawComparison(comparison: Comparison): HTMLElement {
  const { metric, load, floor } = comparison;
  const sides = [...comparison.sides, ...(floor ? [floor] : [])];
  const bars = sides.map(({ app, median, low, high }): Bar => ({
    app,
    text: formatValue(metric, median),
    value: median,
    interval: [low, high],
  }));
  return drawGroup(
    load ? describeLoad(load) : METRICS[metric].title,
    describeDifference(comparison),
    bars,
    Math.max(...sides.map(({ high }) => high)),
  );
}

export function drawTasks(comparisons: readonly Comparison[]): HTMLElement {
  const groups = Object.entries(METRICS).flatMap(([metric, { detail }]) =>
    comparisons
      .filter((each) => each.metric === metric && !each.load)
      .map((each) => element('div', {}, drawComparison(each), element('p', { class: 'note' }, detail))),
  );
  const detail = 'The apps’ own screens, from an action to the updated DOM.';
  const chart = drawChart('The real app', detail, [element('div', { class: 'tasks' }, ...groups)]);
  chart.classList.add('wide');
  return chart;
}

export const drawCharts = (comparisons: readonly Comparison[]): HTMLElement[] =>
  Object.entries(METRICS).flatMap(([metric, { title, detail }]) => {
    const groups = comparisons.filter((each) => each.metric === metric && each.load).map(drawComparison);
    return groups.length > 0 ? [drawChart(title, detail, groups)] : [];
  });

export function drawBytes(builds: Results['builds']): HTMLElement {
  const longest = Math.max(...APPS.flatMap((app) => BYTE_PARTS.map(([part]) => builds[app].bytes[part])));
  const remarks = { framework: 'the library', app: 'the components', shared: 'rules, state and styles' };
  const groups = BYTE_PARTS.map(([part, title]) => {
    const bars = APPS.map((app) => ({
      app,
      text: formatBytes(builds[app].bytes[part]),
      value: builds[app].bytes[part],
    }));
    return drawGroup(title, remarks[part], bars, longest);
  });
  const totals = APPS.map((app) => `${formatBytes(builds[app].bytes.total)} in ${app}`).join(', ');
  return drawChart('Bytes shipped', `Gzipped, before 2048 can be played: ${totals}.`, groups);
}
