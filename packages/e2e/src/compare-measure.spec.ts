import { readFile } from 'node:fs/promises';
import { button, expectAccessible, open } from './support/compare.ts';
import { expect, test } from './support/fixtures.ts';

test.describe('measuring both apps', { tag: '@both' }, () => {
  test('a run can be cancelled, warns of a hidden tab, and is reported in full', async ({ page }) => {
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
    await expect(page.locator('#verdict')).toContainText('With 9 boards', { timeout: 170_000 });
    await expect(page.getByText('The tab was hidden')).toBeVisible();
    await expect(page.locator('.chart')).toHaveCount(7);
    await expect(page.locator('.verdict')).toContainText('does not mean equal');

    const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download JSON').click()]);
    const { verdict, comparisons, controls, builds } = JSON.parse(await readFile(await file.path(), 'utf8'));
    await expect(page.locator('#verdict')).toHaveText(verdict);
    expect([comparisons.length, controls.length]).toEqual([19, 4]);
    for (const { metric, load, sides, floor } of comparisons) {
      if (load && metric !== 'dropped') expect(floor.low, metric).toBeGreaterThan(0);
      if (metric !== 'dropped') expect(Math.min(sides[0].low, sides[1].low), metric).toBeGreaterThan(0);
      if (metric === 'mutations') expect(sides[0].median / sides[1].median).toBeCloseTo(1, 1);
    }
    expect(builds.React.bytes.shared / builds.Solid.bytes.shared).toBeCloseTo(1, 1);
    await expectAccessible(page);
  });
});
