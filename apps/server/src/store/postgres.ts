import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { migrate } from './migrations.ts';
import type { Db, Tables } from './schema.ts';

const TIMEOUT_MS = 5000;

/** Closes a connection that is held too long. The driver's `query_timeout` would put it back in the pool, still hung. */
function limitLeases(pool: pg.Pool): void {
  const timers = new WeakMap<pg.PoolClient, NodeJS.Timeout>();
  pool.on('acquire', (client) =>
    timers.set(
      client,
      setTimeout(() => void (client as unknown as pg.Client).end(), TIMEOUT_MS),
    ),
  );
  pool.on('release', (_error, client) => clearTimeout(timers.get(client)));
}

export async function openPostgres(connectionString: string): Promise<Db> {
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: TIMEOUT_MS,
    // A server that hangs in a transaction must not keep the others from its board.
    idle_in_transaction_session_timeout: 2 * TIMEOUT_MS,
    keepAlive: true,
    allowExitOnIdle: true,
  });
  // A dropped connection fails its query, which is reported, and leaves the pool. Unheard, it would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  limitLeases(pool);

  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  try {
    // Left to itself, Kysely would take another schema's migration table for ours.
    const { rows } = await sql<{ name: string | null }>`select current_schema() as name`.execute(db);
    await migrate(db, rows[0]?.name ?? undefined);
    return db;
  } catch (error) {
    await pool.end();
    throw error;
  }
}
