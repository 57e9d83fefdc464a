import { gzipSync } from 'node:zlib';
import { printTable } from '../lib/table.ts';
import { APPS, newPhone, type Rig } from './pages.ts';

const FIRST_PAGES = {
  'Home page': ['#/', '.game-card'],
  '2048': ['#/2048', '[data-piece]'],
  'Colour Sort': ['#/colour-sort', '[data-piece]'],
  Solitaire: ['#/solitaire', '[data-piece]'],
} as const;

async function kilobytesUntil(rig: Rig, path: string, shown: string): Promise<number> {
  const page = await newPhone(rig);
  const fetched = new Set<string>();
  page.on('request', (request) => fetched.add(request.url()));
  await page.goto(`${rig.site}/${path}`);
  await page.waitForSelector(shown);
  await page.close();
  const sizes = await Promise.all(
    [...fetched].map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length),
  );
  return sizes.reduce((sum, size) => sum + size, 0) / 1000;
}

export async function measureDownload(rig: Rig): Promise<void> {
  const rows = [];
  for (const app of APPS) {
    const sizes = [];
    for (const [route, shown] of Object.values(FIRST_PAGES))
      sizes.push(await kilobytesUntil(rig, `${app}/${route}`, shown));
    rows.push([app, ...sizes.map((size) => size.toFixed(1))]);
  }
  printTable(['Gzipped kB', ...Object.keys(FIRST_PAGES)], rows);
}
