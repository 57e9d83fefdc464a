import * as v from 'valibot';
import type { Scoring } from '../../play/definition.ts';
import { FactsSchema } from '../../play/facts.ts';
import { recordKind } from '../../storage/records.ts';
import { Count, Id, Options, Time } from '../../storage/schemas.ts';
import { ScoreEntrySchema } from '../entries/entries.ts';
import { isBetterResult, ResultSchema } from './results.ts';

const StoredGameSchema = v.object({
  id: Id,
  game: v.string(),
  options: Options,
  /** The game as it was left. The first release kept only a result of most finished games. */
  save: v.optional(
    v.object({
      facts: FactsSchema,
      /** Undone ones included. */
      moves: v.string(),
      cursor: Count,
      elapsed: v.number(),
      savedAt: Time,
      score: Count,
      finished: v.boolean(),
      position: v.optional(v.string()),
    }),
  ),
  /** Its best ending, which undo may since have left. */
  ending: v.optional(
    v.object({ result: ResultSchema, moves: v.optional(v.string()), position: v.optional(v.string()) }),
  ),
  accuracy: v.optional(v.number()),
  entry: v.optional(ScoreEntrySchema),
});

/** All that is known of one game. */
export type StoredGame = v.InferOutput<typeof StoredGameSchema>;

/** In the database, by the game's id. */
export const GAME = recordKind('game', 1, StoredGameSchema);

/** A review's accuracy by the game's id, until the game is in the database. */
export const ACCURACY = recordKind('accuracy', 1, v.object({ accuracy: v.number() }));

export const splitMoves = (moves: string): string[] => (moves === '' ? [] : moves.split(' '));

export const playedMoves = ({ moves, cursor }: { moves: string; cursor: number }): string =>
  moves.split(' ', cursor).join(' ');

export const beginsWith = (moves: string, start: string): boolean =>
  start === '' || `${moves} `.startsWith(`${start} `);

/** An id for a copy of a game that went another way. It depends only on where it left `other`, so it is found again. */
export function branchId(id: string, moves: string, other: string): string {
  const others = splitMoves(other);
  const words = splitMoves(moves);
  const index = words.findIndex((word, place) => word !== others[place]);
  let hash = 0;
  for (const character of `${id} ${index} ${words[index]}`)
    hash = (Math.imul(hash, 31) + character.charCodeAt(0)) >>> 0;
  return id.slice(0, 32) + hash.toString(36);
}

function betterEnding(
  scoring: Scoring,
  known: StoredGame['ending'],
  other: StoredGame['ending'],
): StoredGame['ending'] {
  if (!known || !other) return known ?? other;
  const isSameWithMoves = known.moves === undefined && known.result.finishedAt === other.result.finishedAt;
  return isSameWithMoves || isBetterResult(scoring, other.result, known.result) ? other : known;
}

/** Two copies of one game as one. The later copy's save stands, and the better ending. */
export function mergeGames(scoring: Scoring, earlier: StoredGame | undefined, later: StoredGame): StoredGame {
  return {
    ...later,
    save: later.save ?? earlier?.save,
    ending: betterEnding(scoring, earlier?.ending, later.ending),
    accuracy: later.accuracy ?? earlier?.accuracy,
    entry: later.entry ?? earlier?.entry,
  };
}
