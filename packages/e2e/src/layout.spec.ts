import { expect, FAILED_REQUEST, test } from './support/fixtures.ts';
import { deal, sessionOf } from './support/games.ts';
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

/** Waits for the frame, so that what listens for the size has run. */
async function resize(page, width, height) {
  await page.setViewportSize({ width, height });
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

async function faultsAtEverySize(page, name, kind) {
  const found = [];
  await expect(page.locator('.ignores-taps')).toHaveCount(0);
  for (const size of [...ZOOMED, ...SIZES]) {
    const [width, height] = size;
    await resize(page, width, height);
    const faults = await page.evaluate(findFaults, { kind, isZoomed: ZOOMED.includes(size) });
    found.push(...faults.map((fault) => `${name} at ${width}×${height}: ${fault}`));
  }
  await resize(page, 390, 844);
  return found;
}

test('nothing scrolls, clips or overlaps at any size, or at 200% zoom', { tag: '@once' }, async ({ app, page }) => {
  test.slow();
  const found = [];
  await tour(app, async (name, kind) => {
    found.push(...(await faultsAtEverySize(page, name, kind)));
  });
  expect(found).toEqual([]);
});

test('a notice leaves a result sheet its room', { tag: '@once' }, async ({ app, page }) => {
  // A database that cannot be opened brings a long notice, with a button, that stays.
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Internal error opening backing store.', 'UnknownError');
    };
  });
  await app.open('#/solitaire/daily');
  const seed = /daily-[\d-]+/.exec(page.url())[0];
  await app.finish(sessionOf(deal('solitaire', { seed })), 'lost');
  await page.getByLabel('Your name').fill('Ada');
  await app.press('Submit');
  await expect(app.sheet.locator('.place')).toBeVisible();
  await expect(app.notices).toContainText('cannot be opened');
  expect(await faultsAtEverySize(page, 'a notice and a sheet', 'board')).toEqual([]);
});

test.describe('in Spanish', () => {
  test.use({ locale: 'es', viewport: { width: 568, height: 320 }, hasOwnServer: false });

  test('a notice leaves the toolbar on the smallest screen', { tag: '@once' }, async ({ app, page, errors }) => {
    // A solver that does not load brings one of the longest notices.
    errors.allow(FAILED_REQUEST);
    await page.route('**/solver-worker*', (route) => route.abort());
    await app.open('#/colour-sort?seed=a');
    await app.board.waitFor();
    await page.keyboard.press('t');
    await expect(page.locator('.notice')).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.toolbar')).toBeInViewport({ ratio: 1 });
  });
});

test('on a phone held sideways, no control lies under the notch', { tag: '@once' }, async ({ app, page, context }) => {
  const NOTCH = 47;
  await page.setViewportSize({ width: 844, height: 390 });
  const devtools = await context.newCDPSession(page);
  await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: NOTCH, right: NOTCH } });
  for (const route of ['#/', '#/today', '#/puzzles/2048', '#/today/solitaire', '#/2048/classic', '#/learn/2048']) {
    await app.open(route);
    const hidden = await page.locator('a:visible, button:visible').evaluateAll(
      (controls, notch) =>
        controls
          .filter((control) => {
            const { left, right } = control.getBoundingClientRect();
            return left < notch || right > innerWidth - notch;
          })
          .map((control) => control.ariaLabel ?? control.textContent),
      NOTCH,
    );
    expect(hidden, route).toEqual([]);
  }
});
