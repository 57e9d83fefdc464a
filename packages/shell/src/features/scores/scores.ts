import type { Replay } from '@tiletrio/engine/core';
import { ApiErrorSchema, SubmittedSchema } from '@tiletrio/leaderboard/wire';
import * as v from 'valibot';
import type { Notices } from '../../core/notices.ts';
import type { Records } from '../../core/records.ts';
import { Id } from '../../core/schemas.ts';
import { createStore, derive, type Store, type Unsubscribe } from '../../core/store.ts';
import type { Platform } from '../../platform/platform.ts';

/** The player's answer to one game's name prompt. */
export const SignatureSchema = v.object({
  id: Id,
  /** Absent when the prompt was skipped. */
  name: v.optional(v.string()),
  /** False when it was given at a win that can be played on from, after which the prompt comes once more. */
  isFinal: v.boolean(),
  delivery: v.optional(v.picklist(['waiting', 'sent', 'refused'])),
  rank: v.optional(v.number()),
});

export type Signature = v.InferOutput<typeof SignatureSchema>;

export interface Scores {
  readonly name: Store<string>;
  /** `absent` on a static host. A server that cannot be reached stays `unknown`. */
  readonly server: Store<'unknown' | 'present' | 'absent'>;
  readonly changes: Store<unknown>;
  lookForServer(): Promise<void>;
  setName(name: string): void;
  signature(id: string): Signature | undefined;
  signatures(): Signature[];
  /** With a replay, the score also goes to the server: now, or when it can be reached. */
  sign(signature: Signature, replay?: Replay): Promise<void>;
}

const PLAYER = 'player';
const NO_SERVER = 'no-server';
const SIGNATURE = 'signature:';
const OUTBOX = 'outbox:';
const RETRY_SECONDS = 30;

const PlayerSchema = v.object({ name: v.string() });
const ParcelSchema = v.object({ id: Id, name: v.string(), replay: v.unknown() });

export const bodyOf = (response: Response): Promise<unknown> => response.json().catch(() => undefined);

export function createScores(records: Records, platform: Platform, notices: Notices): Scores {
  // Remembered, so that a static host is still known for one when it is out of reach.
  const server = createStore<'unknown' | 'present' | 'absent'>(records.text(NO_SERVER) ? 'absent' : 'unknown');
  let hasLooked = false;
  const signature = (id: string) => records.read(SIGNATURE + id, SignatureSchema);
  const setName = (name: string) => records.write(PLAYER, { name });
  let sending = Promise.resolve();
  let cancelRetry: Unsubscribe | undefined;

  /** Returns the seconds to wait when the score has to be sent again. The server counts a repeat once. */
  async function deliver(key: string): Promise<number | undefined> {
    const parcel = records.read(key, ParcelSchema);
    if (!parcel) return undefined;
    const response = await platform
      .request('scores', { name: parcel.name, replay: parcel.replay })
      .catch(() => undefined);
    if (!response) return RETRY_SECONDS;
    if (response.status === 429 || response.status >= 500)
      return Number(response.headers.get('retry-after')) || RETRY_SECONDS;

    const body = await bodyOf(response);
    const known = signature(parcel.id);
    if (v.is(SubmittedSchema, body)) {
      if (known) records.write(SIGNATURE + parcel.id, { ...known, delivery: 'sent', rank: body.rank });
    } else if (v.is(ApiErrorSchema, body)) {
      if (known) records.write(SIGNATURE + parcel.id, { ...known, delivery: 'refused' });
      notices.show('scores', `The leaderboard refused a score: ${body.error.message}`, { lasting: true });
    } else {
      // Something else answered, such as a hotel's sign-in page.
      return RETRY_SECONDS;
    }
    records.remove(key);
    return undefined;
  }

  function send(): Promise<void> {
    sending = sending.then(async () => {
      cancelRetry?.();
      for (const key of records.keys(OUTBOX)) {
        const wait = await deliver(key);
        if (wait === undefined) continue;
        if (server.get() !== 'absent') cancelRetry = platform.clock.after(wait * 1000, send);
        return;
      }
    });
    return sending;
  }

  platform.onOnline(() => void send());
  void send();

  return {
    name: derive([records.watch(PLAYER)], () => records.read(PLAYER, PlayerSchema)?.name ?? ''),
    server,
    changes: records.watch(SIGNATURE),
    setName,
    signature,
    signatures: () => records.readAll(SIGNATURE, SignatureSchema),
    async lookForServer() {
      if (hasLooked) return;
      const response = await platform.request('health').catch(() => undefined);
      // A static host answers 404, or with a page. Any other refusal may be a proxy's, and settles nothing.
      if (!response || !(response.ok || response.status === 404)) return;
      const isPresent = response.ok && (await bodyOf(response)) !== undefined;
      hasLooked = true;
      if (isPresent) records.remove(NO_SERVER);
      else records.write(NO_SERVER, {});
      server.set(isPresent ? 'present' : 'absent');
    },
    sign(signed, replay) {
      records.write(SIGNATURE + signed.id, replay ? { ...signed, delivery: 'waiting' } : signed);
      if (replay)
        records.write(`${OUTBOX}${signed.id}:${replay.moves.length}`, { id: signed.id, name: signed.name, replay });
      return replay ? send() : Promise.resolve();
    },
  };
}
