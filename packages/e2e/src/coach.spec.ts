import { reviewGame } from '@tiletrio/solvers';
import { expect, test } from './support/fixtures.ts';
import { deal, keysOf } from './support/games.ts';

test('a reviewed game’s habits are counted, and drilled on its own positions', async ({ app, page }) => {
  const session = await app.openDeal(deal('solitaire'));
  await app.finish(session, 'lost');
  const { review } = await reviewGame(session.toReplay());
  await app.press('Review');
  await expect(app.figure('Accuracy')).toBeVisible();
  await app.menu('Coach');
  await app.press(new RegExp(`^A card was buried needlessly ${review.habits.buries} times`));

  const remark = page.locator('.remark');
  const asked = Number(/Move (\d+)/.exec(await remark.getByText(/in the game was/).innerText())[1]);
  const { habit, best } = review.moves[asked - 1];
  expect(habit).toBe('buries');
  for (const key of keysOf(session.game.parseMove(best).move)) await page.keyboard.press(key);
  await expect(remark).toContainText('That is the best move');
  await app.press('Next');
  await expect(page).toHaveURL(/found=1&habit=buries.*learn=2/);
  await app.reload();
  await expect(page.getByRole('progressbar', { name: /^Mistake 2 of/ })).toBeVisible();
  await expect(page).toHaveURL(/found=1/);
});

test('a lesson is played and remembered, and a drill starts at the hard part', async ({ app, page }) => {
  await app.open();
  await app.press('Coach');
  await app.press(/^Dodge the forced lift/);
  await expect(app.control('Next lesson')).toBeDisabled();
  for (const key of ['ArrowRight', 'ArrowDown']) await page.keyboard.press(key);
  await app.press('Next lesson');
  await app.press('Free a trapped tile');
  await expect(app.control(/^Dodge the forced lift/)).toContainText('done');
  await app.press(/^Make 8192 About 250/);
  await expect(app.board).toHaveAttribute('data-position', /4096 2048 1024 512$/);
  await expect(app.control('Drill')).toBeVisible();
});
