// What is stored of ranking: each game's entry, the scores still to send, and the player's name and keys.
import * as v from 'valibot';
import { recordKind } from '../../storage/records.ts';
import { Count, Id, textLike } from '../../storage/schemas.ts';

export const ScoreEntrySchema = v.object({
  /** The game's. */
  id: Id,
  /** Absent when the prompt was skipped. */
  name: v.optional(v.string()),
  /** False when it was given at a win that can be played on from, after which the prompt comes once more. */
  isFinal: v.boolean(),
  /** The game's score when the name was given. */
  score: v.optional(Count),
  /** Absent when it is for this device only. */
  delivery: v.optional(v.picklist(['waiting', 'sent', 'refused'])),
  /** The server's error code. A score that is `waiting` with one needs another name. */
  refusal: v.optional(v.string()),
  /** The name's rank when the score arrived. It is that of the name's best score, which may be another game's. */
  rank: v.optional(v.number()),
  /** The server's id for the score. */
  scoreId: v.optional(v.string()),
});

/** The player's answer to one game's name prompt, and what came of it. */
export type ScoreEntry = v.InferOutput<typeof ScoreEntrySchema>;

/** By the game's id. */
export const ENTRY = recordKind('signature', 1, ScoreEntrySchema);

export const PendingSubmissionSchema = v.object({
  /** The game's. */
  id: Id,
  name: v.string(),
  replay: v.unknown(),
  score: v.optional(Count),
  /** The name is another player's, so the score waits for a new one. */
  isNameTaken: v.optional(v.boolean()),
});

export type PendingSubmission = v.InferOutput<typeof PendingSubmissionSchema>;

/** By `ID:LENGTH`: the game's id and the length of its replay's moves, since a game can be sent at a win and at its end. */
export const PENDING = recordKind('outbox', 1, PendingSubmissionSchema);

/** The name last given. An import sets it only on a device that has none. */
export const PLAYER = recordKind('player', 1, v.object({ name: v.string() }));

export const NameKeysSchema = v.array(
  v.object({
    key: textLike(/^.{16,128}$/s),
    /** The names that the server has taken with it, each as its `nameKey`. */
    names: v.array(v.string()),
  }),
);

/** The secrets that reserve the player's names: this device's own first, then those that imports brought. */
export type NameKeys = v.InferOutput<typeof NameKeysSchema>;

/** Apart from the player's record, which a tab of the first release would write again without them. */
export const NAME_KEYS = recordKind('name-keys', 1, v.object({ keys: NameKeysSchema }));

/** Keeps every key of both, since each may hold a name that no other can use. */
export function mergeKeys(own: NameKeys, added: NameKeys): NameKeys {
  const names = new Map<string, string[]>();
  for (const each of [...own, ...added]) names.set(each.key, [...(names.get(each.key) ?? []), ...each.names]);
  return Array.from(names, ([key, all]) => ({ key, names: [...new Set(all)] }));
}
