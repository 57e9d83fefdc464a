import { parseBoard } from '@tiletrio/leaderboard/boards';
import { nameKey, parseName } from '@tiletrio/leaderboard/names';
import { CommandError } from '../errors.ts';
import { printable } from '../printable.ts';
import { readExistingDatabase, wholeNumber } from '../settings.ts';
import { DatabaseAwayError } from '../store/connection.ts';
import type { ListedScore, ScoreFilter } from '../store/moderation.ts';
import { openStore, type Store } from '../store/store.ts';
import { parseArguments } from './arguments.ts';

function readNameKey(name: string): string {
  const parsed = parseName(name);
  if (!parsed.ok) throw new CommandError(parsed.error.message, 2);
  return nameKey(parsed.name);
}

function readFilter({ board, name }: { board?: string; name?: string }): ScoreFilter {
  if (board !== undefined && !parseBoard(board)) {
    throw new CommandError(
      `There is no board called "${board}". One looks like 2048-classic or 2048-daily-2027-01-31; a week's scores are under Classic.`,
      2,
    );
  }
  return name === undefined ? { board } : { board, nameKey: readNameKey(name) };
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
  const store = openStore(readExistingDatabase(process.env));
  try {
    await work(store).finally(store.close);
  } catch (error) {
    throw error instanceof DatabaseAwayError
      ? new CommandError(`The database cannot be used: ${error.message}`)
      : error;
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

async function release(args: string[]): Promise<void> {
  const { values, positionals } = parseArguments(args, ['name']);
  const [name, ...others] = values.name === undefined ? positionals : [values.name, ...positionals];
  if (name === undefined || others.length > 0) throw new CommandError('scores release takes one name.', 2);
  const player = readNameKey(name);

  await withStore(async (store) => {
    if (!(await store.release(player))) throw new CommandError(`Nobody holds the name "${name}".`);
    console.log(`Released "${printable(name)}". Its scores stay, and the next one decides who owns it.`);
  });
}

export function scores(args: string[]): Promise<void> {
  if (args[0] === 'release') return release(args.slice(1));
  return args[0] === 'remove' ? remove(args.slice(1)) : list(args);
}
