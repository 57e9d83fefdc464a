import { App } from './support/app.ts';
import { SOON } from './support/board.ts';
import { setTestDate } from './support/calendar.ts';
import { expect, seedRandomness, switchBackupOff, test } from './support/fixtures.ts';
import { ENDINGS, GAME_IDS, movesToEnd } from './support/games.ts';
import { startServer } from './support/server.ts';
import { tour } from './support/tour.ts';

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
    // The one intended difference: which app the switch leads to.
    for (const button of copy.querySelectorAll('.app-switch')) button.remove();
    // React marks a form that has an Action with a script that never runs.
    for (const form of copy.querySelectorAll('form[action^="javascript:"]')) form.removeAttribute('action');
    // Each has a server of its own, which makes its own ids.
    const lines = describe(copy, 0).map((line) => line.replace(/score=[\w-]{8,}/, 'score=ID'));
    // One may play faster than the other.
    return lines.map((line) => line.replaceAll(/\d+:\d\d/g, 'TIME'));
  });
}

/** The other app, in a context of its own: apps that share their saves would follow each other. */
async function openOther(app, browser, errors, site = app.site) {
  const context = await browser.newContext();
  await switchBackupOff(context);
  await setTestDate(context);
  await errors.watch(context);
  await context.addInitScript(seedRandomness);
  return new App(await context.newPage(), app.otherName, site);
}

const expectParity = (apps, name) =>
  expect(async () => {
    const [first, second] = await Promise.all(apps.map(outline));
    expect(second, name).toEqual(first);
  }).toPass({ ...SOON, timeout: 20_000 });

test('both apps have the same DOM after every move', { tag: ['@main', '@both'] }, async ({ app, browser, errors }) => {
  const apps = [app, await openOther(app, browser, errors)];
  const both = (action) => Promise.all(apps.map(action));
  // Time stands still, so that both show the same time played, and keep each move's ghosts to be compared too.
  await both(({ page }) => page.clock.install({ time: '2031-05-14T11:00:00' }));
  await both(({ page }) => page.clock.pauseAt('2031-05-14T12:00:00'));

  for (const game of GAME_IDS) {
    for (const outcome of ['won', 'lost'] as const) {
      const sessions = await both((each) => each.openDeal(ENDINGS[game][outcome]));
      await expectParity(apps, game);
      for (const move of await movesToEnd(sessions[0], outcome)) {
        await both((each, index) => each.play(sessions[index], [move]));
        await expectParity(apps, game);
      }
    }
  }

  await both(({ page }) => page.keyboard.press('u'));
  await both(({ sheet }) => expect(sheet).toHaveCount(0));
  await expectParity(apps, 'an undone ending');
  await apps[1].page.context().close();
});

test('both apps have the same DOM on every screen', { tag: ['@both', '@quick'] }, async ({ app, browser, errors }) => {
  const servers = await Promise.all([startServer(), startServer()]);
  const apps = [new App(app.page, app.name, servers[0].url), await openOther(app, browser, errors, servers[1].url)];
  const now = Date.now();
  // The first to reach a stop waits there for the second.
  let release;
  async function meet(name) {
    if (!release) return new Promise((resolve) => (release = resolve));
    await expectParity(apps, name);
    release();
    release = undefined;
    return undefined;
  }
  try {
    await Promise.all(
      apps.map(async (each) => {
        await each.page.emulateMedia({ reducedMotion: 'reduce' });
        await each.page.clock.setFixedTime(now);
        await tour(each, meet);
      }),
    );
  } finally {
    await apps[1].page.context().close();
    await Promise.all(servers.map((server) => server.stop()));
  }
});
