import { describe, expect, test } from 'vitest';
import { startApp } from '../../test/app.ts';
import { postgres, sqlite, storeAt } from '../../test/databases.ts';
import { DAILY_DATE as TODAY, dailyReplay, played2048 } from '../../test/replays.ts';
import { deleteIdleClubs } from '../clubs/membership.ts';

const DAY = 86_400_000;
const secret = (word) => word.padEnd(32, '-');
const INVITE = secret('invitation');
const solved = (hearts) => ({ isSolved: true, hearts, seconds: 90 });
const refusal = ({ status, body }) => [status, body.error?.code];

for (const database of [sqlite, postgres]) {
  describe.skipIf(database.missing)(`on ${database.kind}`, () => {
    /** A club of Ada and Bo. `ask` calls a route with a player's key and nickname. */
    async function start() {
      const app = await startApp({ store: storeAt(await database.emptyUrl()) });
      const ask = (who, route, more) => {
        const body = JSON.stringify({ key: secret(who), nickname: who, invite: INVITE, days: {}, ...more });
        return app.call(`clubs/${route}`, { method: 'POST', body });
      };
      const seenBy = async (who, days = {}) => (await ask(who, 'visit', { days })).body.members;
      const rows = () =>
        app.store.read(async (db) => [
          ...(await db.selectFrom('clubs').selectAll().execute()),
          ...(await db.selectFrom('members').selectAll().execute()),
        ]);
      await ask('Ada', 'found', { name: "<b>'; drop--" });
      await ask('Bo', 'join');
      return { ...app, ask, seenBy, rows };
    }

    test('only members see a club, and the database holds none of its secrets', async () => {
      const { ask, rows } = await start();
      expect((await ask('Cy', 'invitation')).body).toEqual({ id: expect.any(String), name: "<b>'; drop--" });
      for (const route of ['visit', 'best', 'leave', 'replace'])
        expect(refusal(await ask('Cy', route, { replay: {} }))).toEqual([403, 'not-member']);
      expect(refusal(await ask('Cy', 'found', { name: 'Mine' }))).toEqual([409, 'already-used']);
      expect((await ask('Ada', 'found', { name: 'Again' })).status).toBe(200);
      expect((await ask('Bo', 'join')).status).toBe(200);
      expect(await rows()).toHaveLength(3);
      expect(JSON.stringify(await rows())).not.toMatch(/invitation|Ada-|Bo-/);
    });

    test('a day is hidden until one has played it or it is over everywhere, and its first result stands', async () => {
      const { seenBy, clock } = await start();
      await seenBy('Ada', {
        [TODAY]: solved(3),
        '2026-03-09': solved(4),
        '2026-03-13': solved(5),
        '2026-03-01': solved(5),
      });
      expect((await seenBy('Bo'))[0].days).toEqual({ '2026-03-09': solved(4), [TODAY]: null });
      clock.now -= 1;
      expect((await seenBy('Bo'))[0].days).toEqual({ '2026-03-09': null, [TODAY]: null });
      await seenBy('Ada', { [TODAY]: solved(5) });
      expect((await seenBy('Bo', { [TODAY]: solved(1) })).map(({ days }) => days[TODAY])).toEqual([
        solved(3),
        solved(1),
      ]);
    });

    test('a best game is played through, only rises, and stays off the public board', async () => {
      const { ask, seenBy, call } = await start();
      const [low, high] = ['a', 'b'].map((seed) => played2048({ seed })).toSorted((a, b) => a.score - b.score);
      for (const { replay } of [high, low]) await ask('Bo', 'best', { replay, score: 1e6 });
      expect(refusal(await ask('Bo', 'best', { replay: dailyReplay }))).toEqual([422, 'no-board']);
      expect(refusal(await ask('Bo', 'best', played2048({ seed: 'a' }, 5)))).toEqual([422, 'unfinished']);
      expect((await seenBy('Ada')).map(({ bests }) => bests)).toEqual([{}, { 2048: high.score }]);
      expect((await call('boards/2048-classic')).body.total).toBe(0);
    });

    test('the founder removes a member and replaces the link, and their rights pass on', async () => {
      const { ask, seenBy, rows } = await start();
      await ask('Cy', 'join');
      const change = { invite: secret('new'), remove: (await seenBy('Ada'))[1].id };
      expect(refusal(await ask('Cy', 'replace', change))).toEqual([403, 'not-founder']);
      await ask('Ada', 'replace', change);
      expect(refusal(await ask('Bo', 'visit'))).toEqual([403, 'not-member']);
      expect(refusal(await ask('Bo', 'join'))).toEqual([404, 'unknown-invite']);
      await ask('Ada', 'leave');
      expect((await ask('Cy', 'visit')).body).toMatchObject({ isInviteCurrent: false, members: [{ name: 'Cy' }] });
      expect((await ask('Cy', 'replace', { invite: secret('newer') })).status).toBe(200);
      await ask('Cy', 'leave');
      expect(await rows()).toEqual([]);
    });

    test('names, sizes and rates are limited, also for requests that come at once', async () => {
      const { ask } = await start();
      expect(refusal(await ask('Cy', 'join', { nickname: 'АDA' }))).toEqual([403, 'name-taken']);
      expect(refusal(await ask('Cy', 'join', { nickname: 'a\0' }))).toEqual([422, 'name-invalid']);
      expect(refusal(await ask('Cy', 'join', { nickname: 'a'.repeat(5000) }))).toEqual([413, 'too-large']);
      expect(refusal(await ask('Bo', 'visit', { days: { [TODAY]: solved(6) } }))).toEqual([400, 'bad-request']);
      const answers = await Promise.all(Array.from({ length: 60 }, (_, index) => ask(`P${index}`, 'join')));
      const count = (status) => answers.filter((answer) => answer.status === status).length;
      expect([200, 409, 429].map(count)).toEqual([48, 7, 5]);
    });

    test('a nickname in another encoding is refused, and not stored garbled', async () => {
      const { call } = await start();
      const body = Buffer.from(JSON.stringify({ key: secret('Zoe'), nickname: 'Zoë', invite: INVITE }), 'latin1');
      expect(refusal(await call('clubs/join', { method: 'POST', body }))).toEqual([400, 'bad-request']);
    });

    test('a club that nobody visits expires, and one that nobody joined does so sooner', async () => {
      const { ask, store, clock, rows } = await start();
      await ask('Cy', 'found', { name: 'Alone', invite: secret('other') });
      async function leftAfter(days) {
        clock.now += days * DAY;
        await store.writeAlone((db) => deleteIdleClubs(db, clock.now));
        return (await rows()).length;
      }
      expect([await leftAfter(30), await leftAfter(1)]).toEqual([5, 3]);
      await ask('Bo', 'visit');
      expect([await leftAfter(400), await leftAfter(1)]).toEqual([3, 0]);
    });
  });
}
