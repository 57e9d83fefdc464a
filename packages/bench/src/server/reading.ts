import { CompiledQuery } from 'kysely';
import { median } from '../lib/stats.ts';
import { call, connectTo, millisecondsFor, withServers, type Database } from './rig.ts';

const BOARD = '2048-classic';
const READS = 1000;
const WARM_UP_READS = 500;

/** Puts `count` names on one board, with scores spread up to 100,000. Row by row this would take many minutes. */
async function fill(url: string, count: number): Promise<void> {
  const db = await connectTo(url);
  const run = (text: string) => db.executeQuery(CompiledQuery.raw(text));
  for (const [trigger, table] of [
    ['score_added', 'scores'],
    ['standing_added', 'standings'],
  ]) {
    await run(url.startsWith('file:') ? `drop trigger ${trigger}` : `drop trigger ${trigger} on ${table}`);
  }

  const score = '4 * (n % 25000 * 7919 % 25000)';
  const step = Math.min(count, 20_000);
  for (let first = 0; first < count; first += step) {
    await run(`insert into scores (id, board, name_key, sort_key, name, score, date, replay)
      with recursive numbers (n) as (select ${first} union all select n + 1 from numbers where n + 1 < ${first + step})
      select 'id' || n, '${BOARD}', 'player ' || n, -${score}, 'Player ' || n, ${score}, '2027-01-01T00:00:00.000Z', '{}'
      from numbers`);
    await run(`insert into standings select name_key, board, sort_key, arrival from scores where arrival > ${first}`);
  }
  for (const shift of [14, 7, 0]) {
    await run(
      `insert into tallies select board, ${shift}, sort_key >> ${shift}, count(*) from standings group by 1, 3`,
    );
  }
  await db.destroy();
}

/** The same reads of a board of 1,000 and a board of 1,000,000, in turn. */
export async function measureReading(database: Database): Promise<string[][]> {
  const sizes = [1000, 1_000_000];
  const servers = [];
  for (const size of sizes) {
    const databaseUrl = await database.emptyUrl();
    await fill(databaseUrl, size);
    servers.push({ databaseUrl });
  }

  return withServers(servers, async (...urls) => {
    for (const [index, url] of urls.entries()) {
      // Player 0 has the lowest score, tied with every 25,000th player, and arrived before those.
      const { total, own } = JSON.parse((await call(`${url}/api/boards/${BOARD}?name=Player+0`, [200])).text) as {
        total: number;
        own: { rank: number };
      };
      if (total !== sizes[index] || own.rank !== total - Math.ceil(total / 25_000) + 1)
        throw new Error(`Wrong page: rank ${own.rank} of ${total}.`);
    }

    const rows: string[][] = [];
    for (const withRank of [false, true]) {
      const times = urls.map((): number[] => []);
      for (let read = -WARM_UP_READS; read < READS; read++) {
        for (const [index, url] of urls.entries()) {
          const query = withRank ? `?name=Player+${Math.abs(read * 7717) % (sizes[index] ?? 1)}` : '';
          const time = await millisecondsFor(() => call(`${url}/api/boards/${BOARD}${query}`, [200]));
          if (read >= 0) times[index]?.push(time);
        }
      }
      const [small = NaN, large = NaN] = times.map(median);
      rows.push([
        database.kind,
        withRank ? 'with own rank' : 'top ten',
        small.toFixed(2),
        large.toFixed(2),
        (large / small).toFixed(2),
      ]);
    }
    return rows;
  });
}
