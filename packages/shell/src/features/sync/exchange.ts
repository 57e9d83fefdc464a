// One round with the server: take in what is new there, then send what is new here.
import {
  MOST_BYTES_A_REQUEST,
  MOST_RECORDS_A_REQUEST,
  SyncedSchema,
  type Synced,
  type SyncRequest,
} from '@tiletrio/leaderboard/backup';
import { isSame } from '../../base/compare.ts';
import { parseJson } from '../../base/json.ts';
import type { Platform } from '../../platform/platform.ts';
import { checkFact } from '../../storage/check.ts';
import type { Fact } from '../../storage/fact-schemas.ts';
import type { Facts } from '../../storage/facts.ts';
import { asideOf, keyOf } from '../../storage/merge.ts';
import { ask, type Failure } from '../scores/server.ts';
import { packText, unpackText } from '../sharing/packing.ts';
import { isSwitchedOff, BOOKMARK, bookmarkOf, type Bookmark } from './stored.ts';

interface Needs extends Pick<Platform, 'request'> {
  readonly facts: Facts;
}

type Records = SyncRequest['records'];

/** Small enough to go through a slow connection in time. */
const BYTES_A_REQUEST = 256_000;
/** What a browser still sends for a page that is closing is 64 KiB. A longer fact is packed. */
const BYTES_AT_PARTING = 60_000;

const bytesOf = (value: object) => new TextEncoder().encode(JSON.stringify(value)).length;

async function recordOf(fact: Fact): Promise<Records[number]> {
  const text = JSON.stringify(fact);
  return { id: keyOf(fact), body: text.length > BYTES_AT_PARTING ? await packText(text) : text };
}

/** Undefined for a fact from a newer version, which this one would write over. */
async function factOf(body: string): Promise<Fact | undefined> {
  const text = body.startsWith('{') ? body : ((await unpackText(body).catch(() => undefined)) ?? body);
  const fact = checkFact(parseJson(text));
  if (fact.kind === 'damaged') return asideOf('damaged', fact.place, text);
  return fact.kind === 'newer' ? undefined : fact;
}

/** As many of the facts that the server lacks as go in one request, and the bookmark once it has them. */
async function nextBatch(facts: Facts, bookmark: Bookmark) {
  const records: Records = [];
  const tooLarge = new Set(bookmark.tooLarge);
  let { sent } = bookmark;
  let bytes = 0;
  const batch = (isLast: boolean) => ({ records, isLast, after: { ...bookmark, sent, tooLarge: [...tooLarge] } });

  for (let seen = sent; ;) {
    const changes = await facts.changedSince(seen, MOST_RECORDS_A_REQUEST);
    for (const { fact, change, source } of changes) {
      seen = change;
      // Storing the bookmark is such a change, which must not call for storing it again.
      if (fact.kind === 'local') continue;
      tooLarge.delete(keyOf(fact));
      if (source !== bookmark.cursor.reader) {
        const record = await recordOf(fact);
        const size = bytesOf(record);
        const isFull = records.length === MOST_RECORDS_A_REQUEST || (bytes > 0 && bytes + size > BYTES_A_REQUEST);
        if (isFull) return batch(false);
        if (size > MOST_BYTES_A_REQUEST - 1000) tooLarge.add(record.id);
        else {
          records.push(record);
          bytes += size;
        }
      }
      sent = change;
    }
    if (changes.length < MOST_RECORDS_A_REQUEST) return batch(true);
  }
}

export async function hasUnsent(facts: Facts): Promise<boolean> {
  const bookmark = bookmarkOf(facts);
  return !bookmark || (await nextBatch(facts, bookmark)).records.length > 0;
}

/** How a round ended. `received` counts the facts that came in. */
export type Round = { readonly ok: true; readonly state: Synced['state']; readonly received: number } | Failure;

export async function exchange({ facts, request }: Needs): Promise<Round> {
  let bookmark = bookmarkOf(facts);
  let batch = bookmark && (await nextBatch(facts, bookmark));
  let received = 0;

  async function keep(next: Bookmark, incoming: readonly Fact[] = []): Promise<Bookmark> {
    if (!isSame(next, bookmark))
      await facts.add([...incoming, facts.localFact(BOOKMARK, next)], { source: next.cursor.reader });
    return next;
  }

  while (!isSwitchedOff(facts)) {
    const answer = await ask(request, 'sync', SyncedSchema, { cursor: bookmark?.cursor, records: batch?.records });
    if (!answer.ok) return answer;
    if (answer.value.state !== 'on') return { ok: true, state: answer.value.state, received };
    const { cursor, bodies, isStored, isAtEnd, devices } = answer.value;
    const incoming = await Promise.all(bodies.map(factOf));
    if (!incoming.every((fact) => fact !== undefined)) return { ok: false, code: 'newer' };
    received += incoming.length;

    // Under a new reader's name the server may lack anything.
    const before = bookmark?.cursor.reader === cursor.reader ? bookmark : { sent: 0, tooLarge: [] };
    bookmark = await keep({ ...(isStored && batch ? batch.after : before), cursor, devices }, incoming);
    // Moves made meanwhile wait for the next round, or each would get a request of its own.
    if (isStored && batch?.isLast) break;
    batch = isAtEnd ? await nextBatch(facts, bookmark) : undefined;
    if (batch?.records.length === 0) {
      await keep(batch.after);
      break;
    }
  }
  return { ok: true, state: 'on', received };
}

/** For a page that may be closing, and so cannot wait for its database or an answer. */
export async function sendAtParting({ facts, request }: Needs, changed: readonly Fact[]): Promise<void> {
  const cursor = bookmarkOf(facts)?.cursor;
  const body = { cursor, records: changed.map((fact) => ({ id: keyOf(fact), body: JSON.stringify(fact) })) };
  if (!cursor || changed.length > MOST_RECORDS_A_REQUEST || bytesOf(body) > BYTES_AT_PARTING) return;
  await request('sync', body, 'parting').catch(() => {});
}
