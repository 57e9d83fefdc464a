// Runs the comparison page's own measurement in headless Chromium. `--game="Colour Sort"` picks another game by its title,
// and `--write` makes the run the reference.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium, type Browser } from '@playwright/test';
import { warningsOf } from '@tiletrio/compare/leads';
import type { Results } from '@tiletrio/compare/results';
import { controlTable, fullTable } from '@tiletrio/compare/tables';
import { describeLength, describeRun } from '@tiletrio/compare/wording';
import { launchServer } from '@tiletrio/server/test/command.ts';
import { printTable } from '../lib/table.ts';
import { summaryOf, toMarkdown, writeReference } from './reference.ts';

/** With these, the page can collect garbage and read the heap's exact size. */
const HEAP_FLAGS = ['--js-flags=--expose-gc', '--enable-precise-memory-info'];

const { values } = parseArgs({
  options: {
    game: { type: 'string', default: '2048' },
    slowdown: { type: 'string', default: '1' },
    write: { type: 'boolean' },
  },
});
const slowdown = Number(values.slowdown);
if (!(slowdown >= 1)) throw new Error(`--slowdown must be a number, 1 or more, not "${values.slowdown}".`);

const print = ([columns = [], ...rows]: string[][]) => printTable(columns, rows);

async function measure(browser: Browser, site: string): Promise<Results> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(`${site}/compare/`);
  await page.locator('#sameness[data-same]').waitFor();
  const games = page.getByRole('group', { name: 'Game' }).getByRole('button');
  const titles = await games.allTextContents();
  const index = titles.findIndex((title) => title.toLowerCase() === values.game.toLowerCase());
  if (index < 0) throw new Error(`There is no game called "${values.game}". Choose from: ${titles.join(', ')}.`);
  await games.nth(index).click();
  await games
    .nth(index)
    .and(page.getByRole('button', { pressed: true }))
    .waitFor();

  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  await page.getByRole('button', { name: 'Measure both apps' }).click();
  // One event, where a locator would poll inside the page that is being timed.
  await page.evaluate(
    `new Promise((resolve) => document.querySelector('#running').addEventListener('close', resolve))`,
  );
  const problem = await page.locator('#measure-problem').textContent();
  if (problem) throw new Error(problem);

  await page.getByText('Every measure, with charts').click();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Download JSON' }).click(),
  ]);
  const results = JSON.parse(readFileSync(await file.path(), 'utf8')) as Results;
  await page.close();
  const processor = `${cpus().length} cores of ${cpus()[0]?.model.replaceAll(/\((R|TM)\)/g, '') ?? 'an unknown processor'}`;
  const slowed = slowdown === 1 ? '' : `, slowed ${slowdown} times`;
  return { ...results, machine: `headless Chromium ${browser.version().split('.')[0]} (${processor}${slowed})` };
}

/** What each framework runs for one move, as the page counts it. */
async function countRuns(browser: Browser, site: string): Promise<string[][]> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce' });
  await page.goto(`${site}/compare/#play`);
  await page.frameLocator('#React-frame iframe').locator('[data-board]').waitFor();
  // The first move also loads code and enables Undo, so the second is counted.
  for (const key of ['ArrowLeft', 'ArrowDown']) {
    await page.keyboard.press(key);
    await page.waitForTimeout(2000);
  }
  const rows = await Promise.all(
    (await page.locator('#runs tr').all()).map((row) => row.locator('> *').allTextContents()),
  );
  const totals = await page.locator('#React-runs, #Solid-runs').allTextContents();
  await page.close();
  return [['Run by a move in 2048', 'React', 'Solid'], ...rows, ['In all', ...totals]];
}

async function measureAll(site: string): Promise<void> {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH, args: HEAP_FLAGS });
  try {
    print(await countRuns(browser, site));
    const results = await measure(browser, site);
    const pace = `It took ${describeLength(results.duration)}, at a load average of ${loadavg()[0]?.toFixed(1)}.`;
    const tables = [fullTable(results), controlTable(results)].map(toMarkdown);
    for (const part of [describeRun(results), pace, ...warningsOf(results), ...summaryOf(results), ...tables])
      console.log(`${part}\n`);
    if (values.write) await writeReference(results);
  } finally {
    await browser.close();
  }
}

const folder = mkdtempSync(join(tmpdir(), 'tiletrio-bench-'));
const server = await launchServer({ env: { DATABASE_URL: `file:${join(folder, 'scores.db')}` } });
try {
  await measureAll(server.url);
} finally {
  await server.stop();
  rmSync(folder, { recursive: true, force: true });
}
