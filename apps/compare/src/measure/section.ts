import { common } from '@tiletrio/shell/messages/en/common';
import { describeError } from '../text.ts';
import builds from 'virtual:builds';
import { APPS } from '../apps.ts';
import { byId, element, icon, say, table } from '../dom.ts';
import { download } from '../download.ts';
import type { Play } from '../play/section.ts';
import { drawBytes, drawCharts } from './charts.ts';
import type { Plan } from './experiment.ts';
import type { Results } from './results.ts';
import { measure } from './run.ts';
import { byteRows, comparisonRows, controlRows, warningsOf } from './wording.ts';

const FULL: Plan = { boards: 100, rounds: 9, sampleLength: 60, paintedLength: 200 };
const SHORT: Plan = { boards: 9, rounds: 6, sampleLength: 8, paintedLength: 60 };

function drawResults(results: Results, title: string): HTMLElement[] {
  const { verdict, replay, rounds, animated, comparisons, controls } = results;
  const save = element('button', { type: 'button', class: 'button' }, icon('download'), 'Download JSON');
  save.addEventListener('click', () => download('tiletrio-comparison.json', JSON.stringify(results, undefined, 2)));
  const conditions =
    `${title}, seed “${replay.options.seed}”, animation ${animated ? 'on' : 'off'}. ` +
    `Bars are medians of ${rounds} samples and whiskers are 95% intervals; shorter is better.`;
  return [
    ...warningsOf(results).map((warning) => element('p', { class: 'warning' }, warning)),
    element(
      'div',
      { class: 'panel verdict' },
      element(
        'div',
        {},
        element('p', { id: 'verdict', tabindex: -1 }, verdict),
        element('p', { class: 'note' }, conditions),
      ),
      save,
    ),
    element('div', { class: 'charts' }, ...drawCharts(comparisons), drawBytes(builds)),
    table('Medians, with their 95% intervals', comparisonRows(comparisons)),
    table(
      'Does the method work? The script time of each app, against two copies whose answer is known',
      controlRows(controls),
    ),
    table('Bytes shipped', byteRows(builds)),
  ];
}

export function startMeasure(play: Promise<Play>): void {
  const dialog = byId('running', HTMLDialogElement);
  const arena = byId('arena', HTMLElement);
  const problem = byId('measure-problem', HTMLElement);
  const progress = byId('progress', HTMLProgressElement);
  const output = byId('results', HTMLElement);

  function report(share: number, activity: string): void {
    progress.value = share;
    say(byId('activity', HTMLElement), activity);
  }

  async function run(): Promise<void> {
    const { deal, rest } = await play;
    if (dialog.open) return;
    const running = new AbortController();
    const { signal } = running;
    // Each run has a stage of its own, since a cancelled one takes a sample's length to stop.
    const stage = arena.appendChild(element('div'));
    const finish = () => {
      running.abort();
      stage.remove();
    };
    rest(signal);
    problem.textContent = '';
    report(0, 'Loading the apps');
    dialog.addEventListener('close', () => dialog.open || finish(), { signal });
    dialog.showModal();
    try {
      const plan = byId('short', HTMLInputElement).checked ? SHORT : FULL;
      const results = await measure(deal(), plan, {
        arena: stage,
        signal,
        report: (...args) => signal.aborted || report(...args),
      });
      signal.throwIfAborted();
      output.replaceChildren(...drawResults(results, common.english.titles[deal().definition.id]));
      dialog.close();
      byId('verdict', HTMLElement).focus({ preventScroll: true });
      byId('start', HTMLElement).scrollIntoView();
    } catch (error) {
      if (signal.aborted) return;
      dialog.close();
      throw error;
    }
  }

  for (const app of APPS) byId(`${app}-version`, HTMLElement).textContent = builds[app].version;
  output.prepend(drawBytes(builds));
  byId('cancel', HTMLButtonElement).addEventListener('click', () => dialog.close());
  byId('start', HTMLButtonElement).addEventListener('click', () => {
    run().catch((error: unknown) => (problem.textContent = describeError(error)));
  });
}
