import type { Generated, Kysely } from 'kysely';

/** A verified game, ready to be stored. */
export interface NewScore {
  readonly id: string;
  readonly board: string;
  readonly name: string;
  readonly nameKey: string;
  readonly score: number;
  /** Lower ranks higher: a move count as it is, points negated. */
  readonly sortKey: number;
  readonly date: string;
  readonly replay: string;
}

interface Placing {
  board: string;
  name_key: string;
  sort_key: number;
  /** Order of arrival, which identifies a score and breaks ties. */
  arrival: Generated<number>;
}

/** Only `scores` is written to. The database's triggers keep the other two in step with it. */
export interface Tables {
  /** Every accepted game. */
  scores: Placing & { id: string; name: string; score: number; date: string; replay: string };
  /** Each name's best score on each board. */
  standings: Placing;
  /** How many standings have `sort_key >> shift` equal to `bucket`, for shifts of 14, 7 and 0. */
  tallies: { board: string; shift: number; bucket: number; entries: number };
}

export type Db = Kysely<Tables>;
export type DatabaseKind = 'sqlite' | 'postgres';
