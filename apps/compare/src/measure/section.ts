import builds from 'virtual:builds';
import { APPS } from '../apps.ts';
import { byId, element, say } from '../dom.ts';
import { download } from '../download.ts';
import type { Play } from '../play/section.ts';
import { describeError } from '../text.ts';
import { FULL, SHORT } from './plan.ts';
import reference from './reference.json';
import { drawReport } from './report.ts';
import type { Results } from './results.ts';
import { measure } from './run.ts';
import { describeLength } from './wording.ts';

const REFERENCE = reference as unknown as Results;

export function startMeasure(play: Promise<Play>): void {
  const dialog = byId('running', HTMLDialogElement);
  const arena = byId('arena', HTMLElement);
  const problem = byId('measure-problem', HTMLElement);
  const progress = byId('progress', HTMLProgressElement);

  let began = 0;
  let shown = REFERENCE;

  function show(results: Results): void {
    shown = results;
    byId('whose', HTMLElement).textContent = results === REFERENCE ? 'Reference results.' : 'Your results.';
    drawReport(results);
  }

  function report(left: number | undefined, activity: string): void {
    const elapsed = performance.now() - began;
    progress.value = left === undefined ? 0 : Math.max(progress.value, elapsed / (elapsed + left));
    say(byId('time-left', HTMLElement), left === undefined ? '' : `About ${describeLength(left)} left`);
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
    began = performance.now();
    report(undefined, 'Loading the apps, and reviewing a game');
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
      show(results);
      dialog.close();
      byId('measure-title', HTMLElement).focus({ preventScroll: true });
      byId('measure', HTMLElement).scrollIntoView();
    } catch (error) {
      if (signal.aborted) return;
      dialog.close();
      throw error;
    }
  }

  for (const app of APPS) byId(`${app}-version`, HTMLElement).textContent = builds.versions[app];
  show(REFERENCE);
  byId('save', HTMLButtonElement).addEventListener('click', () =>
    download('tiletrio-comparison.json', JSON.stringify(shown, undefined, 2)),
  );
  byId('cancel', HTMLButtonElement).addEventListener('click', () => dialog.close());
  byId('start', HTMLButtonElement).addEventListener('click', () => {
    run().catch((error: unknown) => (problem.textContent = describeError(error)));
  });
}
