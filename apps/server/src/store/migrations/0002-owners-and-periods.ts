import type { DatabaseKind } from '../schema.ts';
import { trigger } from './0001-scores.ts';

/* Adds the owners of names, the Classic boards of each week and day, counts of tied standings, and the health probe. */

function tables(kind: DatabaseKind): string[] {
  const [arrival, clustered] = kind === 'sqlite' ? ['integer', 'without rowid'] : ['bigint', ''];
  return [
    'alter table scores add column key_hash text',
    `create table names (name_key text primary key, key_hash text) ${clustered}`,
    `create table ties (
      board text not null, sort_key integer not null, shift integer not null, bucket ${arrival} not null,
      entries integer not null, primary key (board, sort_key, shift, bucket)) ${clustered}`,
    'create table probe (id integer primary key, padding text not null)',
  ];
}

/** The ids of the week's board and the day's board, for a Classic row of `scores`. */
function periodBoards(kind: DatabaseKind, row: string): string[] {
  const day = `substr(${row}.date, 1, 10)`;
  const monday =
    kind === 'sqlite'
      ? `date(${day}, '-6 days', 'weekday 1')`
      : `to_char(date_trunc('week', cast(${day} as timestamp)), 'YYYY-MM-DD')`;
  return [`${row}.board || '-week-' || ${monday}`, `${row}.board || '-day-' || ${day}`];
}

const isClassic = (row: string) => `${row}.board like '%-classic'`;
const TIE_SHIFTS = [14, 7];

/** What the triggers below would have made of the scores already stored. Whole tables at once is far quicker. */
const catchUp = (kind: DatabaseKind) => [
  'insert into names (name_key) select distinct name_key from scores',
  ...periodBoards(kind, 'scores').map(
    (board) => `insert into standings
      select name_key, period, sort_key, arrival from (
        select name_key, ${board} as period, sort_key, arrival,
          row_number() over (partition by name_key, ${board} order by sort_key, arrival) as place
        from scores where ${isClassic('scores')}) as placed
      where place = 1`,
  ),
  'delete from tallies',
  ...[14, 7, 0].map(
    (shift) =>
      `insert into tallies select board, ${shift}, sort_key >> ${shift}, count(*) from standings group by 1, 3`,
  ),
  ...TIE_SHIFTS.map(
    (shift) =>
      `insert into ties select board, sort_key, ${shift}, arrival >> ${shift}, count(*) from standings group by 1, 2, 4`,
  ),
];

const CLAIM = 'insert into names values (new.name_key, new.key_hash) on conflict do nothing;';
const IS_TAKEN = `exists (select 1 from names where name_key = new.name_key and key_hash <> coalesce(new.key_hash, ''))`;

/**
 * A first score claims its name, and a score under another's name is skipped. On PostgreSQL all claims share one lock:
 * two boards that claimed two names in opposite orders would deadlock. It is taken after the board's, since triggers
 * fire in order of name.
 */
const claimName = (kind: DatabaseKind) =>
  kind === 'sqlite'
    ? `${CLAIM} select raise(ignore) where ${IS_TAKEN};`
    : `if not exists (select 1 from names where name_key = new.name_key) then
         perform pg_advisory_xact_lock(2049, 0); ${CLAIM}
       end if;
       if ${IS_TAKEN} then return null; end if;`;

const keepIfBest = (board: string) => `
  insert into standings select new.name_key, ${board}, new.sort_key, new.arrival where ${isClassic('new')}
  on conflict (name_key, board) do update set sort_key = excluded.sort_key, arrival = excluded.arrival
  where excluded.sort_key < standings.sort_key;`;

const fallBackToNextBest = (kind: DatabaseKind) =>
  periodBoards(kind, 'old').map(
    (board, period) => `
  delete from standings where name_key = old.name_key and board = ${board} and arrival = old.arrival;
  insert into standings
  select name_key, ${board}, sort_key, arrival from scores
  where name_key = old.name_key and board = old.board and ${isClassic('old')}
    and ${periodBoards(kind, 'scores')[period]} = ${board}
  order by sort_key, arrival limit 1
  on conflict do nothing;`,
  );

const count = (row: 'new' | 'old', change: 1 | -1) => `
  insert into tallies
  values ${[14, 7, 0].map((shift) => `(${row}.board, ${shift}, ${row}.sort_key >> ${shift}, ${change})`).join(', ')}
  on conflict (board, shift, bucket) do update set entries = tallies.entries + excluded.entries;
  insert into ties
  values ${TIE_SHIFTS.map((shift) => `(${row}.board, ${row}.sort_key, ${shift}, ${row}.arrival >> ${shift}, ${change})`).join(', ')}
  on conflict (board, sort_key, shift, bucket) do update set entries = ties.entries + excluded.entries;`;

const COUNT_IN = count('new', 1);
const COUNT_OUT =
  count('old', -1) +
  TIE_SHIFTS.map(
    (shift) => `
  delete from ties where board = old.board and sort_key = old.sort_key
    and shift = ${shift} and bucket = old.arrival >> ${shift} and entries = 0;`,
  ).join('');

const dropTrigger = (kind: DatabaseKind, name: string) =>
  kind === 'sqlite' ? `drop trigger ${name}` : `drop function ${name} cascade`;

export const addOwnersAndPeriods = (kind: DatabaseKind): string[] => [
  ...tables(kind),
  ...['standing_added', 'standing_changed', 'standing_removed'].map((name) => dropTrigger(kind, name)),
  ...catchUp(kind),
  ...trigger(kind, 'score_claiming', 'before insert on scores', claimName(kind)),
  ...trigger(kind, 'periods_added', 'after insert on scores', periodBoards(kind, 'new').map(keepIfBest).join('')),
  ...trigger(kind, 'periods_removed', 'after delete on scores', fallBackToNextBest(kind).join('')),
  ...trigger(kind, 'standing_added', 'after insert on standings', COUNT_IN),
  ...trigger(kind, 'standing_changed', 'after update on standings', COUNT_OUT + COUNT_IN),
  ...trigger(kind, 'standing_removed', 'after delete on standings', COUNT_OUT),
];
