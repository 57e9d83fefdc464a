import * as v from 'valibot';
import { Count, Id } from '../storage/schemas.ts';

const flag = v.optional(v.boolean(), false);

/** What is known of a game beside its moves. */
export const FactsSchema = v.object({
  /** Begins with the time of the deal, so ids sort by age. */
  id: Id,
  slot: v.string(),
  mode: v.string(),
  /** `dealt` for a deal that the player had not seen; anything chosen, repeated or brought in is `practice`. */
  origin: v.picklist(['dealt', 'practice']),
  firstAttempt: v.boolean(),
  /** It used undo, a hint or auto-play. */
  assisted: v.boolean(),
  hinted: flag,
  autoPlayed: v.boolean(),
  /** A daily that was begun after its day. */
  isLate: flag,
  /** Its mode's best when it began. */
  bestBefore: v.optional(Count),
  /** How many moves came with it from a replay. Until it has more, it has no result of its own. */
  givenMoves: v.optional(Count, 0),
  /** In seconds; 0 for none. */
  timeLimit: Count,
  /** The fewest moves that win, once a solver has looked. Unproven, it is the best solution found. */
  par: v.optional(v.object({ moves: Count, proven: v.boolean() })),
  /** The player chose to play on after a win, and is not told of it again. */
  keptGoing: v.boolean(),
  /** The player closed the sheet that tells of the end. */
  dismissed: v.boolean(),
});

export type MatchFacts = v.InferOutput<typeof FactsSchema>;

export type Par = NonNullable<MatchFacts['par']>;

/** Practice, of which nothing else is known. */
export const PLAIN_FACTS = {
  origin: 'practice',
  firstAttempt: false,
  assisted: false,
  hinted: false,
  autoPlayed: false,
  isLate: false,
  givenMoves: 0,
  timeLimit: 0,
  keptGoing: false,
  dismissed: false,
} as const;
