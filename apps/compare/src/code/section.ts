import { number } from '@tiletrio/shell/messages';
import tour from 'virtual:tour';
import { APPS, type AppName } from '../apps.ts';
import { byId, element } from '../dom.ts';
import { plural } from '../text.ts';
import type { Excerpt, Passage, SourceFile, Topic } from './source.ts';

function drawLine(
  { number: lineNumber, line }: Passage['lines'][number],
  index: number,
  all: Passage['lines'],
): HTMLElement {
  const isAfterGap = index > 0 && all[index - 1]!.number < lineNumber - 1;
  const indent = line[0]?.[0].search(/\S|$/) ?? 0;
  const tokens = line.map(([text, kind]) => (kind ? element('span', { class: kind }, text) : text));
  const gutter = element('span', { class: 'gutter', 'aria-hidden': 'true', 'data-number': lineNumber });
  return element(
    'span',
    { class: isAfterGap ? 'line after-gap' : 'line', '--indent': indent },
    gutter,
    ...tokens,
    '\n',
  );
}

const drawPassage = ({ path, lines }: Passage) => [
  path && element('code', { class: 'note path' }, path),
  lines.length > 0 && element('pre', {}, element('code', {}, ...lines.map(drawLine))),
];

const drawListing = (app: AppName, { remark, passages }: Excerpt): HTMLElement =>
  element(
    'figure',
    { class: 'panel listing', 'data-app': app },
    element(
      'figcaption',
      { class: 'nameplate' },
      element('strong', {}, app),
      element('span', { class: 'note' }, remark),
    ),
    element('div', {}, ...passages.flatMap(drawPassage)),
  );

const drawTopic = ({ title, excerpts }: Topic): HTMLElement =>
  element(
    'article',
    { class: 'topic' },
    element('h3', {}, title),
    element('div', { class: 'pair' }, ...APPS.map((app) => drawListing(app, excerpts[app]))),
  );

function drawFile(file: SourceFile): HTMLElement {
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
  function whole(app: AppName): HTMLElement {
    const lines = file.lines[app].map((line, index) => ({ number: index + 1, line }));
    return drawListing(app, {
      passages: [{ lines }],
      remark: lines.length > 0 ? plural(lines.length, 'line') : 'has no such file',
    });
  }
  // Drawn on demand: the fewer nodes this page has, the less it weighs on the measurements.
  details.addEventListener('toggle', () => details.append(element('div', { class: 'pair' }, ...APPS.map(whole))), {
    once: true,
  });
  return details;
}

async function drawFiles(): Promise<void> {
  const { default: files } = await import('virtual:sources');
  const totals = APPS.map((app) => {
    const lines = files.reduce((sum, file) => sum + file.lines[app].length, 0);
    return element('span', { class: 'count', 'data-app': app }, `${app} ${number(lines)}`);
  });
  byId('totals', HTMLElement).append(element('span', {}, `Lines in ${plural(files.length, 'file')}`), ...totals);
  byId('files', HTMLElement).append(...files.map(drawFile));
}

/** Where there is no room for two listings, one app's are shown in place of the other's. */
function drawToggle(): void {
  const toggle = byId('shown-app', HTMLElement);
  const buttons = APPS.map((app) => element('button', { type: 'button', class: 'button' }, app));
  function show(app: string): void {
    // The listings differ in length, so the first one in view is held in its place.
    const pairs = [...document.querySelectorAll('#code .pair')];
    const inView = pairs.find((pair) => pair.getBoundingClientRect().bottom > toggle.getBoundingClientRect().bottom);
    const top = () => inView?.getBoundingClientRect().top ?? 0;
    const before = top();
    byId('code', HTMLElement).dataset.shown = app;
    for (const button of buttons) button.setAttribute('aria-pressed', String(button.textContent === app));
    scrollBy(0, top() - before);
  }
  for (const [index, button] of buttons.entries()) button.addEventListener('click', () => show(APPS[index]!));
  toggle.append(...buttons);
  show(APPS[0]);
}

export function startCode(onError: (error: unknown) => void): void {
  drawToggle();
  byId('tour', HTMLElement).append(...tour.map(drawTopic));
  byId('all-files', HTMLElement).addEventListener('toggle', () => void drawFiles().catch(onError), { once: true });
}
