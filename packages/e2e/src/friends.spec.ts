import { accept, offerLink, test } from './support/devices.ts';
import { expect, FAILED_REQUEST } from './support/fixtures.ts';
import { deal, GAME_IDS, randomMoves, sessionOf } from './support/games.ts';

/** Presses a button that copies a link, and gives the link's route. */
async function copiedBy(app, name) {
  await app.page.evaluate(() => {
    navigator.clipboard.writeText = async (text) => void (window.copied = text);
  });
  await app.press(name);
  return /#\S+/.exec(await app.page.evaluate(() => window.copied))[0];
}

async function giveUpToday(app) {
  for (const game of GAME_IDS) {
    await app.open(`#/today/${game}`);
    await app.page.locator('[data-give-up]').click();
  }
}

test('a challenge from a past game is raced, kept and answered', async ({ app, newDevice }) => {
  const small = deal('2048', { size: 3, target: 2048 });
  const sent = await app.openDeal(small);
  await app.finish(sent, 'lost');
  const { score } = sent.state;
  await app.open('#/games');
  await app.press('Challenge a friend');
  await app.page.getByLabel('Your name').fill('<i>Ada</i>');
  const link = await copiedBy(app, /^Challenge a friend/);

  const friend = await newDevice();
  const rival = friend.page.locator('.rival');
  await friend.open(link);
  await expect(rival).toContainText('<i>Ada</i>');
  const first = sessionOf(small);
  await friend.play(first, randomMoves(first, 9, 'other moves'));
  sent.seek(9);
  await expect(rival.locator('strong')).toHaveText(String(sent.state.score));

  await friend.menu('Your games');
  await friend.press(/Continue/);
  await friend.press('Menu');
  await friend.press('Restart');
  await expect(rival.locator('strong')).toHaveText('0');
  await friend.reload();
  await expect(friend.figure('To beat')).toHaveText(String(score));

  await friend.finish(sessionOf(small), 'lost');
  await expect(friend.figure('<i>Ada</i>', friend.sheet)).toHaveText(String(score));
  await friend.press('Challenge back');
  await friend.page.getByLabel('Your name').fill('Bo');
  await app.open(await copiedBy(friend, /^Challenge a friend/));
  await expect(app.figure('Bo', app.sheet)).toHaveText(String(score));
  await expect(app.sheet).toContainText('A tie.');
});

test('two players share a club, offline and on a second device, until one is removed', async ({
  app,
  newDevice,
  errors,
}) => {
  errors.allow(FAILED_REQUEST);
  const ada = await app.openMode('solitaire/classic');
  await app.finish(ada, 'lost');
  await app.open('#/club');
  await app.page.getByLabel('Name of the club').fill('<b>Tiles</b>');
  await app.page.getByLabel('Your nickname').fill('Ada');
  await app.press('Start the club');
  const link = await copiedBy(app, /^Invite a friend/);

  const bo = await newDevice();
  await bo.open(link);
  await expect(bo.dialog).toContainText('<b>Tiles</b>');
  await bo.page.getByLabel('Your nickname').fill('ADA');
  await bo.press('Join the club');
  await expect(bo.dialog.getByRole('alert')).toContainText('Choose another');
  await expect(bo.page.getByLabel('Your nickname')).toHaveValue('ADA');
  await bo.page.getByLabel('Your nickname').fill('Bo');
  await bo.press('Join the club');
  await expect(bo.dialog.getByRole('table', { name: /Solitaire/ })).toHaveText(
    new RegExp(`Ada${ada.state.score.toLocaleString('en-GB')}$`),
  );

  await bo.page.route('**/api/clubs/*', (route) => route.abort());
  await giveUpToday(bo);
  await bo.open();
  await expect(bo.page.locator('.club-card')).toContainText('will be sent later');
  await bo.page.unroute('**/api/clubs/*');
  await bo.page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(bo.page.locator('.club-card')).toContainText('Played today: 1 of 2');

  await app.open();
  await expect(app.page.locator('.club-card li').first()).toHaveText('BoPlayed');
  await giveUpToday(app);
  await app.open();
  await expect(app.page.locator('.club-card li')).toHaveText(['AdaNot solved', 'BoNot solved']);

  const laptop = await newDevice();
  await accept(laptop, await offerLink(bo));
  await laptop.open(link);
  await expect(laptop.dialog.locator('.club-week [aria-current=true] th')).toHaveText('Bo');

  await app.menu('Clubs');
  await app.dialog.getByText('Members and link').click();
  await app.press('Remove');
  await app.press('Remove');
  await expect(app.dialog).toContainText('Played today: 1 of 1');
  await laptop.open(link);
  await expect(laptop.dialog.getByRole('alert')).toContainText('has been replaced');
  await laptop.open('#/club');
  await expect(laptop.dialog).toContainText('no longer in this club');
  await laptop.press('Leave the club');
  await laptop.press('Leave the club');
  await expect(laptop.control('Start the club')).toBeVisible();
});
