import { spawnSync } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { startApp } from '../../test/app.ts';
import { postgres, scratchFolder, sqlite, storeAt } from '../../test/databases.ts';
import { deviceAt } from '../../test/device.ts';
import { runSql } from '../../test/postgres.ts';
import { played2048, playedOn, solvedDaily, wonReplay } from '../../test/replays.ts';
import { readDatabaseLocation } from '../settings.ts';
import { verifySubmission } from '../submissions/verify.ts';
import { connect } from './database.ts';

const KEY = 'the key of the fixture';
const fixture = (name) => new URL(`../../fixtures/${name}`, import.meta.url);
const boardsOf = (version) => JSON.parse(readFileSync(fixture(`${version}-boards.json`), 'utf8'));
const players = JSON.parse(readFileSync(fixture('0.3.0-players.json'), 'utf8'));

function copyFile(version) {
  const path = join(scratchFolder(), 'scores.db');
  copyFileSync(fixture(`${version}.db`), path);
  return `file:${path}`;
}

async function restoreDump(version) {
  const url = await postgres.emptyDatabaseUrl();
  await runSql(url, readFileSync(fixture(`${version}.sql`), 'utf8'));
  return url;
}

for (const { kind, missing, emptyUrl, restore } of [
  { ...sqlite, restore: copyFile },
  { ...postgres, restore: restoreDump },
]) {
  describe.skipIf(missing)(`a ${kind} database`, () => {
    const open = async (version) => startApp({ store: storeAt(await restore(version)) });

    test.for([
      ['0.1.0', 20, 5],
      ['0.2.0', 14, 8],
      ['0.3.0', 15, 7],
    ])('of version %s opens with every board, and every game is the same game', async ([version, games, boards]) => {
      const app = await open(version);
      const scores = await app.store.list({});
      expect(scores).toHaveLength(games);
      const rebuilt = await startApp({ store: storeAt(await emptyUrl()) });
      for (const { id, board, name, score, date } of scores.toReversed()) {
        const { replay } = await app.store.replay(id);
        app.clock.now = Date.parse(date);
        expect(await app.submit(name, replay, KEY)).toMatchObject({ status: 200, body: { id, board, score } });
        // Each gets a deal of its own, since names have shared seeds.
        const verdict = verifySubmission(Buffer.from(JSON.stringify({ name, replay, key: KEY })), app.clock.now);
        await rebuilt.store.add({ ...verdict.score, deal: id });
      }

      const pages = Object.entries(boardsOf(version));
      expect(pages).toHaveLength(boards);
      for (const [board, page] of pages) expect((await app.call(`boards/${board}`)).body).toMatchObject(page);

      // What the migration derived is what the same games give when they arrive one by one.
      for (const { id, board, date } of scores) {
        const week = board.endsWith('classic') ? [`${board}-week-${date.slice(0, 10)}`] : [];
        for (const among of ['', board, ...week]) {
          const path = `scores/${id}/standing?board=${among}`;
          const { status, body } = await app.call(path);
          expect([status, body]).toEqual([200, (await rebuilt.call(path)).body]);
        }
      }
    });

    test('of version 0.1.0 can be added to and removed from, and its names go to their next key', async () => {
      const app = await open('0.1.0');
      const status = async (...sent) => (await app.submit(...sent)).status;
      expect([await status('Newcomer', playedOn(1)), await status('Straße', playedOn(1), KEY)]).toEqual([409, 201]);
      expect(await status('Straße', played2048({ seed: 'other' }).replay)).toBe(403);
      expect(await status('Plаyer 1', played2048({ seed: 'other' }).replay)).toBe(403);

      const { entries, total } = boardsOf('0.1.0')['2048-classic'];
      expect((await app.call('boards/2048-classic')).body.entries[0].tile).toBe(2048);
      await app.store.remove({ ids: [entries[0].id, (await app.store.list({}, 1))[0].id] });
      const page = (await app.call('boards/2048-classic?name=strasse')).body;
      expect([page.total, page.own.score]).toEqual([total, 1596]);
    });

    test('of version 0.2.0 keeps the owners of its names', async () => {
      const app = await open('0.2.0');
      const status = async (name, key) => (await app.submit(name, played2048({ seed: name }).replay, key)).status;
      expect([await status('Ada'), await status('Ada', KEY), await status('Straße')]).toEqual([403, 201, 201]);
    });

    test('of version 0.2.0 keeps names that look alike or share a seed, and gives an open name to its first key', async () => {
      const url = await restore('0.2.0');
      const twin = 'Аda';
      const { db } = await connect(readDatabaseLocation({ DATABASE_URL: url }));
      for (const [id, name, key, replay] of [
        ['a', 'Ada', KEY, wonReplay],
        ['b', twin, 'the key of the twin', wonReplay],
        ['c', 'Straße', 'the first key of the street', played2048({ seed: 'c' }).replay],
        ['d', 'Straße', KEY, played2048({ seed: 'd' }).replay],
      ]) {
        const { score } = verifySubmission(Buffer.from(JSON.stringify({ name, replay, key })), 0);
        await sql`insert into scores (id, board, name_key, sort_key, name, score, date, replay, key_hash) values (${sql.join(
          [id, score.board, score.nameKey, score.sortKey, name, score.score, score.date, score.replay, score.keyHash],
        )})`.execute(db);
      }
      await db.destroy();

      const app = await startApp({ store: storeAt(url) });
      const status = async (...sent) => (await app.submit(...sent)).status;
      expect(await app.store.list({})).toHaveLength(18);
      expect([await status('Ada', playedOn(1), KEY), await status(twin, playedOn(2), 'the key of the twin')]).toEqual([
        201, 201,
      ]);
      const { replay } = played2048({ seed: 'next' });
      expect([await status('Adа', replay), await status('Straße', replay, KEY)]).toEqual([403, 403]);
      expect(await status('Straße', replay, 'the first key of the street')).toBe(201);
    });

    test('of version 0.3.0 keeps its owners, looks, attempts and removals', async () => {
      const app = await open('0.3.0');
      const outcome = ({ status, body }) => body.error?.code ?? status;
      const send = async (...sent) => outcome(await app.submit(...sent));
      const { replay } = played2048({ seed: 'next' });
      expect([await send('Ada', replay), await send('AIice', replay)]).toEqual(['name-taken', 'name-taken']);
      expect([await send('Bo', playedOn(2)), await send('Ada', playedOn(2, -1), KEY)]).toEqual([
        'deal-taken',
        'attempt-used',
      ]);
      expect([await send('Bo', solvedDaily(2)), await send('Rude', solvedDaily(), KEY)]).toEqual([
        'attempt-used',
        'attempt-used',
      ]);
      const device = Object.assign(deviceAt(app.url), { cookie: players.cookie });
      expect(outcome(await device.post('scores', { name: 'Ada', replay: playedOn(2) }))).toBe(201);
      expect(await send('Straße', replay)).toBe(201);
    });

    test('of version 0.3.0 keeps a browser’s backup, and every way in and out of it', async () => {
      const { url } = await open('0.3.0');
      const { second, cursor, removed, erased, recovery, code } = players.devices[kind];
      const deviceWith = (cookie) => Object.assign(deviceAt(url), { cookie });
      const bodies = Object.values(players.records);
      expect(await deviceWith(players.cookie).sync()).toEqual(bodies);
      for (const cookie of [removed, erased]) await expect(deviceWith(cookie).sync()).rejects.toThrow('removed');

      // A device that had read everything has no news, and its copy of a fact takes the stored one's place.
      const [first] = Object.keys(players.records);
      expect(await Object.assign(deviceWith(second), { cursor }).sync({ [first]: 'changed' })).toEqual([]);
      for (const way of [recovery, code]) {
        const device = deviceAt(url);
        await device.post('join', { code: way });
        expect(await device.sync()).toEqual([...bodies.slice(1), 'changed']);
      }
    });

    test('of version 0.3.0 keeps a club, its results and its invitation', async () => {
      const app = await open('0.3.0');
      const { key, removedKey, invite, view } = players.club;
      const ask = (route, more) =>
        app.call(`clubs/${route}`, { method: 'POST', body: JSON.stringify({ invite, days: {}, ...more }) });
      expect((await ask('visit', { key })).body).toEqual(view);
      expect((await ask('visit', { key: removedKey })).status).toBe(403);
      expect((await ask('join', { key: 'n'.repeat(32), nickname: 'Bo' })).body.name).toBe('Tuesday Tiles');
    });
  });
}

describe('a released SQLite file whose server was killed', () => {
  /** Its log holds a commit that the file lacks. */
  function leftWithLog() {
    const path = copyFile('0.2.0').slice('file:'.length);
    const script = `const file = new (require('libsql'))(process.argv[1]);
      file.exec("pragma journal_mode = wal; vacuum into '" + process.argv[1] + ".backup'; update scores set name = 'Logged'");
      process.kill(process.pid, 'SIGKILL');`;
    spawnSync(process.execPath, ['-e', script, path], { cwd: import.meta.dirname });
    expect(statSync(`${path}-wal`).size).toBeGreaterThan(0);
    return path;
  }
  const countLogged = async (path) =>
    (await storeAt(`file:${path}`).list({})).filter(({ name }) => name === 'Logged').length;

  test('opens with the commits in its log, and then needs no log', async () => {
    const path = leftWithLog();
    expect(await countLogged(path)).toBe(14);
    expect(readdirSync(dirname(path))).toEqual(['scores.db', 'scores.db.backup']);
  });

  test('can be replaced by a backup, which the log does not change', async () => {
    const path = leftWithLog();
    copyFileSync(`${path}.backup`, path);
    expect(await countLogged(path)).toBe(0);
  });
});
