import { expectPicture, expectPieces } from './support/board.ts';
import { expect, test } from './support/fixtures.ts';
import { bestMoves, ENDINGS, GAME_IDS, linkTo, sessionOf } from './support/games.ts';
import { fillStorage } from './support/stored.ts';

const keysUnder = async (app, prefix) => Object.keys(await app.stored()).filter((key) => key.startsWith(prefix));

test('with storage blocked, play goes on under a notice', async ({ app, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied for this document.', 'SecurityError');
      },
    }),
  );
  const session = sessionOf(ENDINGS['2048'].won);
  await page.goto(`/${linkTo(ENDINGS['2048'].won)}`);
  await expectPieces(page, session);

  await app.openDeal(ENDINGS['2048'].won);
  await expect(app.notices).toContainText('not being saved');
  await app.finish(session, 'won');
  await app.menu('Your games');
  await expect(app.dialog.getByRole('listitem')).toHaveText([/Won/]);
  await app.closeDialog();
  await app.press('All games');
  await page.goBack();
  await expectPicture(page, session);
});

test('with storage full, nothing is deleted, and saving resumes when there is room', async ({ app, page }) => {
  for (const game of GAME_IDS) await app.finish(await app.openDeal(ENDINGS[game].won), 'won');
  const session = await app.openMode('2048/classic');
  await app.rush(session, await bestMoves(session, 20));
  await fillStorage(page);

  await app.rush(session, await bestMoves(session, 400));
  await expect(app.notices).toContainText('not being saved');
  await app.menu('Your games');
  await expect(app.control(/Watch/)).toHaveCount(3);
  await app.closeDialog();

  await page.evaluate(() => localStorage.removeItem('filler'));
  await app.play(session, await bestMoves(session, 1));
  await expect(app.notices).toBeEmpty();
  await app.reload();
  await expectPieces(page, session);
  await expect(app.figure('Best')).toHaveText(String(session.state.score));
});

test('two tabs, in the two apps, follow each other', { tag: '@main' }, async ({ app }) => {
  const other = await app.newTab(app.otherName);
  const tabs = [app, other];
  for (const game of GAME_IDS) {
    const session = await app.openMode(`${game}/classic`);
    await other.open(`#/${game}/classic`);
    for (let turn = 0; turn < 4; turn++) {
      await tabs[turn % 2].play(session, await bestMoves(session, 3));
      await expectPieces(tabs[(turn + 1) % 2].page, session);
    }
    await expectPicture(app.page, session);
    if (game === 'colour-sort') continue;

    await other.page.keyboard.press('n');
    await expect(other.page.locator('[data-score]')).toHaveText('0');
    const fresh = await other.dealt(`${game}/classic`);
    await expectPieces(app.page, fresh);
    await app.play(fresh, await bestMoves(fresh, 2));
    for (const tab of tabs) await expect(tab.figure('Best')).toHaveText(String(session.state.score));
  }
});

test('a damaged or newer record is set aside and told of, never overwritten', async ({ app, page }) => {
  await app.finish(await app.openDeal(ENDINGS.solitaire.won), 'won');
  const session = await app.openMode('2048/classic');
  await app.rush(session, await bestMoves(session, 140));
  const healthy = await app.stored();
  for (const [key, text] of Object.entries(healthy)) expect(JSON.parse(text).format, key).toBe(1);

  async function openWith(records, route) {
    // From the picker, which saves nothing as it is left.
    await app.open();
    await page.evaluate((entries) => {
      localStorage.clear();
      for (const [key, text] of entries) localStorage.setItem(`tiletrio:${key}`, text);
    }, Object.entries(records));
    await app.open(route);
  }

  const key = 'save:2048/classic';
  const save = JSON.parse(healthy[key]);
  const [chunk] = await keysUnder(app, 'moves:');
  for (const [change, told] of [
    [{ [key]: healthy[key].slice(0, 60) }, /damaged/],
    [{ [key]: JSON.stringify({ ...save, tail: 'L Q' }) }, /damaged/],
    [{ [key]: JSON.stringify({ ...save, options: { ...save.options, size: 99 } }) }, /damaged/],
    [{ [key]: JSON.stringify({ ...save, format: 2 }) }, /newer version/],
    [{ [chunk]: 'null' }, /damaged/],
  ] as const) {
    await openWith({ ...healthy, ...change }, '#/2048/classic');
    await expect(app.notices).toContainText(told);
    const fresh = await app.dealt('2048/classic');
    await app.play(fresh, await bestMoves(fresh, 1));
    const kept = Object.values(await app.stored()).map((text) => JSON.parse(text).text);
    expect(kept).toEqual(expect.arrayContaining(Object.values(change)));
  }

  await test.step('with every record damaged', async () => {
    await openWith(Object.fromEntries(Object.keys(healthy).map((name) => [name, '{"format":1}'])), '#/');
    await expect(app.notices).toContainText('damaged');
    await expect(app.control(/^Today’s daily/)).toHaveCount(3);
    for (const title of ['Statistics', 'Your games', 'Leaderboards']) {
      await app.menu(title);
      await app.closeDialog();
    }
  });
});
