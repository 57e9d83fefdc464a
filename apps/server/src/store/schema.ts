import type { Kysely } from 'kysely';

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

/** A name's best score on a board. */
export interface Standing {
  board: string;
  name_key: string;
  sort_key: number;
  /** Order of arrival on its board, which breaks ties. */
  arrival: number;
  id: string;
}

export interface Tables {
  /** Every accepted game. `standings` and `tallies` are derived from it, in the same transaction. */
  scores: Standing & { name: string; score: number; date: string; replay: string };
  standings: Standing;
  /** How many standings have `sort_key >> shift` equal to `bucket`. */
  tallies: { board: string; shift: number; bucket: number; entries: number };
  /** A board's row is also the lock that its writers take. */
  boards: { board: string; arrivals: number };
}

export type Db = Kysely<Tables>;
