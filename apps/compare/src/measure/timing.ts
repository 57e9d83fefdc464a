import { estimate } from './statistics.ts';

export const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

/** Called inside an animation frame, it resolves once that frame's style, layout and paint are done. */
export function afterPaint(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(undefined);
  }).finally(() => port1.close());
}

export function time(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function spin(milliseconds: number): void {
  const end = performance.now() + milliseconds;
  while (performance.now() < end);
}

/** The smallest step that the browser lets its clock show. */
export const findTimerResolution = (): number =>
  estimate(Array.from({ length: 7 }, () => time(() => spin(0.001)))).median;

/** The time between frames with nothing to draw. */
export async function findFramePeriod(): Promise<number> {
  const gaps = [];
  for (let last = await nextFrame(); gaps.length < 15;) {
    const now = await nextFrame();
    gaps.push(now - last);
    last = now;
  }
  return estimate(gaps).median;
}

/** Bytes in use after a full collection. Only a browser started with the benchmark's flags can tell. */
export function findHeapGauge(): (() => number) | undefined {
  const { gc } = globalThis as { gc?: () => void };
  const read = () => (performance as { memory?: { usedJSHeapSize: number } }).memory?.usedJSHeapSize ?? 0;
  if (!gc || !read()) return undefined;
  return () => {
    gc();
    return read();
  };
}
