import { test, expect } from './support/fixtures.ts';
import { findFaults } from './support/layout-faults.ts';
import { tour } from './support/tour.ts';

test.use({ hasOwnServer: true });

const SIZES = [
  [360, 640],
  [640, 480],
  [390, 844],
  [844, 390],
  [768, 1024],
  [1440, 900],
];
/** The smallest screens, and what 200% zoom leaves of 1440×900, 1280×720 and 768×1024. A panel may scroll there. */
const ZOOMED = [
  [320, 568],
  [568, 320],
  [720, 450],
  [640, 360],
  [384, 512],
];

/** Waits for the frame, so that what listens for the size has run, and resizes do not pile up in the browser. */
async function resize(page, width, height) {
  await page.setViewportSize({ width, height });
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

test('nothing scrolls, clips or overlaps at any size, or at 200% zoom', { tag: '@once' }, async ({ app, page }) => {
  const found = [];
  await tour(app, async (name, kind) => {
    await expect(page.locator('.ignores-taps')).toHaveCount(0);
    for (const size of [...ZOOMED, ...SIZES]) {
      const [width, height] = size;
      await resize(page, width, height);
      const faults = await page.evaluate(findFaults, { kind, isZoomed: ZOOMED.includes(size) });
      found.push(...faults.map((fault) => `${name} at ${width}×${height}: ${fault}`));
    }
    await resize(page, 390, 844);
  });
  expect(found).toEqual([]);
});
