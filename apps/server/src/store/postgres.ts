import { Kysely, PostgresDialect, sql, type PostgresPool, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { codeOf, messageOf } from '../errors.ts';
import { DatabaseAwayError, isProgrammingError, namesOurTable, type Connection } from './connection.ts';
import { isUpToDate, migrate } from './migrations/migrate.ts';
import type { Db, Tables } from './schema.ts';

const MOST_CONNECTIONS = 10;
const TIMEOUT_MS = 5000;
/** Longer than the database's own limit: a backend that waits for a lock does not notice that its client has left. */
const SILENCE_MS = TIMEOUT_MS + 1500;

const READ_ONLY = '25006';
const NO_SUCH_TABLE = '42P01';
/** The SQLSTATEs of connections, read-only servers, logins, deadlocks, rights, resources, locks, shutdowns and damage. */
const OWNERS_TO_MEND = /^(08|25006|25P03|26|28|3D|3F|40|42501|42P05|53|55|57|58|XX)/;

function fail(cause: unknown): never {
  const code = codeOf(cause);
  const isAway =
    cause instanceof pg.DatabaseError
      ? OWNERS_TO_MEND.test(code) || (code === NO_SUCH_TABLE && namesOurTable(cause.message))
      : !isProgrammingError(cause);
  throw isAway ? new DatabaseAwayError(messageOf(cause), { cause }) : cause;
}

/** The pool as Kysely sees it: one view with time limits for requests, and one without for migrations. */
function createPool(connectionString: string) {
  const pool = new pg.Pool({
    connectionString,
    max: MOST_CONNECTIONS,
    connectionTimeoutMillis: TIMEOUT_MS,
    keepAlive: true,
    allowExitOnIdle: true,
  });
  // A dropped connection fails its query, which is reported, and leaves the pool. Unheard, it would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));

  // Statements are prepared by name, since planning a rank takes longer than finding it.
  const names = new Map<string, string>();
  const nameOf = (text: string) => names.get(text) ?? names.set(text, `tiletrio_${names.size}`).get(text);
  const generations = new WeakMap<pg.PoolClient, number>();
  let generation = 0;

  async function connect(limited: boolean): Promise<PostgresPoolClient> {
    const client = await pool.connect().catch(fail);
    const known = generations.get(client);
    if (known !== undefined && known < generation) {
      client.release(true);
      return connect(limited);
    }

    let lost: unknown;
    async function send(query: pg.QueryConfig) {
      // The driver's own `query_timeout` would put the connection back in the pool, still hung.
      const timer = limited ? setTimeout(() => void client.end(), SILENCE_MS) : undefined;
      try {
        return await client.query(query);
      } catch (error) {
        // The rollback that follows a lost connection fails too, and would hide the cause.
        if (!(error instanceof pg.DatabaseError) || error.severity === 'FATAL') lost ??= error;
        return fail(lost ?? error);
      } finally {
        clearTimeout(timer);
      }
    }

    if (known === undefined || !limited) {
      generations.set(client, generation);
      // Not start-up parameters, which poolers refuse.
      const limit = limited ? TIMEOUT_MS : 0;
      const text = `set statement_timeout = ${limit}; set idle_in_transaction_session_timeout = ${limit}`;
      await send({ text }).catch((error: unknown) => {
        client.release(true);
        throw error;
      });
    }
    const query = (text: string, values: unknown[]) => send({ name: nameOf(text), text, values });
    return {
      query: query as unknown as PostgresPoolClient['query'],
      release: () => client.release(!limited || lost !== undefined),
    };
  }

  const view = (limited: boolean): Db => {
    const adapted: PostgresPool = { connect: () => connect(limited), end: () => pool.end() };
    return new Kysely<Tables>({ dialect: new PostgresDialect({ pool: adapted }) });
  };
  return { db: view(true), unlimited: view(false), retireConnections: () => (generation += 1), end: () => pool.end() };
}

export async function openPostgres(connectionString: string): Promise<Connection> {
  const { db, unlimited, retireConnections, end } = createPool(connectionString);

  async function createTables(): Promise<void> {
    // Left to itself, Kysely would take another schema's migration table for ours.
    const { rows } = await sql<{ name: string | null }>`select current_schema() as name`.execute(db);
    if (!(await isUpToDate(db))) await migrate(unlimited, 'postgres', rows[0]?.name ?? undefined);
  }

  try {
    await createTables();
  } catch (error) {
    await end();
    throw error;
  }

  let creating: Promise<void> | undefined;
  return {
    db,
    async recover(cause) {
      const code = codeOf(cause);
      if (code !== READ_ONLY && code !== NO_SUCH_TABLE) return false;
      // A session keeps the settings and the server that it began with, even after the owner has mended them.
      retireConnections();
      if (code === NO_SUCH_TABLE) await (creating ??= createTables().finally(() => (creating = undefined)));
      return true;
    },
  };
}
