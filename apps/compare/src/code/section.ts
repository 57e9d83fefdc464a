import { number } from '@tiletrio/shell/messages/en/format';
import { plural } from '../text.ts';
import { APPS, type AppName } from '../apps.ts';
import { byId, element } from '../dom.ts';
import type { Line, SourceFile } from './source.ts';

function drawLine(line: Line): HTMLElement {
  const indent = line[0]?.[0].search(/\S|$/) ?? 0;
  const tokens = line.map(([text, kind]) => (kind ? element('span', { class: kind }, text) : text));
  return element('span', { class: 'line', '--indent': indent }, ...tokens, '\n');
}

function drawListing({ lines }: SourceFile, app: AppName): HTMLElement {
  const count = element('span', { class: 'note' }, plural(lines[app].length, 'line'));
  return element(
    'figure',
    { class: 'panel listing', 'data-app': app },
    element('figcaption', { class: 'nameplate' }, element('strong', {}, app), count),
    lines[app].length > 0
      ? element('pre', {}, element('code', {}, ...lines[app].map(drawLine)))
      : element('p', { class: 'note' }, `The ${app} app has no need of this file.`),
  );
}

function drawFile(file: SourceFile, index: number): HTMLElement {
  const counts = APPS.map((app) =>
    element(
      'span',
      { class: 'count', 'data-app': app },
      element('span', { class: 'unseen' }, `${app} `),
      String(file.lines[app].length),
    ),
  );
  const details = element(
    'details',
    { class: 'file' },
    element('summary', {}, element('code', {}, file.path), ...counts),
  );
  // Drawn on demand: the fewer nodes this page has, the less it weighs on the measurements.
  details.addEventListener(
    'toggle',
    () => details.append(element('div', { class: 'pair' }, ...APPS.map((app) => drawListing(file, app)))),
    { once: true },
  );
  details.open = index < 2;
  return details;
}

export async function startCode(): Promise<void> {
  const { default: files } = await import('virtual:sources');
  const totals = APPS.map((app) => {
    const lines = files.reduce((sum, file) => sum + file.lines[app].length, 0);
    return element('span', { class: 'count', 'data-app': app }, `${app} ${number(lines)}`);
  });
  byId('totals', HTMLElement).append(element('span', {}, `Lines in ${plural(files.length, 'file')}`), ...totals);
  byId('files', HTMLElement).append(...files.map(drawFile));
}
