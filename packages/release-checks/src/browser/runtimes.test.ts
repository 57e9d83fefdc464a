import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, firefox } from '@playwright/test';
import { createSession, games } from '@tiletrio/engine';
import { createAdvisor } from '@tiletrio/solvers';
import { buildSync } from 'esbuild';
import { build, preview } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import golden from '../../fixtures/golden.json';
import { here, root } from '../workspace.ts';

const QUIET = { configFile: false, logLevel: 'error' };

/** Serves a folder's files as they are, until the test ends. */
async function serve(outDir) {
  const server = await preview({
    ...QUIET,
    root: here,
    appType: 'mpa',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  });
  onTestFinished(() => server.close());
  return server.resolvedUrls.local[0];
}

describe.each([
  ['Chromium', () => chromium.launch({ executablePath: process.env.CHROMIUM_PATH })],
  ['Firefox', () => firefox.launch({ channel: 'moz-firefox', executablePath: process.env.FIREFOX_PATH })],
])('%s', (_name, launch) => {
  let browser;
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser?.close());

  async function open(folder, path) {
    const page = await browser.newPage();
    onTestFinished(() => page.close());
    await page.goto((await serve(folder)) + path);
    return page;
  }

  const shownBy = async (page, id) =>
    JSON.parse(await page.locator(`#${id}:not(:empty)`).textContent({ timeout: 120_000 }));

  test('the golden replays and RNG vectors hold in a plain module script and in a worker', async () => {
    const page = await open(here, 'fixtures/plain-page/index.html');
    expect(await shownBy(page, 'page')).toEqual(golden);
    expect(await shownBy(page, 'worker')).toEqual(golden);
  });

  test("the solvers' data loads through a bundler with no configuration, and ranks as in Node", async () => {
    const outDir = mkdtempSync(join(tmpdir(), 'tiletrio-bundle-'));
    onTestFinished(() => rmSync(outDir, { recursive: true }));
    await build({ ...QUIET, root: join(here, 'fixtures/bundled-page'), build: { outDir } });
    const shown = await shownBy(await open(outDir, 'index.html'), 'rankings');
    for (const [id, game] of Object.entries(games)) {
      const expected = (await createAdvisor(id)).rank(game.start({ seed: 'bundled' }));
      expect(shown[id].map(({ move }) => move)).toEqual(expected.map(({ move }) => move));
    }
  });

  const WORKER_PAGE = join(here, 'fixtures/worker-page');
  test.each([
    ['no bundler or import map', () => open(here, 'fixtures/worker-page/index.html')],
    [
      'Vite',
      (outDir) => build({ ...QUIET, root: WORKER_PAGE, build: { outDir } }).then(() => open(outDir, 'index.html')),
    ],
    [
      'esbuild',
      (outdir) => {
        buildSync({
          entryPoints: [join(WORKER_PAGE, 'page.js')],
          bundle: true,
          splitting: true,
          format: 'esm',
          outdir,
        });
        cpSync(join(WORKER_PAGE, 'index.html'), join(outdir, 'index.html'));
        return open(outdir, 'index.html');
      },
    ],
  ])('advisors run in workers with %s, and rank as in Node', async (_how, openPage) => {
    const folder = mkdtempSync(join(tmpdir(), 'tiletrio-bundle-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const shown = await shownBy(await openPage(folder), 'rankings');
    for (const [id, game] of Object.entries(games)) {
      const expected = (await createAdvisor(id)).rank(game.start({ seed: 'worker' }));
      expect(shown[id]).toEqual({ aborted: 'AbortError', moves: expected.map(({ move }) => move) });
    }
  });

  test('the example renderer keeps up with all three games from events alone', async () => {
    const page = await open(join(root, 'examples'), 'renderer.html?seed=example');
    for (const [id, game] of Object.entries(games)) {
      const session = createSession(game, { seed: 'example' });
      const section = page.locator(`[data-game="${id}"]`);
      for (let turn = 0; turn < 12; turn++) {
        const moves = game.legalMoves(session.state);
        session.play(moves[turn % moves.length]);
        await section
          .locator('button')
          .nth(turn % moves.length)
          .click();
      }
      const describePiece = ({ value, column, row }) =>
        id === 'colour-sort' ? ['PBYGROC'[value], column, 3 - row].join() : [value, column, row].join();
      const drawn = () =>
        section
          .locator('b')
          .evaluateAll((nodes) =>
            nodes
              .map((node) =>
                [node.textContent, ...node.style.translate.split(' ').map((shift) => parseFloat(shift) / 110)].join(),
              )
              .sort(),
          );
      await expect.poll(drawn, { timeout: 30_000 }).toEqual(game.pieces(session.state).map(describePiece).sort());
    }
  });
});
