import { deflateSync } from 'node:zlib';
import type { Locator } from '@playwright/test';
import { createSession, game2048 } from '@tiletrio/engine';
import { APPS, button, frameOf, go, open, SEED } from './support/compare.ts';
import { expect, FAILED_REQUEST, test } from './support/fixtures.ts';

/** It lies within its frame, and none of it is cut off or has to be scrolled to. */
async function expectWhole(part: Locator): Promise<void> {
  const hiddenPixels = () =>
    part.evaluate((node) => {
      const { top, bottom, right } = node.getBoundingClientRect();
      const cutOff = getComputedStyle(node).overflowY === 'visible' ? 0 : node.scrollHeight - node.clientHeight;
      return Math.max(-top, bottom - innerHeight, right - innerWidth, cutOff);
    });
  await expect.poll(hiddenPixels).toBeLessThanOrEqual(1);
}

test.describe('the comparison’s frames', { tag: '@both' }, () => {
  test('a phone cuts off no message, button or review', async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await open(page);
    const react = frameOf(page, 'React');
    const solid = frameOf(page, 'Solid');
    await go(page, '#/settings');
    await react.getByRole('switch', { name: 'On-screen arrow keys' }).click();
    await react.getByRole('button', { name: 'Close' }).click();
    await react.getByRole('button', { name: 'Hint' }).click();
    await expect(solid.locator('.message')).toContainText('Hint');
    for (const part of ['.message', '.pad', '.toolbar']) await expectWhole(solid.locator(part));
    await button(page, 'Colour Sort').click();
    await react.getByRole('button', { name: 'Hint' }).click();
    await expect(solid.locator('.message')).toContainText(/\d/);
    await expectWhole(solid.locator('.message'));

    await page.setViewportSize({ width: 390, height: 844 });
    const tiles = createSession(game2048, { seed: SEED });
    for (const move of ['left', 'down', 'right', 'up'] as const) tiles.play(move);
    await go(page, `#/replay?review=1&r=${deflateSync(JSON.stringify(tiles.toReplay())).toString('base64url')}`);
    for (const part of ['.graph', '.review', '.toolbar']) await expectWhole(solid.locator(`.reviewed ${part}`));
  });

  test('it follows the player’s theme and motion', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'no-preference', colorScheme: 'light' });
    await page.addInitScript(() => localStorage.setItem('tiletrio:appearance', '{"theme":"dark","motion":"off"}'));
    await open(page);
    for (const view of [page, ...APPS.map((app) => frameOf(page, app))]) {
      await expect(view.locator('html')).toHaveCSS('color-scheme', 'dark');
      await expect(view.locator('html')).toHaveAttribute('data-motion', 'off');
    }
  });

  for (const [part, files] of [
    ['that fails', '**/compare/solid*/assets/*.js'],
    ['whose game screen fails', /compare\/solid[^/]*\/assets\/(?!index)[^/]*\.js/],
  ] as const) {
    test(`a frame ${part} says so, and can be tried again`, async ({ page, errors }) => {
      errors.allow(FAILED_REQUEST);
      await page.route(files, (route) => route.abort());
      await page.goto('/compare/#play');
      await expect(page.locator('#play-problem')).toContainText('The Solid app did not load');
      await expect(page.locator('#sameness')).toBeHidden();
      await page.unrouteAll();
      await button(page, 'Try again').click();
      await expect(page.locator('#sameness')).toHaveText('Same DOM');
    });
  }
});
