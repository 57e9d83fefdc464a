import { printTable } from '../lib/table.ts';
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

export async function measureKeyToPaint(rig: Rig): Promise<void> {
  const rows = [];
  for (const { app, rate } of SLOWDOWNS.flatMap((rate) => APPS.map((app) => ({ app, rate })))) {
    const page = await openGame(rig, app, '#/2048');
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate });
    const samples: Sample[] = [];
    for (let press = 0; samples.length < WARM_UP + PRESSES; press++) {
      if (await page.locator('[data-outcome]').count()) await page.keyboard.press('n');
      const before = await page.getAttribute('[data-board]', 'data-position');
      await page.evaluate(awaitNextKey);
      await page.keyboard.press(ARROWS[press % ARROWS.length]!);
      const sample = await page.evaluate(() => window.nextSample);
      if (before !== (await page.getAttribute('[data-board]', 'data-position'))) samples.push(sample);
      // A quick player's pace, at which the last move's merges are still being animated.
      await page.waitForTimeout(120);
    }
    await page.close();
    const kept = samples.slice(WARM_UP);
    const spread = (values: number[]) => [percentile(values, 0.5), percentile(values, 0.95)];
    rows.push([
      `${app}, CPU ÷ ${rate}`,
      ...spread(kept.map(({ work }) => work)),
      ...spread(kept.map(({ whole }) => whole)),
    ]);
  }
  printTable(['Key to painted frame, ms', 'Work, median', 'Work, 95%', 'Whole, median', 'Whole, 95%'], rows);
}
