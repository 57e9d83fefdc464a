import { readFileSync } from 'node:fs';
import { findProgram } from '@tiletrio/server/test/programs.ts';
import { PROXY_NAMES, startProxy } from '@tiletrio/server/test/proxies.ts';
import { accept, DATABASES, expectBackup, factsOf, offerLink, startHost, test, visit } from './support/devices.ts';
import { expect, FAILED_REQUEST } from './support/fixtures.ts';
import { deal, randomMoves, sessionOf } from './support/games.ts';
import { fixture } from './support/stored.ts';

const ONCE = { tag: '@once' };
let running = [];
const stoppedLater = (started) => running.push(started) && started;
test.afterEach(async () => {
  for (const { stop } of running) await stop();
  running = [];
});

/** Gives a device finished games, all of one deal. */
async function importGames(app, name, count, { options = { size: 3 }, length = Infinity } = {}) {
  const session = sessionOf(deal('2048', options));
  for (const move of randomMoves(session, length)) session.play(move);
  const { score, moveCount: moves, won } = session.state;
  const game = { game: '2048', mode: 'link', origin: 'practice', assisted: false, autoPlayed: false, elapsed: 1000 };
  const result = {
    ...game,
    options: session.options,
    score,
    moves,
    won,
    finishedAt: 1.7e12,
    replay: session.toReplay(),
  };
  const results = Array.from({ length: count }, (_, index) => ({ ...result, id: `${name}${index}` }));
  await app.open('#/data');
  await app.upload(
    JSON.stringify({
      format: 1,
      kind: 'tiletrio-data',
      saves: [],
      results,
      bests: {},
      settings: {},
      name: '',
      signatures: [],
    }),
  );
  await expect(app.page.locator('[data-import]')).toHaveAttribute('data-import', 'done');
  await app.closeDialog();
}

const countGames = (facts) => facts.filter(({ kind }) => kind === 'game').length;

/** What the server has, as an erased browser gets it. */
async function factsOnServer(newDevice, app) {
  const erased = await newDevice({ erased: app });
  await visit(erased);
  return factsOf(erased);
}

for (const [kind, isInstalled] of Object.entries(DATABASES)) {
  test.describe(`on ${kind}`, () => {
    test.skip(!isInstalled, `${kind} is not installed.`);

    test('a server killed in mid-sync loses nothing', ONCE, async ({ newDevice, errors }) => {
      errors.allow(FAILED_REQUEST);
      const host = stoppedLater(await startHost(kind));
      const phone = await newDevice({ site: host.site });
      let uploads = 0;
      await phone.page.route('**/api/sync', async (route) => {
        const upload = route.request().postDataJSON().records?.length ? ++uploads : 0;
        if (upload !== 1 && upload !== 3) return route.continue();
        // Once after the commit, with the answer lost, and once while the request is under way.
        const answered = route.fetch().catch(() => {});
        await (upload === 1 ? answered : new Promise((resolve) => setTimeout(resolve, 40)));
        await host.kill();
        await host.start();
        await route.abort();
      });
      await importGames(phone, 'many', 1200);
      await expectBackup(phone, 'saved');
      const facts = await factsOf(phone);
      expect([uploads >= 3, countGames(facts)]).toEqual([true, 1200]);
      expect(await factsOnServer(newDevice, phone)).toEqual(facts);
    });

    test('devices fill up a server that was restored from an older backup', ONCE, async ({ newDevice, errors }) => {
      errors.allow(FAILED_REQUEST);
      const host = stoppedLater(await startHost(kind));
      const [phone, laptop] = [await newDevice(host), await newDevice(host)];
      await importGames(phone, 'old', 3);
      await expectBackup(phone, 'saved');
      await host.backUp();
      await accept(laptop, await offerLink(phone));
      await phone.page.goto('about:blank');
      await importGames(laptop, 'laptop', 4);
      await expectBackup(laptop, 'saved');
      await laptop.page.goto('about:blank');

      await host.restore();
      await importGames(phone, 'phone', 20);
      for (const app of [phone, laptop, phone]) await visit(app);
      const facts = await factsOf(phone);
      expect(countGames(facts)).toBe(27);
      expect(await factsOnServer(newDevice, laptop)).toEqual(facts);
    });
  });
}

for (const name of PROXY_NAMES) {
  test(`behind ${name} at a path, a long game is backed up and comes back`, ONCE, async ({ newDevice }) => {
    const program = findProgram(name);
    test.skip(!program, `${name} is not installed.`);
    const host = stoppedLater(await startHost('SQLite', { TRUSTED_PROXIES: '1' }));
    const { base } = stoppedLater(await startProxy(name, program, host.site));
    await expect(() => fetch(base)).toPass();
    const phone = await newDevice({ site: `${base}/` });
    await importGames(phone, 'long', 1, { options: { size: 8, target: 2 ** 20 }, length: 40_000 });
    expect(await offerLink(phone)).toContain(`${base}/`);
    expect(await phone.page.context().cookies()).toMatchObject([{ path: '/games/api', httpOnly: true }]);
    const facts = await factsOf(phone);
    expect(facts.find(({ kind }) => kind === 'game').log.length).toBeGreaterThan(60_000);
    expect(await factsOnServer(newDevice, phone)).toEqual(facts);
  });
}

test(
  'a full server, or one with backup switched off, says so and loses nothing',
  ONCE,
  async ({ newDevice, errors }) => {
    errors.allow(FAILED_REQUEST);
    for (const [BACKUP_MB, state, words] of [
      ['1', 'waiting', 'The server is full.'],
      ['0', 'off', 'switched backup off'],
    ]) {
      const phone = await newDevice(stoppedLater(await startHost('SQLite', { BACKUP_MB })));
      await importGames(phone, 'many', 1200);
      await expectBackup(phone, state);
      await expect(phone.dialog).toContainText(words);
      expect(countGames(await factsOf(phone))).toBe(1200);
    }
  },
);

test(
  'a browser with only its cookie gets everything back from a database of 0.3.0',
  ONCE,
  async ({ newDevice, errors }) => {
    // That database has another club than this player's.
    errors.allow(/403.*clubs\/visit/);
    const frozen = (file) => new URL(`../../../apps/server/fixtures/${file}`, import.meta.url);
    const [name, value] = JSON.parse(readFileSync(frozen('0.3.0-players.json'), 'utf8')).cookie.split('=');
    const host = stoppedLater(await startHost('SQLite'));
    await host.restore(frozen('0.3.0.db'));
    const app = await newDevice({ site: host.site });
    const domain = new URL(host.site).hostname;
    await app.page.context().addCookies([{ name, value, domain, path: '/api' }]);
    await visit(app);
    const { facts } = JSON.parse(fixture('export.json', '0.3.0'));
    expect(new Set(await factsOf(app))).toEqual(new Set(facts));
  },
);
