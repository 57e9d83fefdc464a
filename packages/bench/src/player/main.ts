import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchServer } from '@tiletrio/server/test/command.ts';
import { measureDownload } from './download.ts';
import { measureLongGame } from './long-game.ts';
import { measureLongHistory } from './long-history.ts';
import { measureMoveCost } from './move-cost.ts';

const folder = mkdtempSync(join(tmpdir(), 'tiletrio-bench-'));
const server = await launchServer({ env: { DATABASE_URL: `file:${join(folder, 'scores.db')}` } });
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH });
try {
  console.log(`Chromium ${browser.version()}\n`);
  for (const measure of [measureDownload, measureMoveCost, measureLongGame, measureLongHistory])
    await measure({ browser, site: server.url });
} finally {
  await browser.close();
  await server.stop();
  rmSync(folder, { recursive: true, force: true });
}
