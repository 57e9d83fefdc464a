import type { Locator, Page } from '@playwright/test';
import { expectPieces } from './support/board.ts';
import { expect, test } from './support/fixtures.ts';
import { storedFacts } from './support/stored.ts';
import { centreOf } from './support/pointers.ts';

test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

/** The touches carry their own times, so the second can wait for what the first opens, however slow the machine. */
async function tapTwice(page: Page, control: Locator, opened: Locator, apart = 200): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await control.tap({ trial: true });
  const point = await centreOf(control);
  // The machine's own time, which the tests' date leaves alone.
  const start = performance.timeOrigin + performance.now();
  async function tapAt(time: number): Promise<void> {
    const timestamp = time / 1000;
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp });
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
  }
  await tapAt(start);
  await opened.waitFor();
  await tapAt(start + apart);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

test('a double tap neither closes the dialog that it opens nor changes a setting there', async ({ app, page }) => {
  await app.openMode('2048/classic');
  await tapTwice(page, app.control('Menu'), app.dialog);
  const choices = await storedFacts(page, 'choice');
  await tapTwice(page, app.control('Settings'), page.getByRole('dialog', { name: 'Settings' }));
  expect(await storedFacts(page, 'choice')).toEqual(choices);

  await app.closeDialog();
  await tapTwice(page, app.control('Menu'), app.dialog, 600);
  await expect(app.dialog).toHaveCount(0);
});

test('a double tap on the way into a game lays no card', async ({ app, page }) => {
  const session = await app.openMode('solitaire/classic');
  await app.open('#/solitaire/relaxed');
  await app.press('Relaxed');
  await tapTwice(page, app.control(/^Classic/), page.locator('body:not(:has(dialog)) .mode', { hasText: 'Classic' }));
  await expectPieces(page, session);
});

test('a double tap on a control that stays counts twice', async ({ app, page }) => {
  const session = await app.openMode('solitaire/classic');
  await tapTwice(page, app.column(2), app.board);
  await app.follow(session, [{ column: 1 }, { column: 1 }]);
});

test('a double tap on Join, with a wrong code, presses nothing else', { tag: '@once' }, async ({ app, page }) => {
  await page.context().clearCookies();
  await app.open('#/devices');
  await page.getByLabel('Code from another device').fill('abc');
  // Its centre, since a pressed button is drawn smaller.
  const { x, y } = await centreOf(app.control('Join'));
  await tapTwice(page, app.control('Join'), page.getByText('A code has eight letters and digits.'));
  expect(await centreOf(app.control('Join'))).toEqual({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) });
});
