import { played2048, wonReplay } from '@tiletrio/server/test/replays.ts';
import { expectPieces } from './support/board.ts';
import { test as base, expect, FAILED_REQUEST } from './support/fixtures.ts';
import { bestMoves, deal, ENDINGS, randomMoves, sessionOf } from './support/games.ts';
import { startServer } from './support/server.ts';

/** Each test has a leaderboard to itself. */
const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async baseURL({}, use) {
    const server = await startServer();
    await use(server.url);
    await server.stop();
  },
});

test.use({ timezoneId: 'UTC' });

const MARKUP = '<img src=x><b>é&amp;😀';

const rowsOf = (app) => app.dialog.getByRole('listitem');
const boardOf = async (request, board) => (await request.get(`/api/boards/${board}`)).json();

/** In Firefox, Playwright's `fill` assigns the value, which React does not hear as it hears typing. */
const enterName = (page, name) =>
  page.getByLabel('Your name').evaluate((input, text) => {
    input.focus();
    input.select();
    document.execCommand('insertText', false, text);
  }, name);

async function submit(app, name, button = 'Submit') {
  await enterName(app.page, name);
  await app.press(button);
}

async function openBoards(app) {
  await app.press('Leaderboards', app.sheet);
  await expect(app.dialog).toHaveAccessibleName('Leaderboards');
}

/** Sends a lost Solitaire game, which is the better the more moves the advisor makes in it. */
async function sendRival(request, name, seed, advised, key = 'the key of a rival') {
  const session = sessionOf(deal('solitaire', { seed }));
  for (const move of await bestMoves(session, advised)) session.play(move);
  for (const move of randomMoves(session, Infinity)) session.play(move);
  expect((await request.post('/api/scores', { data: { name, key, replay: session.toReplay() } })).status()).toBe(201);
}

function recordPosts(page) {
  const posts = [];
  page.on('request', (request) => request.url().endsWith('/api/scores') && posts.push(request.postDataJSON()));
  return posts;
}

test(
  'a name is asked for, stays text, and its row is marked on both boards',
  { tag: '@main' },
  async ({ app, page, request }) => {
    for (let rival = 1; rival <= 13; rival++) await sendRival(request, `Rival ${rival}`, rival, 80);

    const sent = [];
    page.on('request', (each) => /api\/scores$|name=/.test(each.url()) && sent.push(each.url()));
    await app.finish(await app.openMode('solitaire/classic'), 'lost');
    await enterName(page, 'Shy');
    await app.press('Skip');
    await expect(page.getByLabel('Your name')).toHaveCount(0);
    await openBoards(app);
    await expect(rowsOf(app)).toHaveCount(10);
    await app.press('This device');
    await expect(rowsOf(app)).toHaveCount(1);
    await app.closeDialog();

    await app.press('New game', app.sheet);
    const session = await app.dealt('solitaire/classic');
    await app.finish(session, 'lost');
    for (const [name, complaint] of [
      ['   ', /Type a name/],
      ['x'.repeat(25), /name.*24/],
    ] as const) {
      await enterName(page, name);
      await app.press('Submit');
      await expect(app.sheet).toContainText(complaint);
    }
    expect(sent).toEqual([]);

    await submit(app, ` ${MARKUP} `);
    const own = app.dialog.locator('.own');
    const score = session.state.score.toLocaleString('en');
    await expect(app.sheet).toContainText(`${MARKUP} is number 14 with this game’s ${score} points.`);
    await expect(app.sheet).toContainText('This game beats 0% of today’s players');
    await expect(app.sheet.getByRole('img', { name: /spread of 14 scores/ }).locator('.mine')).toHaveCount(1);
    await expect(app.sheet.getByRole('listitem')).toHaveText([/^13Rival/, /^14<img/]);
    await openBoards(app);
    await expect(app.dialog.locator('.rank')).toHaveText('1 2 3 4 5 6 7 8 9 10 12 13 14'.split(' '));
    await expect(own.locator('.rank')).toHaveText('14');
    await expect(own).toContainText(MARKUP);
    await expect(own).toContainText(score);
    const largest = `Largest tile: ${Math.max(...session.state.columns.flat())}`;
    await expect(own.getByRole('img', { name: largest })).toBeVisible();
    await expect(page.locator('img, b')).toHaveCount(0);
    await app.press('This device');
    await expect(rowsOf(app)).toHaveCount(2);
    await expect(own).toContainText(MARKUP);
    await expect(own.getByRole('img', { name: largest })).toBeVisible();

    await app.press('Everyone');
    await Promise.all([
      page.waitForResponse(/boards\/solitaire-classic-week/),
      app.dialog.getByRole('combobox').selectOption('This week'),
    ]);
    await expect(rowsOf(app)).toHaveCount(13);
    await app.press('Watch', own);
    await expect(page.getByText(MARKUP).first()).toBeVisible();
    await page.getByRole('slider').fill(String(session.length));
    await expectPieces(page, session);

    await app.open('#/solitaire/classic');
    await expect(app.sheet).toContainText(`${MARKUP} is number 14`);
    await app.press('New game', app.sheet);
    await app.finish(await app.dealt('solitaire/classic'), 'lost');
    await expect(app.sheet).toContainText(`${MARKUP} is number`);
    await expect(page.getByLabel('Your name')).toHaveCount(0);

    const headers = (await request.get(`/${app.name}/`)).headers();
    expect(headers['content-security-policy']).toMatch(/default-src/);
    expect(headers['content-security-policy']).not.toMatch(/unsafe-/);
  },
);

test('a 2048 game is submitted at its win, and again at its end', async ({ app, request }) => {
  const session = await app.openMode('2048/classic');
  await app.finish(session, 'won');
  const atWin = session.state.score;
  await expect(app.sheet.locator('a, button, input')).toHaveText(['Keep going', 'Enter the leaderboard', 'Share']);
  await app.press('Enter the leaderboard');
  await expect(app.sheet.locator('a, button, input')).toHaveCount(4);
  await submit(app, 'Ada');
  await expect(app.sheet).toContainText(`number 1 with this game’s ${atWin.toLocaleString('en')} points`);

  await app.press('Keep going');
  await app.rush(session, randomMoves(session, Infinity));
  await expect(app.sheet).toHaveAttribute('data-outcome', 'won');
  expect(session.state.score).toBeGreaterThan(atWin);
  await expect(app.sheet).toContainText(`this game’s ${session.state.score.toLocaleString('en')} points`);
  await openBoards(app);
  await expect(rowsOf(app)).toContainText([session.state.score.toLocaleString('en')]);
  expect((await boardOf(request, '2048-classic')).entries).toMatchObject([{ name: 'Ada', score: session.state.score }]);
  await app.press('This device');
  await expect(rowsOf(app)).toHaveCount(1);
});

test('only the games that may be ranked are offered, and the rest say why', async ({ app, page, request }) => {
  const posts = recordPosts(page);
  const now = new Date();
  const daily = `daily-${now.toISOString().slice(0, 10)}`;
  await page.clock.setFixedTime(now);
  async function expectUnranked(reason) {
    await expect(app.sheet).toContainText(new RegExp(`Unranked: .*${reason}`));
    await expect(app.control('Submit')).toHaveCount(0);
  }

  const first = await app.openMode(`colour-sort/${daily}`);
  await app.finish(first, 'won');
  await submit(app, 'Ada');
  await openBoards(app);
  await expect(app.dialog.locator('.own')).toContainText('Ada');
  await expect(app.dialog).toContainText('once this daily closes');
  await expect(app.control('Watch')).toHaveCount(0);
  const { entries } = await boardOf(request, `colour-sort-${daily}`);
  expect(entries).toMatchObject([{ name: 'Ada', score: first.length }]);
  await app.closeDialog();
  await app.press('Restart', app.sheet);
  await app.finish(await app.dealt(`colour-sort/${daily}`), 'won');
  await expectUnranked('practice|first attempt');

  await app.finish(await app.openDeal(deal('solitaire', { seed: daily, discards: 1 })), 'lost');
  await expectUnranked('practice');
  await app.finish(await app.openMode(`solitaire/${daily}`), 'lost');
  await expectUnranked('first attempt');
  await app.finish(await app.openMode('solitaire/relaxed'), 'lost');
  await expectUnranked('no shared leaderboard');
  await openBoards(app);
  await expect(app.dialog).toContainText('(Relaxed) has no leaderboard');
  await app.finish(await app.openDeal(ENDINGS['2048'].won), 'won');
  await expectUnranked('practice');

  await app.finish(await app.openMode('colour-sort/classic'), 'won');
  await expectUnranked('no shared leaderboard');
  await expect(app.sheet).toContainText('Saved on this device as Ada');
  await openBoards(app);
  await expect(rowsOf(app)).toHaveText([/Ada.*28/]);
  await expect(app.control('Everyone')).toHaveCount(0);

  const hinted = await app.openMode('solitaire/classic');
  await app.press('Hint');
  await app.press('Show the hint');
  await expect(page.locator('.message')).toHaveText(/^Hint/);
  await app.finish(hinted, 'lost');
  await expectUnranked('hint');
  await openBoards(app);
  await app.press('This device');
  await expect(rowsOf(app)).toHaveText([/Ada.*Assisted/]);
  expect(posts).toHaveLength(1);
});

test('a score that cannot be sent is kept, and sent later, once', async ({ app, page, context, request, errors }) => {
  errors.allow(FAILED_REQUEST);
  await page.clock.install();
  const session = await app.openMode('solitaire/classic');
  await context.route('**/api/**', (route) => route.fulfill({ status: 404, body: 'Not found' }));
  await app.finish(session, 'lost');
  await submit(app, 'Ada');
  await openBoards(app);
  await expect(app.dialog).toContainText('cannot be reached');
  await app.closeDialog();
  await expect(app.sheet).toContainText('will be sent');

  await context.unroute('**/api/**');
  await context.route('**/api/**', (route) =>
    route.fulfill({ status: 503, json: { error: { code: 'unavailable', message: 'Away.' } } }),
  );
  await Promise.all([page.waitForResponse('**/api/scores'), app.reload()]);
  await expect(app.sheet).toContainText('will be sent');
  expect((await boardOf(request, 'solitaire-classic')).total).toBe(0);

  await context.unroute('**/api/**');
  const posts = recordPosts(page);
  // A jump of the clock would time out a request that is under way.
  await expect.poll(() => posts.length || page.clock.fastForward(60_000), { intervals: [2000] }).toBe(1);
  await expect(app.sheet).toContainText('Ada is number 1');
  await app.reload();
  await page.clock.fastForward(600_000);
  await openBoards(app);
  await expect(rowsOf(app)).toHaveText([/Ada/]);
  expect(posts).toEqual([{ name: 'Ada', replay: session.toReplay(), key: expect.stringMatching(/^\w{32}$/) }]);
});

test('letters typed at the result go to the name, and a taken name can be changed there', async ({
  app,
  page,
  request,
  errors,
}) => {
  errors.allow(/403/);
  await sendRival(request, 'Paul', 1, 0, 'another player’s key');
  const session = await app.openMode('solitaire/classic');
  await app.finish(session, 'lost');
  const field = page.getByLabel('Your name');
  await expect(app.sheet).toBeFocused();
  await expect(app.sheet.locator('.primary')).toHaveText(['Submit']);

  await page.keyboard.type('Paul');
  await expect(field).toHaveValue('Paul');
  await page.keyboard.press('Enter');
  await expect(app.sheet).toContainText('“Paul” is another player’s name');
  await page.keyboard.type('tom number');
  await page.keyboard.press('Enter');
  await expect(app.sheet).toContainText(/tom number is number \d with this game’s/);
  await expect(app.sheet.locator('.primary')).toHaveText(['New game']);
  await expectPieces(page, session);
  expect((await boardOf(request, 'solitaire-classic')).total).toBe(2);
});

test('the statistics open on the game just played, and chart it', async ({ app }) => {
  const session = await app.openMode('solitaire/classic');
  await app.finish(session, 'lost');
  await app.open('#/stats');
  await expect(app.dialog.locator('.top-tile dd')).toHaveText(String(Math.max(...session.state.columns.flat())));
  await expect(
    app.dialog.getByRole('img', { name: `${session.state.score.toLocaleString('en')} points` }),
  ).toBeVisible();
  await app.press('Colour Sort');
  await expect(app.dialog).toContainText('Finish a game');
});

test('far-off scores get a bar apart from the scale', { tag: '@once' }, async ({ app, request }) => {
  const replays = [wonReplay, ...Array.from({ length: 24 }, (_, seed) => played2048({ seed }).replay)];
  for (const [rival, replay] of replays.entries()) {
    await request.post('/api/scores', { data: { name: `Rival ${rival}`, key: 'the key of a rival', replay } });
  }
  await app.finish(await app.openMode('2048/classic'), 'lost');
  await submit(app, 'Ada');
  const spread = app.sheet.getByRole('img', { name: /spread of 26 scores/ });
  await expect(spread.locator('.bars > :last-child')).toHaveClass(/beyond/);
  await expect(spread.locator('> :last-child')).toHaveText(/^\d,\d{3}\+$/);
});
