import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inject, onTestFinished } from 'vitest';
import { readDatabaseLocation } from '../src/settings.ts';
import { openStore, type Store } from '../src/store/store.ts';
import { emptyDatabase, emptySchema } from './postgres.ts';

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'tiletrio-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

const cluster = inject('postgresUrl');

export const sqlite = {
  kind: 'SQLite',
  missing: false,
  emptyUrl: () => Promise.resolve(`file:${join(scratchFolder(), 'scores.db')}`),
};
export const postgres = {
  kind: 'PostgreSQL',
  missing: !cluster,
  emptyUrl: () => emptySchema(cluster ?? ''),
  emptyDatabaseUrl: () => emptyDatabase(cluster ?? ''),
};

/** A store that is closed when the test ends. */
export function storeAt(url: string, log?: (news: string) => void): Store {
  const store = openStore(readDatabaseLocation({ DATABASE_URL: url }), log);
  onTestFinished(store.close);
  return store;
}
