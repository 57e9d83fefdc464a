import { App } from './support/app.ts';
import { expect, FAILED_REQUEST, test } from './support/fixtures.ts';
import { deal } from './support/games.ts';
import { startStaticHost } from './support/static-host.ts';
import { tour } from './support/tour.ts';

/** Runs in the page: the words that are not between the pseudo-language's marks. */
function findStrayWords() {
  const texts = [document.title];
  for (const element of document.body.querySelectorAll(
    ':not(noscript, option[value=en], option[value=es], option[value=zh-Hans], option[value=ar], [translate=no], [translate=no] *)',
  )) {
    texts.push(...Array.from(element.childNodes, (node) => (node instanceof Text ? node.data : '')));
  }
  for (const name of ['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt']) {
    texts.push(...Array.from(document.querySelectorAll(`[${name}]`), (element) => element.getAttribute(name)));
  }
  const unmarked = (text) => {
    const rest = text.replace(/\u200b[^\u200b\u00ad]*\u00ad/g, '');
    return rest === text ? text : unmarked(rest);
  };
  return texts.filter((text) => /\p{L}{2}/u.test(unmarked(text)));
}

test.describe('in the pseudo-language', () => {
  test.use({ locale: 'en-XA', hasOwnServer: true });

  test('no screen has text from outside the catalogue', { tag: '@once' }, async ({ app, page }) => {
    const found = [];
    await tour(app, async (name) => {
      found.push(...(await page.evaluate(findStrayWords)).map((text) => `${name}: ${text}`));
    });
    expect(found).toEqual([]);
    await page.locator('h1').evaluate((heading) => heading.append('Stray'));
    expect(await page.evaluate(findStrayWords)).toEqual(['Stray']);
  });
});

/** The build names a translation `hash.language.js`. */
const TRANSLATION = /\.(\w+)\.js$/;

const languagesIn = (urls) => urls.flatMap((url) => TRANSLATION.exec(url)?.[1] ?? []);

/** Runs in the page. */
async function readKeptFiles() {
  const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
  return requests.flat().map(({ url }) => url);
}

const leftEdge = async (locator) => (await locator.boundingBox()).x;

async function expectLanguage(app, tag, undo) {
  await expect(app.control(undo)).toBeVisible();
  await expect(app.page.locator('html')).toHaveAttribute('lang', tag);
}

async function chooseLanguage(app, name) {
  await app.page.keyboard.press('m');
  await app.press(/^(Settings|الإعدادات)$/);
  await Promise.all([app.page.waitForEvent('load'), app.dialog.getByRole('combobox').selectOption({ label: name })]);
  await app.dialog.waitFor();
  await app.closeDialog();
}

test('a language chosen in Settings is fetched only then, and outlasts a reload', async ({ app, page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  const session = await app.openMode('2048/classic');
  await expectLanguage(app, 'en', 'Undo');
  expect(languagesIn(fetched)).toEqual([]);

  await chooseLanguage(app, 'العربية');
  await expectLanguage(app, 'ar', 'تراجع');
  expect(languagesIn(fetched)).toEqual(['ar']);
  await app.reload();
  await expectLanguage(app, 'ar', 'تراجع');
  await app.follow(session, []);
});

test.describe('in a browser set to Egyptian Arabic', () => {
  test.use({ locale: 'ar-EG' });

  test('the page is in Arabic until Settings says otherwise', { tag: '@once' }, async ({ app, page }) => {
    await app.open('#/2048');
    await app.reload();
    await expectLanguage(app, 'ar', 'تراجع');
    await chooseLanguage(app, 'English');
    await app.reload();
    await expectLanguage(app, 'en', 'Undo');
    await expect(page.locator('html')).toHaveAttribute('dir', 'ltr');
  });

  test('the page is mirrored, but left on the board is still left', { tag: '@once' }, async ({ app, page }) => {
    const session = await app.openDeal(deal('2048', { position: '. . . 64/. . . ./. . . ./. . . .' }));
    expect(await leftEdge(app.control('القائمة'))).toBeLessThan(await leftEdge(app.control('كل الألعاب')));
    await page.keyboard.press('m');
    await app.press('الإعدادات');
    await app.dialog.getByRole('switch', { name: 'أسهم على الشاشة' }).click();
    await app.closeDialog();
    expect(await leftEdge(app.control('يسار'))).toBeLessThan(await leftEdge(app.control('يمين')));

    const tile = page.locator('[data-board] [data-piece^="64:"]');
    const middle = page.viewportSize().width / 2;
    expect(await leftEdge(tile)).toBeGreaterThan(middle);
    await page.keyboard.press('ArrowLeft');
    await app.follow(session, ['left']);
    await expect.poll(() => leftEdge(tile)).toBeLessThan(middle / 2);
  });

  test.describe('with the service worker', () => {
    test.use({ serviceWorkers: 'allow' });

    test(
      'only Arabic is kept offline, for both apps and the next version',
      { tag: '@once' },
      async ({ page, errors }) => {
        errors.allow(FAILED_REQUEST);
        const host = await startStaticHost();
        try {
          await new App(page, 'solid', host.url).open('#/2048');
          await expect.poll(async () => languagesIn(await page.evaluate(readKeptFiles))).toEqual(['ar', 'ar']);

          const oldWorker = await page.evaluateHandle(() => navigator.serviceWorker.controller);
          host.deployNextRelease();
          await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
          await expect.poll(() => oldWorker.evaluate((worker) => worker.state)).toBe('redundant');
        } finally {
          await host.stop();
        }
        for (const name of ['react', 'solid']) {
          const app = new App(page, name, host.url);
          await app.open('#/2048');
          await expect(page.locator('html')).toHaveAttribute('data-release', 'next');
          await expectLanguage(app, 'ar', 'تراجع');
        }
      },
    );
  });
});

test('a page that the browser has translated counts on', async ({ app, page }) => {
  const session = await app.openDeal(deal('2048', { position: '2 2 4 8/. . . ./. . . ./. . . .' }));
  for (const move of ['left', 'left']) {
    await page.evaluate(() => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const nodes = [];
      while (walker.nextNode()) nodes.push(walker.currentNode);
      for (const node of nodes)
        node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
    });
    await app.play(session, [move]);
    await expect(app.figure('Best')).toHaveText(session.state.score.toLocaleString('en'));
  }
});

test(
  'a language that cannot be fetched says so, and comes with the connection',
  { tag: '@once' },
  async ({ app, page, errors }) => {
    errors.allow(FAILED_REQUEST);
    await app.open('#/settings');
    await page.route('**/*.es.js*', (route) => route.abort());
    await page.getByLabel('Language').selectOption('es');
    await expect(page.getByText('Your language needs a connection')).toBeVisible();
    await page.unrouteAll();
    await app.press('Reload');
    await expect(page.locator('html')).toHaveAttribute('lang', 'es');
  },
);

test('scores are grouped in the scoreboard as they are in sentences', async ({ app }) => {
  const session = await app.openDeal(deal('2048', { position: '16384 16384 . ./. . . ./. . . ./. . . .' }));
  await app.play(session, ['left']);
  await expect(app.figure('Score')).toHaveText('32,768');
});
