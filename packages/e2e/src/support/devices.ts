import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { BrowserContext } from '@playwright/test';
import { launch, launchServer } from '@tiletrio/server/test/command.ts';
import { emptyDatabase, findPostgres, freePort, startPostgres } from '@tiletrio/server/test/postgres.ts';
import { App } from './app.ts';
import { dateFlags, setTestDate } from './calendar.ts';
import { test as base, expect } from './fixtures.ts';

interface DeviceOptions {
  readonly userAgent?: string;
  readonly site?: string;
  /** Takes this one's cookies and nothing else, as Safari leaves a site after a week away. */
  readonly erased?: App;
}

/** `newDevice` gives another browser, in which backup is on as it is for a player. */
export const test = base.extend<{ newDevice: (options?: DeviceOptions) => Promise<App> }>({
  async newDevice({ browser, appName, baseURL, errors }, use) {
    const contexts: BrowserContext[] = [];
    await use(async ({ erased, site = erased?.site ?? baseURL ?? '', userAgent } = {}) => {
      const context = await browser.newContext({ userAgent });
      contexts.push(context);
      await setTestDate(context);
      await errors.watch(context);
      if (erased) {
        await context.addCookies(await erased.page.context().cookies());
        await erased.page.context().close();
      }
      return new App(await context.newPage(), appName, site);
    });
    for (const context of contexts) await context.close();
  },
});

/** Opens the screen over whatever is on show, and waits for its state. */
export async function expectBackup({ page }: App, state: 'saved' | 'waiting' | 'off'): Promise<void> {
  if (!page.url().includes('#/devices')) {
    await page.evaluate(() => (location.hash = `#/devices?over=${encodeURIComponent(location.hash.slice(2))}`));
  }
  await expect(page.locator('[data-backup]')).toHaveAttribute('data-backup', state, { timeout: 60_000 });
}

export async function offerLink(app: App): Promise<string> {
  await expectBackup(app, 'saved');
  await app.page.locator('[data-pair-start]').click();
  return app.page.locator('[data-pair-link]').inputValue();
}

export async function accept(app: App, link: string): Promise<void> {
  await app.open(new URL(link).hash);
  await app.page.locator('[data-pair-accept]').click();
  await expect(app.dialog.getByText('This device has joined.')).toBeVisible();
  await expectBackup(app, 'saved');
}

/** A new visit, until the server and the device have the same. */
export async function visit(app: App): Promise<void> {
  await app.open('#/devices');
  await expectBackup(app, 'saved');
}

/** All that the device has, as its export gives it. */
export async function factsOf(app: App): Promise<{ kind: string; id: string }[]> {
  await app.open('#/data');
  const { facts } = JSON.parse(await app.download('Export all data')) as { facts: { kind: string; id: string }[] };
  return facts.toSorted((a, b) => `${a.kind} ${a.id}`.localeCompare(`${b.kind} ${b.id}`));
}

export const DATABASES = { SQLite: true, PostgreSQL: findPostgres() !== undefined };

/** A server that keeps its address and database when it is killed, with the hosting guide's backup and restore. */
export async function startHost(kind: keyof typeof DATABASES, settings: Record<string, string> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'tiletrio-e2e-'));
  const [file, port] = [join(folder, 'backup'), String(await freePort())];
  const programs = findPostgres() ?? '';
  const cluster = kind === 'PostgreSQL' ? await startPostgres(programs) : undefined;
  const env = { ...settings, DATABASE_URL: cluster?.url ?? `file:${join(folder, 'tiletrio.db')}` };
  const start = () => launchServer({ port, env, nodeFlags: dateFlags() });
  const run = async (...args: string[]) => expect((await launch(args, { env }).ended).status).toBe(0);
  let server = await start();
  const kill = () => server.stop('SIGKILL');

  return {
    site: `${server.url}/`,
    kill,
    start: async () => void (server = await start()),
    async backUp() {
      if (cluster) execFileSync('pg_dump', ['--format=custom', `--file=${file}`, env.DATABASE_URL]);
      else await run('backup', file);
    },
    /** From the last backup, or from another file of its kind. */
    async restore(other?: URL) {
      await kill();
      if (other) copyFileSync(other, file);
      if (cluster) {
        env.DATABASE_URL = await emptyDatabase(cluster.url);
        execFileSync('pg_restore', ['--no-owner', `--dbname=${env.DATABASE_URL}`, file]);
      } else await run('restore', file);
      server = await start();
    },
    async stop() {
      await kill();
      await cluster?.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
