import { Kysely, PostgresDialect, sql, type PostgresPool, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { migrate } from './migrations/migrate.ts';
import type { Db, Tables } from './schema.ts';

const TIMEOUT_MS = 5000;

/** The pool as Kysely sees it: statements are prepared by name, since planning a rank takes longer than finding it. */
function withPreparedStatements(pool: pg.Pool): PostgresPool {
  const names = new Map<string, string>();
  const nameOf = (text: string) => names.get(text) ?? names.set(text, `tiletrio_${names.size}`).get(text);

  return {
    async connect() {
      const client = await pool.connect();
      async function query(text: string, values: unknown[]) {
        // The driver's own `query_timeout` would put the connection back in the pool, still hung.
        const timer = setTimeout(() => void client.end(), TIMEOUT_MS);
        try {
          return await client.query({ name: nameOf(text), text, values });
        } finally {
          clearTimeout(timer);
        }
      }
      return { query: query as unknown as PostgresPoolClient['query'], release: client.release };
    },
    end: () => pool.end(),
  };
}

export async function openPostgres(connectionString: string): Promise<Db> {
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: TIMEOUT_MS,
    keepAlive: true,
    allowExitOnIdle: true,
  });
  // A dropped connection fails its query, which is reported, and leaves the pool. Unheard, it would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));

  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool: withPreparedStatements(pool) }) });
  try {
    // Left to itself, Kysely would take another schema's migration table for ours.
    const { rows } = await sql<{ name: string | null }>`select current_schema() as name`.execute(db);
    await migrate(db, 'postgres', rows[0]?.name ?? undefined);
    return db;
  } catch (error) {
    await pool.end();
    throw error;
  }
}
