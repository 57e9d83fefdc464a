import * as v from 'valibot';
import { FactsSchema } from '../../play/facts.ts';
import { recordKind } from '../../storage/records.ts';
import { Count, countUpTo, Id, Options, Time } from '../../storage/schemas.ts';

/** Moves are stored in chunks of this many. A move rewrites only the save itself, which holds the unfinished chunk. */
export const CHUNK_LENGTH = 128;

const SaveSchema = v.object({
  game: v.string(),
  options: Options,
  facts: FactsSchema,
  cursor: Count,
  elapsed: Time,
  savedAt: Time,
  movesId: Id,
  length: countUpTo(1_000_000),
  tail: v.string(),
  // For lists, which should not have to replay every game.
  score: Count,
  finished: v.boolean(),
  position: v.optional(v.string()),
});

export type Save = v.InferOutput<typeof SaveSchema>;

/** By slot. */
export const SAVE = recordKind('save', 1, SaveSchema);

/** A save that a new game replaced, by its `movesId`. */
export const REPLACED = recordKind('shelf', 1, SaveSchema);

/** By `movesId:index`. */
export const CHUNK = recordKind('moves', 1, v.object({ moves: v.string() }));

/** A game that the player deleted, by its id, for as long as that can be undone. */
export const DELETED = recordKind('deleted', 1, v.object({ at: Time }));

export const chunksIn = (length: number): number => Math.floor(length / CHUNK_LENGTH);

export const isInProgress = (save: Save | undefined): save is Save =>
  save !== undefined && save.length > 0 && !save.finished;
