// What is stored of ranking, beside each game's entry.
import { hashOf } from '../../base/compare.ts';
import type { FactOf } from '../../storage/fact-schemas.ts';
import { ASKED, type Facts } from '../../storage/facts.ts';

/** A local fact: whether the site has a server. It is remembered for when the site is out of reach. */
export const SERVER = 'server';

/** Local facts, by this and `ID:LENGTH`: the game's id and the length of its moves, since it can be sent at a win and at its end. */
export const OUTBOX = `${ASKED}score:`;

export interface PendingSubmission {
  /** The game's. */
  readonly id: string;
  readonly name: string;
  readonly replay: unknown;
  readonly score?: number;
  /** The name is another player's, so the score waits for a new one. */
  readonly isNameTaken?: boolean;
}

/** The oldest first. A derived store can call it. */
export const pendingScores = (facts: Facts): { key: string; pending: PendingSubmission }[] =>
  facts
    .all('local')
    .filter(({ id, value }) => id.startsWith(OUTBOX) && value)
    .map(({ id, value }) => ({ key: id, pending: value as PendingSubmission }))
    .toSorted((a, b) => a.key.localeCompare(b.key, 'en', { numeric: true }));

/** Its id does not give the secret away. */
export const keyFact = (secret: string, names: readonly string[]): FactOf<'key'> => ({
  kind: 'key',
  id: hashOf(secret).slice(-9),
  secret,
  names: names.toSorted(),
});
