import { plural } from '../text.ts';
import { LISTED_GAMES } from './plan.ts';
import type { Comparison, Load, Metric, Results, Side } from './results.ts';
import { rounded } from './statistics.ts';

export const MEANING_OF_COLUMNS =
  'Lower is better. “React” uses the Compiler, and “React, no Compiler” is memoised by hand. ' +
  'A percentage in brackets is a clear change from the same framework’s app.';

const figure = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 }).format;

const KILOBYTES = { unit: ' kB', scale: 1e-3 };

export const METRICS: Readonly<Record<Metric, { title: string; detail: string; unit: string; scale?: number }>> = {
  download: { title: 'Download', detail: 'Gzipped, before 2048 can be played.', ...KILOBYTES },
  framework: { title: 'Framework in the download', detail: 'As much of it as the app uses.', ...KILOBYTES },
  components: { title: 'Components in the download', detail: 'What is written twice.', ...KILOBYTES },
  shared: { title: 'Shared code in the download', detail: 'Rules, state and styles.', ...KILOBYTES },
  boardFramework: { title: 'Framework for a board', detail: 'In a bundle of nothing but the board.', ...KILOBYTES },
  startUp: { title: 'Start-up', detail: 'From asking for the cached page to the first move.', unit: ' ms' },
  openList: { title: 'Open “Your games”', detail: `Of ${figure(LISTED_GAMES)} games, the rows in view.`, unit: ' ms' },
  filterList: { title: 'Filter the list', detail: 'By each game in turn.', unit: ' ms' },
  sortList: { title: 'Sort the list', detail: 'By score, then by date again.', unit: ' ms' },
  scrub: { title: 'Scrub a review', detail: 'One step of a reviewed replay’s slider.', unit: ' ms' },
  script: { title: 'Script for a move', detail: 'From a move’s scene to the updated DOM.', unit: ' ms' },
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

export const titleOf = ({ metric, load }: Pick<Comparison, 'metric' | 'load'>): string =>
  METRICS[metric].title + (load ? `, ${describeLoad(load)}` : '');

const scaled = (metric: Metric, value: number) => figure(rounded(value) * (METRICS[metric].scale ?? 1));

export const formatValue = (metric: Metric, value: number): string => scaled(metric, value) + METRICS[metric].unit;

export function formatSide(metric: Metric, { median, low, high }: Side): string {
  return formatValue(metric, median) + (low === high ? '' : ` (${scaled(metric, low)}–${scaled(metric, high)})`);
}

export function describeRun({ versions, game, animated, machine = 'this browser', date }: Results): string {
  const react = `React ${versions.React} with its Compiler (${versions['React Compiler']})`;
  const solid = `Solid ${versions.Solid} with @solid-primitives/keyed ${versions['@solid-primitives/keyed']}, and Solid ${versions['Solid 2']}`;
  const boards = `${game} on the boards${animated ? '' : ' and motion off'}`;
  return `${react}, ${solid}. Measured in ${machine} on ${date.slice(0, 10)}, with ${boards}.`;
}

export function describeLength(milliseconds: number): string {
  const seconds = Math.max(5, 5 * Math.round(milliseconds / 5000));
  const [minutes, rest] = [Math.floor(seconds / 60), seconds % 60];
  return [minutes > 0 && `${minutes} min`, rest > 0 && `${rest} s`].filter(Boolean).join(' ');
}
