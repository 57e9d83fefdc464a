import { expect, test } from './support/fixtures.ts';
import { deal } from './support/games.ts';
import { tour } from './support/tour.ts';

/** Runs in the page: the words that are not between the pseudo-language's marks. */
function findStrayWords() {
  const texts = [document.title];
  for (const element of document.body.querySelectorAll(
    ':not(noscript, option[value=en], option[value=es], [translate=no], [translate=no] *)',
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
  test.use({ locale: 'en-XA' });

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
    await expect(app.figure('Best')).toHaveText(String(session.state.score));
  }
});
