import { analysePosition, reviewGame } from '@tiletrio/solvers';
import { deflateSync } from 'node:zlib';
import { expectPicture, expectPieces } from './support/board.ts';
import { expect, FAILED_REQUEST, test } from './support/fixtures.ts';
import { deal, GAME_IDS, keysOf, randomMoves, sessionOf } from './support/games.ts';

const linkToReplay = (session) => `#/replay?r=${deflateSync(JSON.stringify(session.toReplay())).toString('base64url')}`;

test('a review opens on its turning point, and teaches the better move', async ({ app, page }) => {
  const remark = page.locator('.remark');
  for (const game of GAME_IDS) {
    const session = sessionOf(deal(game));
    for (const move of randomMoves(session, game === 'colour-sort' ? 12 : Infinity)) session.play(move);
    const { review } = await reviewGame(session.toReplay());
    const [point] = review.turningPoints;
    await app.open(linkToReplay(session));
    await page.keyboard.press('ArrowRight');
    await app.press('Review this game');
    await expect(app.figure('Accuracy')).toHaveText(`${review.accuracy.toFixed(0)}%`);
    await expect(app.group('Turning points').getByRole('button')).toHaveText([
      ...review.turningPoints.map(({ index }) => `Move ${index + 1}`),
      ...(review.breakdown ? [/^Break/] : []),
    ]);
    await expect(app.group('Slips')).toContainText(
      `${review.moves.filter(({ grade }) => grade === 'blunder').length} blunder`,
    );

    session.seek(point.index);
    await expectPicture(page, session);
    await expect(remark).toContainText(/fell from \d+% to \d+%|longer/);
    await expect(app.board.locator('.mark.played').first()).toBeVisible();
    await expect(app.board.locator('.mark.best').first()).toBeVisible();
    for (const part of [app.board, page.locator('.graph'), remark]) await expect(part).toBeInViewport({ ratio: 0.99 });

    async function attempt(text) {
      for (const key of keysOf(session.game.parseMove(text).move)) await page.keyboard.press(key);
    }
    await expect(app.figure('Move')).toHaveText(`${point.index + 1} / ${session.length}`);

    // The answer to the first turning point is on screen, so the second is asked first.
    const asked = review.turningPoints[1];
    session.seek(asked.index);
    await app.press('Learn from your mistakes');
    await expect(remark).toContainText('Find a better move');
    await expect(app.board.locator('.mark')).toHaveCount(0);
    await attempt(review.moves[asked.index].played);
    await expect(remark).toContainText('the move that was played');
    await expect(app.board).toHaveAttribute('data-position', session.game.formatPosition(session.state));
    await attempt(asked.goodMoves[0]);
    await expect(remark).toContainText(/That is the best move|That works too/);
    await app.press('Next');
    await expect(page.getByRole('progressbar', { name: /^Mistake 2 of/ })).toBeVisible();
    await app.press('Stop learning');
    session.seek(point.index);
    await expectPieces(page, session);
  }
  await app.press('Learn from your mistakes');
  await app.press('All games');
  await expect(remark).toHaveCount(0);
});

test('a review can be cancelled, and tried again when its solver did not load', async ({
  app,
  page,
  context,
  errors,
}) => {
  errors.allow(FAILED_REQUEST);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route(/weights/, (route) => released.then(() => route.abort()));
  await app.finish(await app.openDeal(deal('solitaire')), 'lost');
  await app.press('Review');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await app.press('Cancel');
  await expect(page.getByRole('progressbar')).toHaveCount(0);

  await app.press('Review this game');
  release();
  const panel = page.getByRole('region', { name: 'Review' });
  await expect(panel).toContainText('could not be loaded');
  await context.unroute(/weights/);
  await app.press('Try again', panel);
  await expect(app.figure('Accuracy')).toBeVisible();
});

test('a game opens on the analysis board, where a position is set up and a line is tried', async ({ app, page }) => {
  const session = await app.openMode('2048/classic');
  await app.play(session, randomMoves(session, 3));
  await page.keyboard.press('m');
  await app.press('Analyse this position');
  await app.press('Analyse', page.getByRole('alertdialog'));
  await expect(page).toHaveURL(/#\/analyse\/2048\?.*position=/);
  const position = session.game.formatPosition(session.state);
  const { analysis } = await analysePosition(position);
  await expect(page.locator('.rating span')).toHaveText(analysis.moves.map(({ grade }) => new RegExp(grade, 'i')));
  await expect(app.board).toHaveAttribute('data-position', position);

  await app.press('Set up');
  await page.getByLabel('Paste a position').fill('[[2, 3, 0], [0, 0, 0], [0, 0, 0]]');
  await app.press('Use it');
  await expect(page.locator('.paste')).toContainText('not a power of two');
  await expect(page.getByLabel('Paste a position')).toHaveValue('[[2, 3, 0], [0, 0, 0], [0, 0, 0]]');
  await page.getByLabel('Paste a position').fill('[[2, 2, 0], [0, 0, 0], [0, 0, 0]]');
  await expect(page.locator('.paste')).not.toContainText('not a power of two');
  await app.press('Use it');
  await app.press('8');
  await app.press('Row 3, column 3: empty');
  await app.press('Analyse');

  await app.press(/^slide left/);
  await app.press('4', app.group('New tile'));
  await app.press('Place');
  await app.press('Row 2, column 3');
  await expect(app.board).toHaveAttribute('data-position', '4 . ./. . 4/8 . .');
  await app.reload();
  await expect(app.board).toHaveAttribute('data-position', '4 . ./. . 4/8 . .');
  await app.press('Back');
  await expect(app.board).toHaveAttribute('data-position', '2 2 ./. . ./. . 8');
  await page.getByRole('link', { name: 'Back to game' }).click();
  await expectPieces(page, session);

  await app.open(`#/analyse/colour-sort?position=${encodeURIComponent('PPPB/BBBP/YYYY/#/#')}`);
  await expect(page.getByRole('heading', { name: 'Shortest solution: 3 moves' })).toBeVisible();
  for (let step = 0; step < 3; step++) await app.press('Next step');
  await expect(app.board).toHaveAttribute('data-position', 'PPPP/BBBB/YYYY/#/#');
});

test('a small phone shows every tool for setting up a position', { tag: '@once' }, async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const game of GAME_IDS) {
    await app.open(`#/analyse/${game}`);
    for (const tool of ['.swatches', '.paste', '.shape-fields'])
      await expect(page.locator(tool)).toBeInViewport({ ratio: 0.99 });
  }
});
