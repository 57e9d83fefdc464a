import type { DatabaseKind } from '../schema.ts';

/*
 * Triggers derive `standings` and `tallies` from `scores`. A write is then one statement, so no lock is held across
 * the network, and the three tables agree even after a row is deleted by hand.
 */

function tables(kind: DatabaseKind): string[] {
  const [arrival, clustered] = kind === 'sqlite' ? ['integer', 'without rowid'] : ['bigint', ''];
  return [
    // The replay comes last, so that SQLite reads the other columns without walking through it.
    `create table scores (
      arrival ${arrival} primary key, id text not null unique, board text not null, name_key text not null,
      sort_key integer not null, name text not null, score integer not null, date text not null, replay text not null)`,
    'create index scores_by_name on scores (name_key, board)',
    `create table standings (
      name_key text not null, board text not null, sort_key integer not null, arrival ${arrival} not null,
      primary key (name_key, board)) ${clustered}`,
    'create index standings_by_rank on standings (board, sort_key, arrival)',
    `create table tallies (
      board text not null, shift integer not null, bucket integer not null, entries integer not null,
      primary key (board, shift, bucket)) ${clustered}`,
  ];
}

const KEEP_IF_BEST = `
  insert into standings values (new.name_key, new.board, new.sort_key, new.arrival)
  on conflict (name_key, board) do update set sort_key = excluded.sort_key, arrival = excluded.arrival
  where excluded.sort_key < standings.sort_key;`;

const FALL_BACK_TO_NEXT_BEST = `
  delete from standings where name_key = old.name_key and board = old.board and arrival = old.arrival;
  insert into standings
  select name_key, board, sort_key, arrival from scores where name_key = old.name_key and board = old.board
  order by sort_key, arrival limit 1
  on conflict do nothing;`;

const tally = (row: 'new' | 'old', change: 1 | -1) => `
  insert into tallies
  values ${[14, 7, 0].map((shift) => `(${row}.board, ${shift}, ${row}.sort_key >> ${shift}, ${change})`).join(', ')}
  on conflict (board, shift, bucket) do update set entries = tallies.entries + excluded.entries;`;

export function trigger(kind: DatabaseKind, name: string, when: string, body: string): string[] {
  if (kind === 'sqlite') return [`create trigger ${name} ${when} begin ${body} end`];
  return [
    `create function ${name}() returns trigger language plpgsql as $$ begin ${body} return coalesce(new, old); end $$`,
    `create trigger ${name} ${when} for each row execute function ${name}()`,
  ];
}

const lockBoard = (row: 'new' | 'old') => `perform pg_advisory_xact_lock(2048, hashtext(${row}.board));`;

/** SQLite has one writer at a time. This gives PostgreSQL one for each board, and numbers scores in that order. */
const ONE_WRITER_A_BOARD = [
  'create sequence arrivals owned by scores.arrival',
  ...trigger(
    'postgres',
    'score_arriving',
    'before insert on scores',
    `${lockBoard('new')} new.arrival := nextval('arrivals');`,
  ),
  ...trigger('postgres', 'score_leaving', 'before delete on scores', lockBoard('old')),
];

export const createScores = (kind: DatabaseKind): string[] => [
  ...tables(kind),
  ...(kind === 'postgres' ? ONE_WRITER_A_BOARD : []),
  ...trigger(kind, 'score_added', 'after insert on scores', KEEP_IF_BEST),
  ...trigger(kind, 'score_removed', 'after delete on scores', FALL_BACK_TO_NEXT_BEST),
  ...trigger(kind, 'standing_added', 'after insert on standings', tally('new', 1)),
  ...trigger(kind, 'standing_changed', 'after update on standings', tally('old', -1) + tally('new', 1)),
  ...trigger(kind, 'standing_removed', 'after delete on standings', tally('old', -1)),
];
