import { readFile } from 'node:fs/promises';
import { deflateSync } from 'node:zlib';
import { AxeBuilder } from '@axe-core/playwright';
import type { Locator, Page } from '@playwright/test';
import { createSession, game2048, solitaire, type Session } from '@tiletrio/engine';
import { expect, FAILED_REQUEST, test } from './support/fixtures.ts';
import { startStaticHost } from './support/static-host.ts';

const APPS = ['React', 'Solid'] as const;
const SEED = 'side by side';

const frameOf = (page: Page, app: string) => page.frameLocator(`#${app}-frame iframe`);
const boardOf = (page: Page, app: string) => frameOf(page, app).locator('[data-board]');
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function open(page: Page, site = '/'): Promise<void> {
  await page.goto(`${site}compare/`);
  for (const app of APPS) await expect(boardOf(page, app)).toBeVisible();
  await expect(page.locator('#sameness')).toHaveText('Same DOM');
}

async function expectBoth(page: Page, { game, state }: Session): Promise<void> {
  for (const app of APPS) await expect(boardOf(page, app)).toHaveAttribute('data-position', game.formatPosition(state));
  await expect(page.locator('#sameness')).toHaveText('Same DOM');
}

/** It lies within its frame, and none of it is cut off or has to be scrolled to. */
async function expectWhole(part: Locator): Promise<void> {
  const hiddenPixels = () =>
    part.evaluate((node) => {
      const { top, bottom, right } = node.getBoundingClientRect();
      const cutOff = getComputedStyle(node).overflowY === 'visible' ? 0 : node.scrollHeight - node.clientHeight;
      return Math.max(-top, bottom - innerHeight, right - innerWidth, cutOff);
    });
  await expect.poll(hiddenPixels).toBeLessThanOrEqual(1);
}

async function expectAccessible(page: Page): Promise<void> {
  // Each frame is a whole app, with a main landmark of its own.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .disableRules('landmark-unique')
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target.join(' ')).join()}`)).toEqual([]);
}

test.describe('the comparison', { tag: '@both' }, () => {
  test('a key, tap, drag or replay moves both apps, and leaves the player’s data alone', async ({ page }) => {
    const requests: string[] = [];
    page.on('request', (request) => requests.push(request.url()));
    await open(page);

    const tiles = createSession(game2048, { seed: SEED });
    await page.keyboard.press('ArrowLeft');
    tiles.play('left');
    await expectBoth(page, tiles);
    await boardOf(page, 'Solid').click();
    await page.keyboard.press('ArrowDown');
    tiles.play('down');
    await expectBoth(page, tiles);

    await page.getByLabel('Seed').fill('x'.repeat(201));
    await button(page, 'Deal').click();
    await expect(page.locator('#play-problem')).toContainText('200');
    await page.getByLabel('Seed').fill('<b>cards & more');
    await button(page, '2048 Solitaire').click();
    const cards = createSession(solitaire, { seed: '<b>cards & more' });
    const place = (column: number) => cards.play(solitaire.legalMoves(cards.state)[column - 1]!);
    await frameOf(page, 'React').locator('[data-column="1"]').click();
    place(1);
    await expectBoth(page, cards);

    const inHand = solitaire
      .pieces(cards.state)
      .toSorted((a, b) => a.id - b.id)
      .at(-2)!;
    const solid = frameOf(page, 'Solid');
    await solid.locator(`[data-piece="${inHand.value}:${inHand.column}:${inHand.row}"]`).hover();
    await page.mouse.down();
    const target = (await solid.locator('[data-column="3"]').boundingBox())!;
    await page.mouse.move(target.x + target.width / 2, target.y + target.height / 2, { steps: 3 });
    await expect(frameOf(page, 'React').locator('.dragged')).toHaveCount(1);
    await page.mouse.up();
    place(3);
    await expectBoth(page, cards);

    const upload = (buffer: Buffer) =>
      page.locator('#replay-file').setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer });
    await upload(Buffer.from(JSON.stringify({ ...tiles.toReplay(), game: 'chess' })));
    await expect(page.locator('#play-problem')).toContainText('chess');
    tiles.play('right');
    await upload(Buffer.from(`\ufeff${JSON.stringify(tiles.toReplay())}`, 'utf16le'));
    await expectBoth(page, tiles);

    await page.keyboard.press('?');
    for (const app of APPS) await expect(frameOf(page, app).getByRole('dialog')).not.toHaveCSS('border-radius', '0px');
    await page.keyboard.press('Escape');
    for (const app of APPS) await expect(frameOf(page, app).getByRole('dialog')).toBeHidden();

    await button(page, 'Replay').click();
    await expect(button(page, 'Stop')).toBeVisible();
    await button(page, 'Colour Sort').click();
    await expect(button(page, 'Replay')).toBeVisible();
    expect(requests.filter((url) => url.includes('/api/'))).toEqual([]);
    expect(await page.evaluate(async () => [localStorage.length, await indexedDB.databases()])).toEqual([0, []]);
  });

  test('a move touches only its piece, a tick no board, and a difference is noticed', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await open(page);
    await button(page, 'Colour Sort').click();
    await page.getByLabel('Flash touched nodes').check();
    const spies = [];
    for (const app of APPS) {
      await expect(boardOf(page, app)).toHaveClass(/colour-sort/);
      const spy = await boardOf(page, app).evaluateHandle((board) => {
        const seen = { touched: new Set<Node>(), flashed: new Set<Node>() };
        const everything = { subtree: true, childList: true, attributes: true, characterData: true };
        new MutationObserver((records) => {
          for (const { target } of records) seen.touched.add(target);
          // The page's own observer is older, so it has run.
          for (const piece of board.querySelectorAll('.piece'))
            if (piece.getAnimations().length) seen.flashed.add(piece);
        }).observe(board, everything);
        return seen;
      });
      spies.push(spy);
    }
    for (const column of [1, 6]) await frameOf(page, 'React').locator(`[data-column="${column}"]`).click();
    await expect(frameOf(page, 'Solid').locator('[data-score]')).toHaveText('1');
    await expect(page.locator('#Solid-tally')).toContainText('mutations');
    for (const spy of spies) {
      const counts = await spy.evaluate(({ touched, flashed }) => {
        const pieces = [...touched].filter((node) => node.parentElement?.closest('[aria-hidden]')).length;
        touched.clear();
        return [pieces, flashed.size];
      });
      expect(counts).toEqual([1, 1]);
    }

    for (const app of APPS) {
      const touchedByTick = await frameOf(page, app)
        .locator('.scoreboard')
        .evaluate(
          (scoreboard) =>
            new Promise((resolve) => {
              const isClock = ({ target }: MutationRecord) =>
                target.parentElement?.closest('dd')?.querySelector('[data-clock]');
              new MutationObserver((records) =>
                resolve(records.map((record) => (isClock(record) ? 'clock' : 'other'))),
              ).observe(scoreboard, { subtree: true, childList: true, attributes: true, characterData: true });
            }),
        );
      expect(touchedByTick).toEqual(['clock']);
    }
    for (const spy of spies) expect(await spy.evaluate(({ touched }) => touched.size)).toBe(0);

    const piece = frameOf(page, 'Solid').locator('[data-piece]').first();
    await piece.evaluate((node: HTMLElement) => node.style.setProperty('--x', '9'));
    await expect(page.locator('#sameness')).toHaveText('DOM differs: style --x on div.piece');
  });

  test('keys play after a click on the switch and never off screen, and what they ran is counted', async ({ page }) => {
    await open(page);
    const tiles = createSession(game2048, { seed: SEED });
    await page.getByLabel('Flash touched nodes').check();
    await page.keyboard.press('ArrowLeft');
    tiles.play('left');
    await expectBoth(page, tiles);

    await page.locator('#frames').scrollIntoViewIfNeeded();
    await boardOf(page, 'Solid').click();
    await page.keyboard.press('ArrowDown');
    tiles.play('down');
    await expectBoth(page, tiles);
    const ranIn = (name: string) =>
      page.locator('#runs tr', { has: page.getByText(name, { exact: true }) }).locator('td');
    // Without motion a move is one scene. React runs the board again for it, and Solid only what reads it.
    await expect(ranIn('Board')).toHaveText([/^1 component, \d+ effects?$/, /^\d+ effects?, \d+ memos?$/]);
    await expect(ranIn('Header')).toHaveCount(0);
    for (const file of ['react/index.html', 'solid/index.html', 'compare/react/index.html']) {
      const entry = /src="\.\/(.*?\.js)"/.exec(await (await page.request.get(file)).text())![1]!;
      expect(await (await page.request.get(file.replace('index.html', entry))).text()).not.toContain('countRun');
    }

    await page.locator('#code').scrollIntoViewIfNeeded();
    await expect(page.locator('#frames')).not.toBeInViewport();
    await page.keyboard.press('ArrowRight');
    await page.locator('#frames').scrollIntoViewIfNeeded();
    await page.keyboard.press('ArrowUp');
    tiles.play('up');
    await expectBoth(page, tiles);
  });

  test('Deal resets the clock, typing shows in both, and a phone cuts off no message or review', async ({ page }) => {
    await open(page);
    const react = frameOf(page, 'React');
    const solid = frameOf(page, 'Solid');
    await button(page, 'Colour Sort').click();
    for (const column of [1, 6]) await react.locator(`[data-column="${column}"]`).click();
    await expect(solid.locator('[data-clock]')).not.toHaveText('0:00');
    await button(page, 'Deal').click();
    await expect(solid.locator('[data-clock]')).toHaveText('0:00');

    await page.setViewportSize({ width: 320, height: 568 });
    await page.locator('#frames').scrollIntoViewIfNeeded();
    await page.keyboard.press('t');
    await expect(solid.locator('.message')).toContainText(/\d/);
    await expectWhole(solid.locator('.message'));

    await page.setViewportSize({ width: 390, height: 844 });
    await page.keyboard.press('m');
    await react.getByRole('link', { name: 'Your games' }).click();
    for (const frame of [react, solid]) await expect(frame.locator('.game-entry')).toHaveCount(1);
    await page.keyboard.press('Escape');

    const go = (hash: string) =>
      react.locator('body').evaluate((body, href) => {
        const link = body.appendChild(Object.assign(document.createElement('a'), { href }));
        link.click();
        link.remove();
      }, hash);
    await go('#/open');
    for (const [from, to] of [
      [solid, react],
      [react, solid],
    ] as const) {
      await from.getByRole('textbox').pressSequentially('ab');
      await expect(to.getByRole('textbox')).toHaveValue(await from.getByRole('textbox').inputValue());
      await expect(page.locator('#sameness')).toHaveText('Same DOM');
    }

    const tiles = createSession(game2048, { seed: SEED });
    for (const move of ['left', 'down', 'right', 'up'] as const) tiles.play(move);
    await go(`#/replay?review=1&r=${deflateSync(JSON.stringify(tiles.toReplay())).toString('base64url')}`);
    for (const part of ['.graph', '.review', '.toolbar']) await expectWhole(solid.locator(`.reviewed ${part}`));
  });

  test('it follows the player’s theme and motion', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'no-preference', colorScheme: 'light' });
    await page.addInitScript(() =>
      localStorage.setItem('tiletrio:settings', '{"format":1,"theme":"dark","motion":"off"}'),
    );
    await open(page);
    for (const view of [page, ...APPS.map((app) => frameOf(page, app))]) {
      await expect(view.locator('html')).toHaveCSS('color-scheme', 'dark');
      await expect(view.locator('html')).toHaveAttribute('data-motion', 'off');
    }
  });

  test('a frame that fails says so, and can be tried again', async ({ page, errors }) => {
    errors.allow(FAILED_REQUEST);
    await page.route('**/compare/solid*/assets/*.js', (route) => route.abort());
    await page.goto('/compare/');
    await expect(page.locator('#play-problem')).toContainText('The Solid app did not load');
    await expect(page.locator('#sameness')).toHaveText('Not loaded');
    await page.unrouteAll();
    await button(page, 'Try again').click();
    await expect(page.locator('#sameness')).toHaveText('Same DOM');
  });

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

  test('it works under a base path on a static host, and shows the apps’ own source', async ({ page }) => {
    const host = await startStaticHost();
    try {
      await page.emulateMedia({ colorScheme: 'dark' });
      await open(page, host.url);
      for (const app of APPS) await expect(boardOf(page, app)).toBeInViewport({ ratio: 1 });
      await expect(page.locator('#tour .listing:visible')).toHaveCount(5);
      await page.getByText('Every file').click();
      await page.getByText('useStore.ts', { exact: true }).click();
      for (const app of APPS) {
        await button(page, app).click();
        await expect(page.locator('#tour .listing:visible').first()).toContainText(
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
