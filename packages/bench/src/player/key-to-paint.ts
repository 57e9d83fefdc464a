import type { Page } from '@playwright/test';
import { printTable } from '../lib/table.ts';
import { openBarePage } from './bare-page.ts';
import { APPS, ARROWS, openGame, type Rig } from './pages.ts';

const WARM_UP = 20;
const PRESSES = 120;
const SLOWDOWNS = [1, 4];

interface Sample {
  /** The key's handlers, then the next frame's style, layout and paint. */
  readonly work: number;
  /** From the key's own time stamp to the end of that frame, with the wait for it to begin. */
  readonly whole: number;
}

declare global {
  interface Window {
    nextSample: Promise<Sample>;
  }
}

function awaitNextKey(): void {
  window.nextSample = new Promise((resolve) => {
    let began = 0;
    addEventListener('keydown', () => (began = performance.now()), { capture: true, once: true });
    // Added after the app's own listener, so it runs after that and after the rendering it queued.
    addEventListener(
      'keydown',
      (event) => {
        const handlers = performance.now() - began;
        requestAnimationFrame(() => {
          const frameBegan = performance.now();
          const channel = new MessageChannel();
          channel.port1.onmessage = () => {
            const now = performance.now();
            resolve({ work: handlers + now - frameBegan, whole: now - event.timeStamp });
          };
          channel.port2.postMessage(undefined);
        });
      },
      { once: true },
    );
  });
}

const percentile = (values: number[], share: number) =>
  (values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN).toFixed(1);

async function timePresses(page: Page, count: number): Promise<Sample[]> {
  const samples: Sample[] = [];
  for (let press = 0; samples.length < count; press++) {
    if (await page.locator('[data-outcome]').count()) await page.keyboard.press('n');
    const key = ARROWS[press % ARROWS.length]!;
    const before = await page.getAttribute('[data-board]', 'data-position');
    await page.evaluate(awaitNextKey);
    await page.keyboard.down(key);
    const sample = await page.evaluate(() => window.nextSample);
    // Only now, as a finger would. A release before the frame is timed moves work out of it, or its end to the next.
    await page.keyboard.up(key);
    if (before !== (await page.getAttribute('[data-board]', 'data-position'))) samples.push(sample);
    // A quick player's pace, at which the last move's merges are still being animated.
    await page.waitForTimeout(120);
  }
  return samples;
}

export async function measureKeyToPaint(rig: Rig): Promise<void> {
  const subjects = [
    ...APPS.map((app) => ({ name: app, open: () => openGame(rig, app, '#/2048?seed=keys') })),
    { name: 'bare page', open: () => openBarePage(rig) },
  ];
  const rows = [];
  for (const rate of SLOWDOWNS) {
    for (const { name, open } of subjects) {
      const page = await open();
      const devtools = await page.context().newCDPSession(page);
      await devtools.send('Emulation.setCPUThrottlingRate', { rate });
      const kept = (await timePresses(page, WARM_UP + PRESSES)).slice(WARM_UP);
      await page.close();
      const spread = (values: number[]) => [percentile(values, 0.5), percentile(values, 0.95)];
      rows.push([
        `${name}, CPU ÷ ${rate}`,
        ...spread(kept.map(({ work }) => work)),
        ...spread(kept.map(({ whole }) => whole)),
      ]);
    }
  }
  printTable(['Key to painted frame, ms', 'Work, median', 'Work, 95%', 'Whole, median', 'Whole, 95%'], rows);
}
