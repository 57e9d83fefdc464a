import { common } from '@tiletrio/shell/messages';
import builds from 'virtual:builds';
import { dress, openFrame, type Frame } from '../frames.ts';
import type { Deal } from '../play/section.ts';
import { inventGame } from '../replay.ts';
import { runExperiment, type Rig } from './experiment.ts';
import type { Plan } from './plan.ts';
import { checkSameDom, createProbe } from './probe.ts';
import type { Results } from './results.ts';
import { createScreens } from './screens.ts';
import { sizesOf } from './sizes.ts';
import { prepareSubjects } from './subjects.ts';
import { recordTape } from './tape.ts';
import { afterPaint, findFramePeriod, findHeapGauge, findTimerResolution, nextFrame } from './timing.ts';

const STEP_LENGTH = 100;
/** A timed sample spans at least this many ticks of the browser's clock. */
const TICKS = 40;

interface Venue {
  /** Where the frames go. It has to be on screen, or the browser would not paint them. */
  readonly arena: HTMLElement;
  readonly signal: AbortSignal;
  readonly report: Rig['report'];
}

/** Measures both apps on one deal. Rejects when the signal aborts. */
export async function measure(
  { definition, options }: Deal,
  plan: Plan,
  { arena, signal, report }: Venue,
): Promise<Results> {
  const began = performance.now();
  let wasHidden = document.hidden;
  document.addEventListener('visibilitychange', () => (wasHidden = true), { signal });

  const { theme = 'system', motion } = document.documentElement.dataset;
  const stepLength = motion === 'off' ? 0 : STEP_LENGTH;
  const recorded = inventGame(definition.game, options);
  if (recorded.length === 0) throw new Error('this deal has no moves to measure');
  const tape = recordTape(definition, recorded, stepLength);
  const subjects = await prepareSubjects(plan, signal);
  const timerResolution = findTimerResolution();
  const framePeriod = await findFramePeriod();

  function dressed<Renderer>(frame: Frame<Renderer>): Frame<Renderer> {
    dress(frame.root.ownerDocument, theme, stepLength);
    return frame;
  }

  const { comparisons, controls } = await runExperiment(
    { ...plan, sampleLength: Math.max(plan.sampleLength, TICKS * timerResolution) },
    {
      framePeriod,
      heapGauge: findHeapGauge(),
      report,
      now: () => performance.now(),
      checkSameDom: (probes) => checkSameDom(probes, recorded.length),
      openScreens: (app) => createScreens(app, async () => dressed(await openFrame(app, arena)), subjects),
      async open(app, name) {
        signal.throwIfAborted();
        return createProbe(app, name, dressed(await openFrame(app, arena)), tape);
      },
      async pause() {
        await nextFrame();
        await afterPaint();
        signal.throwIfAborted();
      },
    },
  );

  return {
    format: 2,
    date: new Date().toISOString(),
    browser: navigator.userAgent,
    versions: builds.versions,
    game: common.english.titles[definition.id],
    replay: recorded.toReplay(),
    rounds: plan.rounds,
    duration: performance.now() - began,
    timerResolution,
    framePeriod,
    animated: stepLength > 0,
    wasHidden,
    comparisons: [...sizesOf(builds), ...comparisons],
    controls,
  };
}
