import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { printTable } from '../lib/table.ts';
import { APPS, newPhone, type Rig } from './pages.ts';

async function kilobytesUntilPlayable(rig: Rig, reach: (page: Page) => Promise<unknown>): Promise<number> {
  const page = await newPhone(rig);
  const fetched = new Set<string>();
  page.on('request', (request) => fetched.add(request.url()));
  await reach(page);
  await page.waitForSelector('[data-piece]');
  await page.close();
  const sizes = await Promise.all(
    [...fetched].map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length),
  );
  return sizes.reduce((sum, size) => sum + size, 0) / 1000;
}

export async function measureDownload(rig: Rig): Promise<void> {
  const rows = [];
  for (const app of APPS) {
    const direct = await kilobytesUntilPlayable(rig, (page) => page.goto(`${rig.site}/${app}/#/2048`));
    const byPicker = await kilobytesUntilPlayable(rig, async (page) => {
      await page.goto(`${rig.site}/${app}/`);
      await page.click('a[href="#/2048"]');
    });
    rows.push([app, direct.toFixed(2), byPicker.toFixed(2)]);
  }
  printTable(['Gzipped kB until 2048 is playable', 'Opened directly', 'Through the picker'], rows);
}
