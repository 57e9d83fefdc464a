import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

export const APPS = ['React', 'Solid'] as const;
export const SEED = 'side by side';

export const frameOf = (page: Page, app: string) => page.frameLocator(`#${app}-frame iframe`);
export const boardOf = (page: Page, app: string) => frameOf(page, app).locator('[data-board]');
export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

export async function open(page: Page, site = '/'): Promise<void> {
  await page.goto(`${site}compare/#play`);
  for (const app of APPS) await expect(boardOf(page, app)).toBeVisible();
  await expect(page.locator('#sameness')).toHaveText('Same DOM');
}

export async function expectAccessible(page: Page): Promise<void> {
  // Each frame is a whole app, with a main landmark of its own.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .disableRules('landmark-unique')
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target.join(' ')).join()}`)).toEqual([]);
}

/** Follows a link within the apps. */
export const go = (page: Page, hash: string): Promise<void> =>
  frameOf(page, 'React')
    .locator('body')
    .evaluate((body, href) => {
      const link = body.appendChild(Object.assign(document.createElement('a'), { href }));
      link.click();
      link.remove();
    }, hash);
