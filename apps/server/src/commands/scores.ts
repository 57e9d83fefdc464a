import { existsSync } from 'node:fs';
import { parseBoard } from '@tiletrio/leaderboard/boards';
import { nameKey, parseName } from '@tiletrio/leaderboard/names';
import { CommandError } from '../errors.ts';
import { printable } from '../printable.ts';
import { readDatabaseLocation, wholeNumber } from '../settings.ts';
import { DatabaseAwayError } from '../store/database.ts';
import type { ListedScore, ScoreFilter } from '../store/moderation.ts';
import { openStore, type Store } from '../store/store.ts';
import { parseArguments } from './arguments.ts';

function readFilter({ board, name }: { board?: string; name?: string }): ScoreFilter {
  if (board !== undefined && !parseBoard(board)) {
    throw new CommandError(
      `There is no board called "${board}". One looks like 2048-classic or 2048-daily-2027-01-31.`,
      2,
    );
  }
  if (name === undefined) return { board };
  const parsed = parseName(name);
  if (!parsed.ok) throw new CommandError(parsed.error.message, 2);
  return { board, nameKey: nameKey(parsed.name) };
}

/** The name comes last: its width on screen is unknown, and it may read from right to left. */
function printTable(scores: readonly ListedScore[]): void {
  const rows = [
    ['ID', 'DATE', 'BOARD', 'SCORE', 'NAME'],
    ...scores.map(({ id, date, board, score, name }) => [id, date, board, String(score), printable(name)]),
  ];
  const widths = [0, 1, 2, 3].map((column) => rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0));
  console.log(rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ')).join('\n'));
}

async function withStore(work: (store: Store) => Promise<void>): Promise<void> {
  const location = readDatabaseLocation(process.env);
  if (location.kind === 'sqlite' && !existsSync(location.path)) {
    throw new CommandError(
      `There is no database at ${location.path}. Run this where the server runs, or set DATABASE_URL.`,
    );
  }
  const store = openStore(location);
  try {
    await work(store);
  } catch (error) {
    throw error instanceof DatabaseAwayError
      ? new CommandError(`The database cannot be used: ${error.message}`)
      : error;
  } finally {
    await store.close();
  }
}

async function list(args: string[]): Promise<void> {
  const { values, positionals } = parseArguments(args, ['board', 'name', 'limit']);
  if (positionals.length > 0) throw new CommandError(`There is no command called "scores ${positionals[0]}".`, 2);
  const filter = readFilter(values);
  const limit = wholeNumber('--limit', values.limit ?? '50', 1, 1_000_000);

  await withStore(async (store) => {
    const found = await store.list(filter, limit + 1);
    if (found.length === 0) return console.log('No scores.');
    printTable(found.slice(0, limit));
    if (found.length > limit) console.error(`These are the newest ${limit}. Raise --limit for more.`);
  });
}

async function remove(args: string[]): Promise<void> {
  const { values, positionals: ids } = parseArguments(args, ['board', 'name']);
  const byName = values.name !== undefined;
  if (ids.length > 0 ? byName || values.board !== undefined : !byName) {
    throw new CommandError('scores remove takes either ids or --name.', 2);
  }
  const filter = byName ? readFilter(values) : { ids };

  await withStore(async (store) => {
    const known = new Set((await store.list(filter)).map(({ id }) => id));
    const missing = ids.filter((id) => !known.has(id));
    if (missing.length > 0) throw new CommandError(`No score has the id ${missing.join(' or ')}. Nothing was removed.`);
    if (known.size === 0) throw new CommandError(`No score has the name "${values.name}". Nothing was removed.`);

    const removed = await store.remove(filter);
    printTable(removed);
    console.log(`Removed ${removed.length} ${removed.length === 1 ? 'score' : 'scores'}.`);
  });
}

export function scores(args: string[]): Promise<void> {
  return args[0] === 'remove' ? remove(args.slice(1)) : list(args);
}
