import { describe, expect, test } from 'vitest';
import { startApp } from '../../test/app.ts';
import { KEY } from '../../test/client.ts';
import { postgres, sqlite, storeAt } from '../../test/databases.ts';
import { deviceAt } from '../../test/device.ts';
import { dailyReplay, played2048, playedOn, playedSolitaire, solvedDaily, wonReplay } from '../../test/replays.ts';

const OTHER_KEY = 'the key of somebody else';
const gameOn = (seed) => played2048({ seed }).replay;
const outcomeOf = ({ status, body }) => (body.error ? `${status} ${body.error.code}` : status);

for (const { kind, missing, emptyUrl } of [sqlite, postgres]) {
  describe.skipIf(missing)(`on ${kind}`, () => {
    async function start(url?) {
      const app = await startApp({ store: storeAt(url ?? (await emptyUrl())) });
      return { ...app, send: async (...sent) => outcomeOf(await app.submit(...sent)) };
    }

    test('a Classic seed is its first name’s, whose game can only go on', async () => {
      const { send } = await start();
      expect(await send('Ada', playedOn(2))).toBe(201);
      for (const copy of [playedOn(2), playedOn(3), playedOn(2, -1)]) {
        expect(await send('Bo', copy, OTHER_KEY)).toBe('409 deal-taken');
      }
      expect(await send('Ada', playedOn(3, -1))).toBe('409 attempt-used');
      expect(await send('Ada', wonReplay)).toBe('409 attempt-used');
      expect([await send('ADA', playedOn(4)), await send('Ada', playedOn(2))]).toEqual([201, 200]);
      expect(await send('Ada', playedOn(3))).toBe('409 attempt-used');
      // The refusals gave Bo no owner, and another game has seeds of its own.
      expect(await send('Bo', playedSolitaire({ seed: wonReplay.options.seed }).replay)).toBe(201);
    });

    test('every name has one turn at a daily', async () => {
      const { send } = await start();
      expect([await send('Ada', solvedDaily(1)), await send('Bo', solvedDaily(1))]).toEqual([201, 201]);
      expect([await send('Ada', solvedDaily()), await send('Ada', solvedDaily(1))]).toEqual(['409 attempt-used', 200]);
      expect(await send('Ada', dailyReplay)).toBe(201);
    });

    test('a removed game stays out under any name', async () => {
      const { send, store } = await start();
      for (const game of [wonReplay, dailyReplay, solvedDaily()]) await send('Rude', game);
      await store.remove({ nameKey: 'rude' });
      await store.release('rude');
      for (const game of [wonReplay, playedOn(1), dailyReplay, solvedDaily()]) {
        expect(await send('Rude', game)).toBe('409 attempt-used');
      }
      expect(await send('Bo', wonReplay)).toBe('409 deal-taken');
      for (const game of [dailyReplay, solvedDaily()]) expect(await send('Bo', game)).toBe('409 attempt-used');
      expect([await send('Bo', solvedDaily(1)), await send('Rude', gameOn('new'))]).toEqual([201, 201]);
    });

    test('a key owns its name on every board, and whatever looks like it', async () => {
      const { send, store } = await start();
      expect(await send('Ada', played2048({ seed: 'a' }, 3).replay, OTHER_KEY)).toBe('422 unfinished');
      expect(await send('Ada', gameOn('a'))).toBe(201);
      for (const name of ['ADA', 'Ada\u034f', 'Ada\u{e0020}', '\u0410da', '\u0410DA']) {
        for (const game of [gameOn('a'), solvedDaily()])
          expect(await send(name, game, OTHER_KEY)).toBe('403 name-taken');
      }
      expect(await send('ada', solvedDaily())).toBe(201);

      await store.release('ada');
      expect(await send('\u0410da', gameOn('b'), OTHER_KEY)).toBe('403 name-taken');
      await store.remove({ nameKey: 'ada' });
      expect([await send('\u0410da', gameOn('b'), OTHER_KEY), await send('Ada', gameOn('c'))]).toEqual([
        201,
        '403 name-taken',
      ]);
    });

    test('a score needs a key or a player’s cookie, and either serves a name that has had both', async () => {
      const { send, url } = await start();
      for (const key of [null, '', 'k'.repeat(15), 'k'.repeat(129), 1e20, [KEY]]) {
        expect(await send('Ada', gameOn('a'), key)).toBe('422 key-invalid');
      }
      expect([await send('A', gameOn('A'), '\0\n'.repeat(8)), await send('B', gameOn('B'), '🔑'.repeat(128))]).toEqual([
        201, 201,
      ]);

      const [ada, bo] = [deviceAt(url), deviceAt(url)];
      const from = async (device, seed, key?) =>
        outcomeOf(await device.post('scores', { name: 'Ada', replay: gameOn(seed), key }));
      expect(await from(ada, 'a')).toBe('422 key-invalid');
      for (const device of [ada, bo]) await device.post('backup', { isOn: true });
      expect(await from(ada, 'a')).toBe(201);
      expect([await from(bo, 'b'), await send('Ada', gameOn('b'))]).toEqual(['403 name-taken', '403 name-taken']);
      expect([await from(ada, 'b', KEY), await send('Ada', gameOn('c')), await from(ada, 'd')]).toEqual([
        201, 201, 201,
      ]);
    });

    test('of rivals for a seed, a look or a way to go on, through two servers at once, one wins', async () => {
      const url = await emptyUrl();
      const apps = [await start(url), await start(url)];
      await apps[0].send('Ada', wonReplay);
      const race = async (rivals) => {
        const outcomes = await Promise.all(rivals.map((sent, index) => apps[index % 2].send(...sent)));
        return outcomes.filter((outcome) => outcome === 201).length;
      };
      const games = [gameOn('a'), playedSolitaire({ seed: 'a' }).replay, dailyReplay, solvedDaily()];
      const winners = await Promise.all([
        race(['B', 'C', 'D', 'E'].map((name) => [name, gameOn('shared')])),
        race(['Coco', 'C\u043eco', 'Coc\u043e', '\u0421oco'].map((name, index) => [name, games[index]])),
        race([playedOn(2), playedOn(2, -1), playedOn(2), playedOn(2, -1)].map((game) => ['Ada', game])),
      ]);
      expect(winners).toEqual([1, 1, 1]);
    });
  });
}
