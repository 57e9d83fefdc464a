import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';

/** Each worker has its own. */
export const FIREFOX_DOWNLOADS = join(import.meta.dirname, `../../test-results/downloads-${process.pid}`);

/** The text of the JSON file that `act` saves. */
export async function downloadOf(page: Page, act: () => Promise<void>): Promise<string> {
  if (page.context().browser()?.browserType().name() !== 'firefox') {
    const [download] = await Promise.all([page.waitForEvent('download'), act()]);
    return readFile(await download.path(), 'utf8');
  }
  // Playwright does not hear of a file that a page made in Firefox, so the folder is watched until it is whole.
  await rm(FIREFOX_DOWNLOADS, { recursive: true, force: true });
  await mkdir(FIREFOX_DOWNLOADS, { recursive: true });
  await act();
  let text = '';
  await expect(async () => {
    const [name = ''] = await readdir(FIREFOX_DOWNLOADS);
    text = await readFile(join(FIREFOX_DOWNLOADS, name), 'utf8');
    JSON.parse(text);
  }).toPass({ timeout: 20_000 });
  return text;
}
