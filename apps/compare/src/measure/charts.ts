import { element } from '../dom.ts';
import { describeDifference } from './leads.ts';
import type { Comparison, Results, Side } from './results.ts';
import { describeLoad, formatValue, METRICS } from './wording.ts';

/** Bars from zero. Each group has its own scale: one board would be invisible beside a hundred. */
function drawBars(results: Results, comparison: Comparison): HTMLElement {
  const { metric, load } = comparison;
  const sides = [...comparison.sides, ...comparison.others];
  const longest = Math.max(...sides.map(({ high }) => high));
  const share = (value: number) => (longest > 0 ? Math.max(0, value) / longest : 0);
  const drawBar = ({ app, median, low, high }: Side) =>
    element(
      'div',
      { class: 'bar', 'data-app': app },
      element('span', {}, app),
      element(
        'span',
        { class: 'track' },
        element('span', { class: 'fill', '--value': share(median) }),
        low < high && element('span', { class: 'whisker', '--low': share(low), '--high': share(high) }),
      ),
      element('span', { class: 'value' }, formatValue(metric, median)),
    );
  const heading = element(
    'p',
    { class: 'bars-title' },
    element('strong', {}, load ? describeLoad(load) : METRICS[metric].title),
    element('span', { class: 'note' }, describeDifference(results, comparison)),
  );
  const detail = !load && element('p', { class: 'note' }, METRICS[metric].detail);
  return element('div', { class: 'bars' }, heading, ...sides.map(drawBar), detail);
}

export function drawCharts(results: Results): HTMLElement[] {
  function drawChart(title: string, detail: string, isShown: (comparison: Comparison) => boolean): HTMLElement[] {
    const groups = results.comparisons.filter(isShown).map((comparison) => drawBars(results, comparison));
    if (groups.length === 0) return [];
    const head = [element('h3', {}, title), element('p', { class: 'note' }, detail)];
    return [element('div', { class: 'panel chart' }, ...head, element('div', { class: 'groups' }, ...groups))];
  }
  const isSize = ({ metric }: Comparison) => METRICS[metric].unit === METRICS.download.unit;
  return [
    ...drawChart('Bytes shipped', 'Counted when the site is built.', isSize),
    ...drawChart(
      'The real app',
      'The apps’ own screens, from an action to the updated DOM.',
      (each) => !each.load && !isSize(each),
    ),
    ...Object.entries(METRICS).flatMap(([metric, { title, detail }]) =>
      drawChart(title, detail, (each) => each.metric === metric && each.load !== undefined),
    ),
  ];
}
