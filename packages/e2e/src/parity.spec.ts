import { App } from './support/app.ts';
import { SOON } from './support/board.ts';
import { expect, seedRandomness, test } from './support/fixtures.ts';
import { ENDINGS, GAME_IDS, movesToEnd } from './support/games.ts';

test.use({ reducedMotion: 'no-preference' });

/** The page's DOM as lines of text, less comment nodes and the order of attributes. */
function outline(app) {
  return app.page.evaluate(() => {
    function describe(element, depth) {
      const attributes = Array.from(element.attributes, ({ name, value }) =>
        name === 'style' ? `style=${element.style.cssText.split(/;\s*/).toSorted().join(';')}` : `${name}=${value}`,
      );
      const lines = [`${' '.repeat(depth)}<${element.localName} ${attributes.toSorted().join(' ')}>`];
      let text = '';
      for (const node of [...element.childNodes, undefined]) {
        if (node instanceof Text) text += node.data;
        if (node instanceof Text || node instanceof Comment) continue;
        if (text) lines.push(`${' '.repeat(depth + 1)}${text}`);
        text = '';
        if (node) lines.push(...describe(node, depth + 1));
      }
      return lines;
    }
    const copy = document.body.cloneNode(true);
    // The one intended difference: which app is marked as the one on show.
    for (const link of copy.querySelectorAll('[aria-label="Drawn by"] a')) link.removeAttribute('aria-current');
    return describe(copy, 0);
  });
}

test('both apps have the same DOM after every move', { tag: ['@main', '@both'] }, async ({ app, browser, errors }) => {
  // A context of its own: apps that share their saves would follow each other.
  const context = await browser.newContext();
  await errors.watch(context);
  await context.addInitScript(seedRandomness);
  const apps = [app, new App(await context.newPage(), app.otherName, app.site)];
  const both = (action) => Promise.all(apps.map(action));
  // Time stands still, so that both show the same time played, and keep each move's ghosts to be compared too.
  await both(({ page }) => page.clock.install({ time: '2031-05-14T11:00:00' }));
  await both(({ page }) => page.clock.pauseAt('2031-05-14T12:00:00'));

  async function expectParity() {
    await expect(async () => {
      const [first, second] = await both(outline);
      expect(second).toEqual(first);
    }).toPass({ ...SOON, timeout: 20_000 });
  }

  for (const game of GAME_IDS) {
    for (const outcome of ['won', 'lost'] as const) {
      const sessions = await both((each) => each.openDeal(ENDINGS[game][outcome]));
      await expectParity();
      for (const move of await movesToEnd(sessions[0], outcome)) {
        await both((each, index) => each.play(sessions[index], [move]));
        await expectParity();
      }
    }
  }

  await both(({ page }) => page.keyboard.press('u'));
  await both(({ sheet }) => expect(sheet).toHaveCount(0));
  await expectParity();

  for (const title of ['How to play', 'Modes', 'Share', 'Top ten', 'Statistics', 'Settings', 'Open a replay']) {
    await both((each) => each.menu(title));
    await expectParity();
    await both((each) => each.closeDialog());
  }
  for (const route of ['#/', '#/chess']) {
    await both((each) => each.open(route));
    await expectParity();
  }
  await context.close();
});
