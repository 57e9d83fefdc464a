import * as v from 'valibot';
import { Count, Id, Options, Time } from '../../core/schemas.ts';

export const SAVE = 'save:';
export const SHELF = 'shelf:';

/** Moves are stored in chunks of this many. A move rewrites only the save itself, which holds the unfinished chunk. */
export const CHUNK_LENGTH = 128;

export const MOVES = 'moves:';

export const chunkKey = (movesId: string, index: number): string => `${MOVES}${movesId}:${index}`;

export const saveFields = {
  game: v.string(),
  options: Options,
  facts: v.object({
    id: Id,
    slot: v.string(),
    mode: v.string(),
    origin: v.picklist(['dealt', 'practice']),
    firstAttempt: v.boolean(),
    assisted: v.boolean(),
    autoPlayed: v.boolean(),
    timeLimit: Count,
    keptGoing: v.boolean(),
    dismissed: v.boolean(),
  }),
  cursor: Count,
  elapsed: v.pipe(v.number(), v.minValue(0)),
  savedAt: Time,
};

export const SaveSchema = v.object({
  ...saveFields,
  movesId: Id,
  length: v.pipe(Count, v.maxValue(1_000_000)),
  tail: v.string(),
  // For lists, which should not have to replay every game.
  score: Count,
  finished: v.boolean(),
});

export type Save = v.InferOutput<typeof SaveSchema>;

export const ChunkSchema = v.object({ moves: v.string() });
