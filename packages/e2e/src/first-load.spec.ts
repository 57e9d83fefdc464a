import { gzipSync } from 'node:zlib';
import { expect, FAILED_REQUEST, test } from './support/fixtures.ts';

const LIMIT = 60_000;
const SIZES = { phone: { width: 390, height: 844 }, desktop: { width: 1440, height: 900 } };

for (const [route, device, shown = '[data-piece]'] of [
  ['#/2048', 'phone'],
  ['#/2048', 'desktop'],

  ['#/', 'desktop', '.game-card'],
]) {
  test(
    `the Solid app shows ${route} on a ${device} within 60 kB gzipped, and then fetches the rest`,
    { tag: device === 'phone' ? ['@once', '@quick'] : '@once' },
    async ({ app, page }) => {
      const bodies = new Map();
      page.on('response', (response) =>
        bodies.set(
          response.url().split('#')[0],
          response.body().catch(() => ''),
        ),
      );
      await page.setViewportSize(SIZES[device]);
      await page.addInitScript((selector) => {
        const note = () => document.querySelector(selector) && (window.shownAt ??= performance.now());
        new MutationObserver(note).observe(document, { childList: true, subtree: true });
      }, shown);
      await app.open(route);
      await page.locator(shown).first().waitFor();

      const early = await page.evaluate(() => [
        location.href.split('#')[0],
        ...performance.getEntriesByType('resource').flatMap(({ name, startTime }) => (startTime < shownAt ? name : [])),
      ]);
      // The rest comes unasked, and the menu opens once all of it has.
      await expect.poll(() => bodies.size).toBeGreaterThan(new Set(early).size);
      await app.press('Menu');
      await app.dialog.waitFor();

      async function weigh(urls) {
        const fetched = await Promise.all([...new Set(urls)].map((url) => bodies.get(url) ?? ''));
        return fetched.reduce((sum, body) => sum + gzipSync(body).length, 0);
      }
      const [first, all] = [await weigh(early), await weigh(bodies.keys())];
      test.info().annotations.push({ type: 'bytes', description: `${first} first, ${all} in all` });
      expect(early.length).toBeGreaterThan(3);
      expect(first).toBeLessThanOrEqual(LIMIT);
      expect(all).toBeGreaterThan(first);
    },
  );
}

test('Undo and a game each come at the next try after a failed download', async ({ app, page, context, errors }) => {
  errors.allow(FAILED_REQUEST);
  let isDown = false;
  let loads = 0;
  page.on('load', () => loads++);
  await context.route(/\/assets\//, (route) => (isDown ? route.abort() : route.continue()));
  // The connection drops as the board appears, and so before the rest is fetched.
  await page.addInitScript(() => {
    const wait = requestAnimationFrame;
    window.requestAnimationFrame = (task) => window.dropped().then(() => wait(task));
  });
  let drop;
  const dropped = new Promise((resolve) => (drop = resolve));
  await page.exposeFunction('dropped', () => dropped);
  await app.open('#/2048/classic');
  await page.locator('[data-piece]').first().waitFor({ state: 'attached' });
  isDown = true;
  const failed = page.waitForEvent('requestfailed');
  drop();
  await failed;

  for (const key of ['ArrowLeft', 'ArrowUp', 'ArrowRight']) await page.keyboard.press(key);
  const played = await app.board.getAttribute('data-position');
  await app.press('Undo');
  await expect(app.notices).toContainText('did not load');
  await page.evaluate(() => (location.hash = '#/solitaire'));
  await expect(page.getByRole('heading', { name: 'This page did not load' })).toBeVisible();
  await page.goBack();

  isDown = false;
  await expect(app.board).toHaveAttribute('data-position', played);
  await app.press('Undo');
  await app.agree();
  await expect(app.board).not.toHaveAttribute('data-position', played);
  await page.goForward();
  await expect(app.column(1)).toBeVisible();
  await app.menu('Settings');
  expect(loads).toBe(1);
});

test('a page stays until the next has come, and no timer holds that one back', async ({ app, page, context }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route(/\/assets\//, async (route) => {
    if (await page.locator('main').count()) await released;
    await route.continue();
  });
  await page.clock.install({ time: '2031-05-14T11:00:00' });
  await page.clock.pauseAt('2031-05-14T12:00:00');
  await app.open('#/');
  await page.locator('.game-card').first().waitFor();
  await page.evaluate(() => {
    const note = () => (window.wasBlank ||= !document.querySelector('main'));
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
    location.hash = '#/2048/classic';
  });
  release();
  await expect(app.board).toBeVisible();
  await page.evaluate(() => (location.hash = '#/today'));
  await expect(page.locator('.day-card')).toBeVisible();
  expect(await page.evaluate(() => window.wasBlank)).toBe(false);
});
