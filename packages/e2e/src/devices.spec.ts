import jsQR from 'jsqr';
import { expectPieces } from './support/board.ts';
import { accept, expectBackup, factsOf, offerLink, test, visit } from './support/devices.ts';
import { expect, FAILED_REQUEST } from './support/fixtures.ts';
import { deal, linkTo, randomMoves, sessionOf } from './support/games.ts';
import { startStaticHost } from './support/static-host.ts';

const gamesOf = async (app) => (await factsOf(app)).filter(({ kind }) => kind === 'game');

async function playSome(app, seed, count = 5) {
  const session = await app.openDeal(deal('2048', { seed }));
  await app.play(session, randomMoves(session, count));
  return session;
}

function requestsOf({ page }) {
  const bodies = [];
  page.on('request', (request) => request.url().includes('/api/') && bodies.push(request.postDataJSON()));
  return bodies;
}

test('backup starts by itself, and an erased browser gets its game back', { tag: '@main' }, async ({ newDevice }) => {
  const phone = await newDevice();
  await phone.open('#/devices');
  await expect(phone.dialog).toContainText('Backup starts with your first move.');
  expect(await phone.page.context().cookies()).toEqual([]);

  const session = await phone.openMode('2048/classic');
  await phone.play(session, randomMoves(session, 12));
  await expect(phone.notices).toContainText('backed up');
  await visit(phone);
  const [before] = await gamesOf(phone);

  const later = await newDevice({ erased: phone });
  await later.open('#/2048/classic');
  await expectPieces(later.page, session);
  await expect(later.notices).toContainText('Your games are back');
  expect(await gamesOf(later)).toMatchObject([{ id: before.id, log: before.log }]);
});

test(
  'a second device joins by the QR code, once, and both keep what they had',
  { tag: '@main' },
  async ({ newDevice, errors, browserName }) => {
    const [phone, laptop, stranger] = [await newDevice(), await newDevice(), await newDevice()];
    const session = await playSome(phone, 'phone');
    await playSome(laptop, 'laptop');
    await expectBackup(laptop, 'saved');
    const link = await offerLink(phone);

    // There Playwright adds a style of its own for a screenshot, which the page's policy blocks.
    if (browserName === 'firefox') errors.allow(/style-src-elem/);
    const picture = (await phone.page.locator('.qr').screenshot()).toString('base64');
    const { data, width, height } = await phone.page.evaluate(async (text) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
      canvas.drawImage(image, 0, 0);
      return {
        width: image.width,
        height: image.height,
        data: canvas.getImageData(0, 0, image.width, image.height).data,
      };
    }, picture);
    expect(jsQR(data, width, height).data).toBe(link);

    await accept(laptop, link);
    expect(laptop.page.url()).not.toContain('code');
    await expect(phone.dialog).toContainText('Your other device has joined.');
    await laptop.open(linkTo(deal('2048', { seed: 'phone' })));
    await expectPieces(laptop.page, session);
    await visit(laptop);
    await visit(phone);
    expect(await gamesOf(phone)).toHaveLength(2);
    expect(await factsOf(laptop)).toEqual(await factsOf(phone));

    errors.allow(FAILED_REQUEST);
    await stranger.open(new URL(link).hash);
    await stranger.page.locator('[data-pair-accept]').click();
    await expect(stranger.dialog).toContainText('wrong, used or too old');
  },
);

test(
  'a game left on the phone goes on at the laptop, and no move sends a request',
  { tag: '@once' },
  async ({ newDevice }) => {
    const [phone, laptop] = [await newDevice(), await newDevice()];
    const session = await phone.openMode('2048/classic');
    await phone.play(session, randomMoves(session, 3));
    await accept(laptop, await offerLink(phone));
    await laptop.open('#/2048/classic');
    await expectPieces(laptop.page, session);

    await phone.closeDialog();
    // With every timer stopped, the moves reach no database, and only leaving the page can send them.
    await phone.page.evaluate(() => {
      for (let id = setTimeout(() => {}); id > 0; id--) clearTimeout(id);
      window.setTimeout = () => 0;
    });
    const requests = requestsOf(phone);
    await phone.play(session, randomMoves(session, 30));
    // A round may have been under way.
    expect(requests.length).toBeLessThan(3);
    await phone.page.goto('about:blank');
    await expect(async () => expectPieces(laptop.page, session)).toPass({ timeout: 60_000 });
  },
);

test(
  'a game played on in both places becomes two, and a deletion spreads',
  { tag: '@once' },
  async ({ newDevice, errors }) => {
    errors.allow(FAILED_REQUEST);
    const [phone, laptop] = [await newDevice(), await newDevice()];
    const both = deal('2048', { seed: 'both' });
    const start = randomMoves(sessionOf(both), 5);
    await playSome(phone, 'both');
    await accept(laptop, await offerLink(phone));

    const positions = [];
    for (const [index, app] of [phone, laptop].entries()) {
      const session = sessionOf(both);
      await app.open(linkTo(both));
      await app.follow(session, start);
      await app.page.route('**/api/**', (route) => route.abort());
      await app.play(session, [session.game.legalMoves(session.state)[index]]);
      await app.play(session, randomMoves(session, 4));
      await expectBackup(app, 'waiting');
      await expect(app.dialog).toContainText('out of reach');
      positions.push(session.game.formatPosition(session.state));
    }
    for (const app of [phone, laptop]) await app.page.unrouteAll();
    for (const app of [phone, laptop, phone]) await visit(app);
    expect((await gamesOf(phone)).map(({ position }) => positions.indexOf(position)).toSorted((a, b) => a - b)).toEqual(
      [0, 1],
    );
    expect(await factsOf(laptop)).toEqual(await factsOf(phone));

    await laptop.open('#/games');
    await laptop.dialog
      .getByRole('button', { name: /^Delete/ })
      .first()
      .click();
    await laptop.closeDialog();
    for (const app of [laptop, phone]) await visit(app);
    expect(await gamesOf(phone)).toHaveLength(1);

    const requests = requestsOf(phone);
    await visit(phone);
    expect(requests.flatMap((body) => body.records ?? [])).toEqual([]);
  },
);

test('a typed code brings the player’s name, and a removed device gets no more', async ({ newDevice }) => {
  const [phone, laptop] = [
    await newDevice(),
    await newDevice({ userAgent: 'Mozilla/5.0 (Windows NT 10.0) Firefox/140' }),
  ];
  const name = `Ada ${phone.name}`;
  await phone.finish(await phone.openMode('solitaire/classic'), 'lost');
  await phone.page.getByLabel('Your name').fill(name);
  await phone.press('Submit');
  await expect(phone.sheet.locator('.place')).toBeVisible();
  await offerLink(phone);

  await laptop.open('#/devices');
  await laptop.page
    .getByLabel('Code from another device')
    .fill((await phone.page.locator('.code').innerText()).toLowerCase());
  await laptop.press('Join');
  await laptop.page.locator('[data-pair-accept]').click();
  await expectBackup(laptop, 'saved');
  await laptop.open('#/solitaire/classic');
  await laptop.press('New game', laptop.sheet);
  await laptop.finish(await laptop.dealt('solitaire/classic'), 'lost');
  await expect(laptop.sheet.locator('.place')).toBeVisible();

  await phone.press('Remove', phone.dialog.locator('li', { hasText: 'Windows · Firefox' }));
  await phone.press('Remove');
  await expect(phone.dialog).toContainText('The device was removed.');
  await laptop.open();
  await expect(laptop.notices).toContainText('Backup has stopped');
  await expectBackup(laptop, 'off');
  expect(await gamesOf(laptop)).toHaveLength(2);
});

test('a recovery link works with no cookie, off stays off, and a deleted copy is gone', async ({
  newDevice,
  errors,
}) => {
  const phone = await newDevice();
  await playSome(phone, 'recovery');
  await expectBackup(phone, 'saved');
  await phone.press(/^Save a recovery link/);
  const [link] = /http\S+/.exec(await phone.download('Save as a file'));

  const next = await newDevice();
  await accept(next, link);
  await Promise.all([next.page.waitForResponse('**/api/backup'), next.dialog.getByRole('switch').click()]);
  await expectBackup(next, 'off');
  const requests = requestsOf(next);
  await playSome(next, 'private');
  expect(await gamesOf(next)).toHaveLength(2);
  expect(requests).toEqual([]);

  const erased = await newDevice({ erased: next });
  await erased.open('#/devices');
  await expectBackup(erased, 'off');
  await erased.dialog.getByRole('switch').click();
  await expectBackup(erased, 'saved');
  await erased.press('Delete the server’s copy');
  await erased.press('Delete');
  await expectBackup(erased, 'off');
  expect(await gamesOf(erased)).toHaveLength(1);
  await phone.open('#/devices');
  await expectBackup(phone, 'off');

  errors.allow(FAILED_REQUEST);
  await phone.open(new URL(link).hash);
  await phone.page.locator('[data-pair-accept]').click();
  await expect(phone.dialog).toContainText('wrong, used or too old');
});

test(
  'a page on another port of the host cannot act with the cookie',
  { tag: '@once' },
  async ({ newDevice, errors }) => {
    errors.allow(/CORS policy|Failed to load resource/);
    const [phone, other] = [await newDevice(), await startStaticHost()];
    await playSome(phone, 'origins');
    await expectBackup(phone, 'saved');
    await phone.page.goto(`${other.url}host.json`);
    await phone.page.evaluate(async (url) => {
      const sent = {
        method: 'POST',
        credentials: 'include',
        body: '{}',
        headers: { 'content-type': 'application/json' },
      };
      await Promise.allSettled([fetch(url, sent), fetch(url, { ...sent, mode: 'no-cors' })]);
    }, `${phone.site}api/erase`);
    await other.stop();
    await visit(phone);
  },
);

test(
  'Safari’s players are told once what to do on a static host, and not where there is backup',
  { tag: '@once' },
  async ({ newDevice }) => {
    const host = await startStaticHost();
    const [alone, served] = [await newDevice({ site: host.url }), await newDevice()];
    const requests = requestsOf(alone);
    for (const app of [alone, served]) {
      await app.page.addInitScript(() => Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' }));
      await playSome(app, 'safari');
    }
    await expect(alone.notices).toContainText('Home Screen');
    await alone.open('#/devices');
    await expectBackup(alone, 'off');
    await expect(alone.dialog).toContainText('This site has no server.');
    await expect(alone.dialog).not.toContainText('Home Screen');
    expect(requests).toEqual([]);
    await host.stop();

    await expectBackup(served, 'saved');
    await served.open('#/data');
    await expect(served.dialog.locator('.safety')).toContainText('backup brings');
    await expect(served.page.locator('body')).not.toContainText('Home Screen');
  },
);
