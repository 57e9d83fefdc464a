// Draws a run: the answer, the rows that back it, and then every measure.
import { byId, element, table } from '../dom.ts';
import { adviceOf, type Advice } from './advice.ts';
import { drawCharts } from './charts.ts';
import { isTrusted, MEANING_OF_UNCLEAR, warningsOf } from './leads.ts';
import type { Results } from './results.ts';
import { controlTable, fullTable, mainTables } from './tables.ts';
import { describeRun, MEANING_OF_COLUMNS } from './wording.ts';

const NO_ANSWER = 'So it names no winner. Close other programs, keep this tab in view, and measure again.';

function drawAdvice({ title, app = '', reasons }: Advice): HTMLElement {
  const items = reasons.map(({ topic, evidence, row }) =>
    element('li', {}, element('a', { href: `#${row}` }, topic), `: ${evidence}.`),
  );
  return element(
    'div',
    { class: 'panel advice', 'data-app': app },
    element('h3', {}, title),
    items.length > 0 ? element('ul', {}, ...items) : element('p', { class: 'note' }, 'Nothing that this run measured.'),
  );
}

export function drawReport(results: Results): void {
  const fill = (id: string, ...content: (HTMLElement | string)[]) => byId(id, HTMLElement).replaceChildren(...content);
  fill('conditions', describeRun(results));
  if (isTrusted(results)) fill('answer', ...Object.values(adviceOf(results)).flat().map(drawAdvice));
  else fill('answer', element('p', { class: 'warning' }, [...warningsOf(results), NO_ANSWER].join(' ')));
  fill('main-tables', ...mainTables(results).map(table));
  fill('meanings', `${MEANING_OF_COLUMNS} ${MEANING_OF_UNCLEAR}`);
  fill(
    'every-measure',
    element('div', { class: 'charts' }, ...drawCharts(results)),
    table(fullTable(results)),
    table(controlTable(results)),
  );
}
