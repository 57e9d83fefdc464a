import { printTable } from '../lib/table.ts';
import { measureReading } from './reading.ts';
import { withDatabases, type Database } from './rig.ts';

/** Each part is loaded when it runs, because some begin by searching for the games they need. */
const parts: Record<
  string,
  { title: string; columns: string[]; load(): Promise<(database: Database) => Promise<string[][]>> }
> = {
  reading: {
    title: 'Reading a board (median ms)',
    columns: ['read', '1,000 entries', '1,000,000 entries', 'ratio'],
    load: () => Promise.resolve((database) => measureReading(database, 25_000)),
  },
  ties: {
    title: 'Reading a board on which every name has the same score (median ms)',
    columns: ['read', '1,000 entries', '1,000,000 entries', 'ratio'],
    load: () => Promise.resolve((database) => measureReading(database, 1)),
  },
  submitting: {
    title: 'Submitting 1,000-move games (median a second)',
    columns: ['clients', 'verified', 'bare insert', 'ratio'],
    load: async () => (await import('./submitting.ts')).measureSubmitting,
  },
  long: {
    title: 'Reading while long replays are verified (ms)',
    columns: ['replay', 'reads', 'median', 'slowest'],
    load: async () => (await import('./long-replays.ts')).measureReadsUnderLoad,
  },
  crowd: {
    title: 'Fifty clients sending 1,000 games, each twice at once',
    columns: ['processes', 'created', 'on the board', 'lost', 'duplicated'],
    load: async () => (await import('./submitting.ts')).measureCrowd,
  },
};

const wanted = process.argv.slice(2);
if (wanted.some((name) => !(name in parts))) throw new Error(`Choose from: ${Object.keys(parts).join(', ')}.`);

await withDatabases(async (databases) => {
  for (const [name, { title, columns, load }] of Object.entries(parts)) {
    if (wanted.length > 0 && !wanted.includes(name)) continue;
    const measure = await load();
    const rows: string[][] = [];
    for (const database of databases) rows.push(...(await measure(database)));
    console.log(`${title}\n`);
    printTable(['database', ...columns], rows);
  }
});
