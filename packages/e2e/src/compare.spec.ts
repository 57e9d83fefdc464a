import { readFile } from 'node:fs/promises';
import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { createSession, game2048, solitaire, type Session } from '@tiletrio/engine';
import { expect, test } from './support/fixtures.ts';
import { startStaticHost } from './support/static-host.ts';

const APPS = ['React', 'Solid'] as const;
const SEED = 'side by side';

const frameOf = (page: Page, app: string) => page.frameLocator(`#${app}-frame iframe`);
const boardOf = (page: Page, app: string) => frameOf(page, app).locator('[data-board]');
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function open(page: Page, site = '/'): Promise<void> {
  await page.goto(`${site}compare/`);
  await expect(page.locator('#sameness')).toHaveText('Same DOM');
}

async function expectBoth(page: Page, { game, state }: Session): Promise<void> {
  for (const app of APPS) await expect(boardOf(page, app)).toHaveAttribute('data-position', game.formatPosition(state));
  await expect(page.locator('#sameness')).toHaveText('Same DOM');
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
    await page.addInitScript(() =>
      Object.defineProperty(window, 'localStorage', { get: () => console.error('The page reached for storage.') }),
    );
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
      const clock = frameOf(page, app).locator('.figure', { hasText: 'Time' });
      await expect(clock).not.toHaveText((await clock.textContent())!);
    }
    for (const spy of spies) expect(await spy.evaluate(({ touched }) => touched.size)).toBe(0);

    const piece = frameOf(page, 'Solid').locator('[data-piece]').first();
    await piece.evaluate((node: HTMLElement) => node.style.setProperty('--x', '9'));
    await expect(page.locator('#sameness')).toHaveText('DOM differs: style --x on div.piece');
  });

  test('a run can be cancelled, warns of a hidden tab, and is reported in full', async ({ page }) => {
    await open(page);
    await button(page, 'Measure both apps').click();
    await expect(page.locator('#activity')).toContainText('Script time');
    await button(page, 'Cancel').click();
    await expect(page.locator('iframe')).toHaveCount(2);

    await page.getByLabel('Short run').check();
    await button(page, 'Measure both apps').click();
    await expect(page.getByRole('progressbar')).toBeVisible();
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expect(page.locator('#verdict')).toContainText('With 9 boards', { timeout: 170_000 });
    await expect(page.getByText('The tab was hidden')).toBeVisible();
    await expect(page.locator('.chart')).toHaveCount(6);

    const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download JSON').click()]);
    const { verdict, comparisons, controls, builds } = JSON.parse(await readFile(await file.path(), 'utf8'));
    await expect(page.locator('#verdict')).toHaveText(verdict);
    expect([comparisons.length, controls.length]).toEqual([14, 4]);
    for (const { metric, sides } of comparisons) {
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
      for (const app of APPS) {
        const path = `../../../apps/web-${app.toLowerCase()}/src/useStore.ts`;
        const source = await readFile(new URL(path, import.meta.url), 'utf8');
        const listing = page.locator(`.listing[data-app="${app}"]`).first();
        await expect(listing.locator('pre')).toHaveText(source);
        await expect(listing).toContainText(`${source.trimEnd().split('\n').length} lines`);
        await expect(boardOf(page, app)).toBeInViewport({ ratio: 1 });
      }
      await expectAccessible(page);
      expect(await (await page.request.get(`${host.url}sw.js`)).text()).not.toContain('compare/');
    } finally {
      await host.stop();
    }
  });
});
