import { expectPicture, expectPieces } from './support/board.ts';
import { expect, test } from './support/fixtures.ts';
import { bestMoves, deal, GAME_IDS, randomMoves, sessionOf } from './support/games.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function copyLink(app, label) {
  await app.press(new RegExp(`^${label}`));
  const copied = () => app.page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied).toContain(label.includes('replay') ? '#/replay' : 'seed=');
  return copied();
}

function at(session, cursor) {
  session.seek(cursor);
  return session;
}

test('a finished game can be watched, scrubbed and played on from', async ({ app, page }) => {
  await page.clock.install();
  const session = await app.openMode('solitaire/classic');
  await app.finish(session, 'lost');
  await app.press('Menu');
  await app.press('Your games');
  await app.dialog.locator('.game-entry').first().click();
  await expectPicture(page, at(session, 0));

  await page.clock.pauseAt(Date.now() + 3_600_000);
  const scrubber = page.getByRole('slider');
  async function movesInOneSecond() {
    const before = Number(await scrubber.inputValue());
    await page.clock.runFor(1000);
    return Number(await scrubber.inputValue()) - before;
  }
  await app.press('Play');
  const slow = await movesInOneSecond();
  expect(slow).toBeGreaterThan(0);
  await app.press('Pause');
  expect(await movesInOneSecond()).toBe(0);
  await app.press(/^Speed/);
  await app.press('Play');
  expect(await movesInOneSecond()).toBeGreaterThan(slow);
  await page.clock.runFor(60_000);
  await expectPicture(page, at(session, session.length));
  await expect(app.control('Play')).toBeVisible();
  await page.clock.resume();

  await page.keyboard.press('Home');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('1');
  await expectPieces(page, at(session, 1));
  await scrubber.fill('20');
  await expectPicture(page, at(session, 20));
  await app.press('Back');
  await app.press('Back');
  await app.press('Forward');
  await expectPicture(page, at(session, 19));

  await app.press('Play on from here');
  await app.play(session, await bestMoves(session, 3));
  await app.reload();
  await expectPicture(page, session);
});

test('a replay keeps its place through a reload, Back and the switch of app', async ({ app, page }) => {
  const session = await app.openMode('solitaire/classic');
  await app.finish(session, 'lost');
  await app.press('Review');
  await expect(app.figure('Accuracy')).toBeVisible();
  await page.getByRole('slider').fill('20');
  await app.press(/^Speed/);

  async function expectPlace() {
    await expect(app.figure('Accuracy')).toBeVisible();
    await expect(app.control('Speed 2×')).toBeVisible();
    await expectPieces(page, at(session, 20));
  }
  await expect(page).toHaveURL(/move=20&review=1&speed=2/);
  await app.reload();
  await expectPlace();
  await app.press('Back to game');
  await expect(app.sheet).toBeVisible();
  await expect(page.locator('.ignores-taps')).toHaveCount(0);
  await app.press('New game', app.sheet);
  await page.goBack();
  await expectPlace();
  await expect(app.control('Back to game')).toHaveCount(0);
  await app.switchApp();
  await expect(page).toHaveURL(new RegExp(`/${app.otherName}/`));
  await expectPlace();
});

test('a leaderboard replay names its player, as text', async ({ app, page }) => {
  const session = sessionOf(deal('2048'));
  session.play(randomMoves(session, 1)[0]);
  await page.route('**/api/scores/7/replay', (route) => route.fulfill({ json: session.toReplay() }));
  await app.open(`#/replay?score=7&name=${encodeURIComponent('<b>Ada</b>')}`);
  await expect(page.locator('header')).toContainText(/Played by .<b>Ada<\/b>/);
  await expect(app.figure('Move')).toHaveText('0 / 1');
});

test('a deal and a replay travel as links and as files', async ({ app, page }) => {
  let link = '';
  let file = '';
  let session;
  for (const game of GAME_IDS) {
    session = await app.openMode(`${game}/classic`);
    await app.rush(session, await bestMoves(session, 10));
    await app.menu('Share');
    const dealLink = await copyLink(app, 'Link to this deal');
    link = await copyLink(app, 'Link to the replay');
    file = await app.download(/^Replay as a file/);
    expect(JSON.parse(file)).toEqual(session.toReplay());

    await page.goto(dealLink);
    await expectPieces(page, at(session, 0));
    await page.goto(link);
    await page.getByRole('slider').fill('10');
    await expectPieces(page, at(session, 10));
  }

  async function expectOpened(open) {
    await page.evaluate(() => (location.hash = '#/'));
    await expect(app.board).toHaveCount(0);
    await app.menu('Open a replay');
    await open();
    await expect(app.figure('Move')).toHaveText(`0 / ${session.length.toLocaleString('en')}`);
    await page.keyboard.press('End');
    await expectPieces(page, session);
  }
  async function paste(text) {
    await page.getByLabel('Paste a link').fill(text);
    await app.press('Open');
  }
  await expectOpened(() => paste(` <${link}>. `));
  await expectOpened(() => paste(`Watch this: ${link} and beat it`));
  await expectOpened(() => app.upload(file));
  const fromNotepad = `\ufeff${JSON.stringify(JSON.parse(file), undefined, 2).replaceAll('\n', '\r\n')}`;
  await expectOpened(() => app.upload(fromNotepad));

  await test.step('a game too long for a link is offered as a file', async () => {
    session = sessionOf(deal('2048', { size: 8 }));
    for (const move of randomMoves(session, 20_000)) session.play(move);
    await expectOpened(() => app.upload(JSON.stringify(session.toReplay())));
    await app.menu('Share');
    await expect(app.dialog).toContainText('too long for a link');
    await expect(app.control(/^Link to the replay/)).toBeDisabled();
    expect(JSON.parse(await app.download(/^Replay as a file/))).toEqual(session.toReplay());
    await app.closeDialog();
  });

  await test.step('what is no replay is refused with its cause', async () => {
    await app.menu('Open a replay');
    const status = app.dialog.locator('.status');
    await app.upload(JSON.stringify({ ...JSON.parse(file), moves: '1 2 9' }));
    await expect(status).toHaveText(/move/i);
    await app.upload(JSON.stringify({ ...JSON.parse(file), format: 2 }));
    await expect(status).toHaveText(/format|newer/i);
    await paste('hello');
    await expect(status).toHaveText(/neither/i);
    await expect(page.getByLabel('Paste a link')).toHaveValue('hello');
    await paste(link.slice(0, -12));
    await expect(page.getByRole('alert')).toHaveText(/cut short/);
  });
});

test('the player can leave when the browser refuses to write its history', { tag: '@once' }, async ({ app, page }) => {
  const session = await app.openMode('2048/classic');
  // As Safari 16 does, past 100 writes in 30 seconds.
  await page.evaluate(() => {
    history.pushState = history.replaceState = () => {
      throw new DOMException('Too many writes', 'SecurityError');
    };
  });
  await app.menu('Settings');
  await expect(page).toHaveURL(/#\/settings/);
  await app.closeDialog();
  await app.press('All games');
  await expect(page).toHaveURL(/#\/$/);
  await page.goBack();
  await expectPicture(page, session);
});
