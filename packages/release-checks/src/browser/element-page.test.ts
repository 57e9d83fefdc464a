// The element as the whole of a page: its properties, events, saves, looks and words.
import { describe, expect, test } from 'vitest';
import { BROWSERS, expectShown, see, sessionAfter, useBrowser } from './pages.ts';

const after = (...moves) => sessionAfter('2048', { seed: 'a' }, moves);
const button = (element, name) => element.locator(`[part~="${name}"]`);
const positionOf = (element) => element.locator('[data-board]').getAttribute('data-position');
const stored = (page) => page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));
const assign = (element, settings) => element.evaluate((node, given) => void Object.assign(node, given), settings);

async function press(element, ...keys) {
  await element.locator('[data-board]').waitFor();
  await element.evaluate((node) => node.focus());
  for (const key of keys) await element.page().keyboard.press(key);
}

describe.each(BROWSERS)('%s', (name) => {
  const open = useBrowser(name);

  test('a property is its attribute, also before the element is defined', async () => {
    const { page, element } = await open(`<tiletrio-game></tiletrio-game><script>
      Object.assign(document.querySelector('tiletrio-game'), { game: 'colour-sort', seed: 'a', moveLimit: 40 })</script>`);
    await expectShown(element, sessionAfter('colour-sort', { seed: 'a' }));
    await see(element).toHaveAttribute('move-limit', '40');
    await see(element.locator('.score')).toHaveText('Moves 0 of 40');

    const options = { seed: 'a', rows: 3, columns: 5, walls: 2, fours: 100 };
    await assign(element, { game: '2048', moveLimit: null, ...options });
    await expectShown(element, sessionAfter('2048', options));
    await element.evaluate((node) => node.setAttribute('seed', 'b'));
    expect(await element.evaluate((node) => node.seed)).toBe('b');
    await press(element, 'a', 's');
    expect(await stored(page)).toEqual({});
  });

  test('change follows a move, an undo, a redo and a new game, and nothing else', async () => {
    const { page, element } = await open(`<script>scores = [];
      addEventListener('change', ({ detail }) => scores.push(detail.state.score))</script>
      <tiletrio-game seed="a" position="4 4 ./. . ./. . ."></tiletrio-game>`);
    await press(element, 'w', 'a', 'u', 'r');
    await assign(element, { words: { undo: 'Oops' } });
    await see(button(element, 'undo')).toHaveText('Oops');
    await element.evaluate((node) => node.newGame());
    expect(await page.evaluate('scores')).toEqual([0, 8, 0, 8, 0]);
  });

  test('a saved game goes on after a reload, and each set of options keeps its own', async () => {
    const { page, element } = await open('<tiletrio-game save="k"></tiletrio-game>');
    await press(element, 'a', 's', 'd', 'w');
    const position = await positionOf(element);
    await assign(element, { game: 'solitaire' });
    await element.locator('[data-column="1"]').click();
    await page.reload();
    expect(await positionOf(element)).toBe(position);
    await see(button(element, 'undo')).toHaveAttribute('aria-disabled', 'false');

    await element.evaluate((node) => node.newGame());
    const dealt = await positionOf(element);
    await page.reload();
    expect(await positionOf(element)).toBe(dealt);
    expect(Object.keys(await stored(page)).sort()).toEqual(['k?game=2048', 'k?game=solitaire']);
  });

  test('past a million characters, the saves of one name that were played longest ago make room', async () => {
    const { page, element } = await open('<tiletrio-game seed="a" save="k"></tiletrio-game>');
    await press(element, 'a');
    await page.evaluate(() => {
      const saves = { 'k?game=2048&seed=b': 3, 'k?game=2048&seed=c': 1, 'k?game=solitaire': 2, 'kk?game=2048': 0 };
      for (const [key, saved] of Object.entries(saves))
        localStorage.setItem(key, JSON.stringify({ saved }).padEnd(4e5));
    });
    await assign(element, { seed: 'd' });
    await expectShown(element, sessionAfter('2048', { seed: 'd' }));
    expect(Object.keys(await stored(page)).sort()).toEqual([
      ...['a', 'b', 'd'].map((seed) => `k?game=2048&seed=${seed}`),
      'k?game=solitaire',
      'kk?game=2048',
    ]);
  });

  test('two tabs on one key play one game', async () => {
    const { page, element } = await open('<tiletrio-game seed="a" save="k"></tiletrio-game>');
    await press(element, 'a');
    const tab = await page.context().newPage();
    await tab.goto(page.url());
    await press(tab.locator('tiletrio-game'), 's');
    await expectShown(element, after('left', 'down'));
    await page.bringToFront();
    await press(element, 'd');
    await expectShown(tab.locator('tiletrio-game'), after('left', 'down', 'right'));
    expect(Object.keys(await stored(page))).toHaveLength(1);
  });

  test('a replay is played on from, with its own options', async () => {
    const begun = sessionAfter('solitaire', { seed: 'a', height: 6 }, [{ column: 0 }]);
    const { element } = await open(`<tiletrio-game resume='${JSON.stringify(begun.toReplay())}'></tiletrio-game>`);
    await press(element, '2');
    begun.play({ column: 1 });
    await expectShown(element, begun);
    const fresh = await element.evaluate((node) => (node.newGame(), node.session.toReplay()));
    expect(fresh).toMatchObject({ game: 'solitaire', options: { height: 6 }, moves: '' });
    expect(fresh.options.seed).not.toBe('a');
  });

  test('a value has its own label, picture and colours, and Colour Sort’s bases follow', async () => {
    const { element } = await open('<tiletrio-game seed="a" position="2 4 8/. . ./. . ."></tiletrio-game>');
    await press(element, 's');
    const tiles = { 2: { label: '<b>Seed', fill: '#102040', text: 'gold' }, 4: { picture: 'a "b".png' } };
    await assign(element, { tiles });
    const face = (piece) => element.locator(`[data-piece="${piece}"] .face`);
    await see(face('2:0:2')).toHaveText('<b>Seed');
    await see(face('2:0:2')).toHaveCSS('background-color', 'rgb(16, 32, 64)');
    await see(face('2:0:2')).toHaveCSS('color', 'rgb(255, 215, 0)');
    await see(face('4:1:2')).toHaveCSS('background-image', /"b\\"\.png|%22b%22\.png/);
    await see(face('4:1:2')).toHaveText('');
    await see(face('8:2:2')).toHaveText('8');

    await assign(element, { tiles: { 2: { fill: 'nvy' } } });
    await see(element.locator('[role="alert"]')).toContainText('"nvy" is not a colour');
    await assign(element, { tiles: null });
    await see(face('2:0:2')).toHaveText('2');

    await assign(element, { game: 'colour-sort', position: null, tiles: '{ "0": { "fill": "teal" } }' });
    const base = element.locator('.base').first();
    expect(await base.evaluate((node) => getComputedStyle(node).getPropertyValue('--fill'))).toBe('teal');
  });

  test('words are replaced, and equal ones given again disturb nothing', async () => {
    const words = { score: 'Points', board: { refusals: { noChange: 'Bloqué.' } }, game: { score: '{0} points.' } };
    const { element } = await open(
      `<tiletrio-game position="4 4 ./. . ./. . ." words='${JSON.stringify(words)}'></tiletrio-game>`,
    );
    await press(element, 'w');
    await see(button(element, 'message')).toHaveText('Bloqué.');
    await press(element, 'a');
    await see(element.locator('[aria-live]')).toContainText('8 points.');
    await see(button(element, 'score')).toHaveText('Points 8');

    const giveWords = () => element.evaluate((node) => void (node.words = { figure: (score) => `${score} €` }));
    await giveWords();
    await see(button(element, 'score')).toHaveText('Score 8 €');
    const frame = await button(element, 'frame').elementHandle();
    await giveWords();
    await press(element, 'u');
    expect(await frame.evaluate((node) => node.isConnected)).toBe(true);
  });

  test('keys are heard page-wide, but not in a field, for a hidden control, or once the element is gone', async () => {
    const { page, element } = await open(`<p><template shadowrootmode="open"><input id="field"></template></p>
      <tiletrio-game seed="a" keys="page" hide="undo score"></tiletrio-game>`);
    await button(element, 'new-game').waitFor();
    await see(element.locator('[part~="undo"], [data-score]')).toHaveCount(0);
    for (const key of 'au') await page.keyboard.press(key);
    await page.locator('#field').pressSequentially('sd');
    await expectShown(element, after('left'));

    const node = await element.elementHandle();
    await page.locator('#field').blur();
    for (const takeAway of [(game) => (game.hidden = true), (game) => ((game.hidden = false), game.remove())]) {
      await node.evaluate(takeAway);
      await page.keyboard.press('s');
    }
    expect(await node.evaluate((game) => game.session.cursor)).toBe(1);
  });

  test('an advisor adds a hint, which is dropped if it comes after a move', async () => {
    const { page, element } = await open('<tiletrio-game seed="a"></tiletrio-game>');
    await button(element, 'undo').waitFor();
    await see(button(element, 'hint')).toHaveCount(0);
    await element.evaluate((node) => {
      node.advisor = { rank: () => new Promise((resolve) => (window.answer = (move) => resolve([{ move }]))) };
    });
    await button(element, 'hint').click();
    await page.evaluate('answer("down")');
    await see(element.locator('.arrow.down')).not.toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
    await see(button(element, 'message')).toHaveText('Hint: slide down.');
    await press(element, 't', 'a');
    await page.evaluate('answer("up")');
    await see(element.locator('.arrow')).toHaveCount(0);

    const failure = await element.evaluate((node) => {
      node.advisor = { rank: () => Promise.reject(new Error('offline')) };
      return node.hint().catch(({ message }) => message);
    });
    expect(failure).toBe('offline');
    await see(button(element, 'message')).toHaveText('No hint could be found.');
  });

  test('moved into another document, it keeps its game, its styles and its keys', async () => {
    const { page, element } = await open(`<tiletrio-game seed="a" keys="page"></tiletrio-game>
      <iframe width="500" height="600" srcdoc="<p>Inside"></iframe>`);
    await press(element, 'a');
    const trayWidth = (game) => game.locator('.tray').evaluateAll(([tray]) => tray.offsetWidth);
    const width = await trayWidth(element);
    await element.evaluate((node) => frames[0].document.body.append(node));
    const inside = page.frameLocator('iframe');
    const moved = inside.locator('tiletrio-game');
    await inside.getByText('Inside').click();
    await page.keyboard.press('s');
    await expectShown(moved, after('left', 'down'));
    await page.evaluate(() => void (frames[0].document.querySelector('tiletrio-game').seed = 'b'));
    await expectShown(moved, sessionAfter('2048', { seed: 'b' }));
    expect(await trayWidth(moved)).toBe(width);
    await see(moved.locator('.tray')).not.toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
  });

  test('the Fibonacci example is drawn like 2048, played and saved', async () => {
    const { page, element } = await open('', '/fibonacci.html');
    await see(element.locator('.tray')).not.toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
    await press(element, ...'asds'.repeat(6).split(''));
    await see(element.locator('[data-piece]').filter({ hasText: /^(3|5|13)$/ })).not.toHaveCount(0);
    const position = await positionOf(element);
    await page.reload();
    expect(await positionOf(element)).toBe(position);
  });

  test('a game that is registered late replaces the complaint that there is none', async () => {
    const { page, element } = await open(
      '<tiletrio-game seed="a"></tiletrio-game><tiletrio-game game="mine" seed="a">',
    );
    const mine = page.locator('[game="mine"]');
    await see(mine.locator('[role="alert"]')).toContainText('there is no game "mine"');
    await element.locator('[data-board]').waitFor();
    await page.evaluate(`import(document.scripts[0].src).then(({ registerGame }) =>
      registerGame({ game: { ...document.querySelector('tiletrio-game').session.game, id: 'mine' }, like: '2048' }))`);
    await expectShown(mine, after());
  });
});
