import { readFile } from 'node:fs/promises';
import { button, expectAccessible, open } from './support/compare.ts';
import { expect, test } from './support/fixtures.ts';

const REFERENCE = new URL('../../../apps/compare/src/measure/reference.json', import.meta.url);

test.describe('measuring both apps', { tag: '@both' }, () => {
  test('it opens on the reference results, and each sentence links to its row', async ({ page }) => {
    await page.goto('/compare/');
    await expect(page.locator('#answer')).toBeInViewport();
    await expect(page.locator('#whose')).toHaveText('Reference results.');
    await expect(page.locator('#conditions')).toHaveText(
      /^React 19\S+ with its Compiler .*, Solid 1.* and Solid 2\S+ Measured in headless Chromium .*cores/,
    );
    const reasons = await page.locator('#answer li').all();
    const { controls } = JSON.parse(await readFile(REFERENCE, 'utf8'));
    expect(reasons.length > 0).toBe(controls.every(({ passed }) => passed));
    for (const reason of reasons) {
      await reason.getByRole('link').click();
      const row = page.locator('tr:target');
      await expect(row).toBeInViewport();
      await expect(row).toContainText(/[\d.]+ (ms|kB|MB)/.exec(await reason.innerText())![0]);
    }
  });

  test('every board gives the same DOM in each game, and one that does not ends the run', async ({ page }) => {
    await open(page);
    await page.getByLabel('Short run').check();
    for (const game of ['Colour Sort', '2048 Solitaire']) {
      await button(page, game).click();
      await expect(button(page, game)).toHaveAttribute('aria-pressed', 'true');
      await button(page, 'Measure both apps').click();
      await expect(page.locator('#activity')).toContainText('Time to the painted frame', { timeout: 60_000 });
      await button(page, 'Cancel').click();
    }
    await page.route('**/compare/solid-2/assets/*.js', async (route) =>
      route.fulfill({
        contentType: 'text/javascript',
        body: (await (await route.fetch()).text()).replaceAll('data-piece', 'data-tile'),
      }),
    );
    await button(page, 'Measure both apps').click();
    await expect(page.locator('#measure-problem')).toContainText('React and Solid 2 differ in data-piece', {
      timeout: 60_000,
    });
  });

  test('a run can be cancelled, replaces the reference, and names no winner if the tab was hidden', async ({
    page,
  }) => {
    await open(page);
    await button(page, 'Measure both apps').click();
    await expect(page.locator('#activity')).toContainText('Time to the painted frame', { timeout: 60_000 });
    await expect(page.locator('#time-left')).toHaveText(/^About .* left$/);
    await button(page, 'Cancel').click();
    await expect(page.locator('iframe')).toHaveCount(2);

    await page.getByLabel('Short run').check();
    await button(page, 'Measure both apps').click();
    await expect(page.getByRole('progressbar')).toBeVisible();
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expect(page.locator('#whose')).toHaveText('Your results.', { timeout: 170_000 });
    await expect(page.locator('#answer')).toHaveText(/^The tab was hidden.*names no winner/);
    await expect(page.locator('#crowd-script')).toContainText('9 boards');
    await page.getByText('Every measure, with charts').click();
    await expect(page.locator('.chart')).toHaveCount(7);
    await expect(page.locator('#measure')).not.toContainText(/Choose|% lower|%\)/);

    const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download JSON').click()]);
    const { comparisons, controls } = JSON.parse(await readFile(await file.path(), 'utf8'));
    expect([comparisons.length, controls.length]).toEqual([24, 4]);
    for (const { metric, sides, others } of comparisons) {
      if (metric !== 'dropped') for (const { low } of [...sides, ...others]) expect(low, metric).toBeGreaterThan(0);
      if (metric === 'script')
        expect(others.map(({ app }) => app)).toEqual(['React, no Compiler', 'Solid 2', 'Plain DOM']);
      if (metric === 'mutations' || metric === 'shared') expect(sides[0].median / sides[1].median).toBeCloseTo(1, 1);
    }
    await expectAccessible(page);
  });
});
