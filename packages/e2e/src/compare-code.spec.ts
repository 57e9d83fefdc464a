import { readFile } from 'node:fs/promises';
import { APPS, boardOf, button, expectAccessible, open } from './support/compare.ts';
import { expect, test } from './support/fixtures.ts';
import { startStaticHost } from './support/static-host.ts';

test.describe('reading both apps’ code', { tag: '@both' }, () => {
  test('it works under a base path on a static host, and shows the apps’ own source', async ({ page }) => {
    const host = await startStaticHost();
    try {
      await page.emulateMedia({ colorScheme: 'dark' });
      await open(page, host.url);
      for (const app of APPS) await expect(boardOf(page, app)).toBeInViewport({ ratio: 1 });
      await expect(page.locator('#tour .listing:visible')).toHaveCount(10);
      await page.getByText('Every file').click();
      await page.locator('#files').getByText('useStore.ts', { exact: true }).click();
      for (const app of APPS) {
        await button(page, app).click();
        await expect(page.locator('.topic', { hasText: 'Local state' }).locator('.listing:visible')).toContainText(
          app === 'React' ? 'useState' : 'createSignal',
        );
        const path = `../../../apps/web-${app.toLowerCase()}/src/useStore.ts`;
        const source = await readFile(new URL(path, import.meta.url), 'utf8');
        const listing = page.locator('#files .listing:visible');
        await expect(listing.locator('pre')).toHaveText(source);
        await expect(listing).toContainText(`${source.trimEnd().split('\n').length} lines`);
      }
      await expectAccessible(page);
      expect(await (await page.request.get(`${host.url}sw.js`)).text()).not.toContain('compare/');
    } finally {
      await host.stop();
    }
  });
});
