import type { Replay } from '@tiletrio/engine/core';
import { addressOf, parseRoute } from '../../base/routes.ts';

/** Messengers and mail programs begin to cut links at about this length. */
const LONGEST_LINK = 4000;
/** The engine's own limit on a replay's text. A small link could otherwise inflate without end. */
const LARGEST_REPLAY = 16_000_000;
const MOST_LINES = 100;
/** What a sentence put after the link. */
const CLOSING_PUNCTUATION = /[.,;:!?)\]>"']{1,8}$/;

/** The route that holds a whole replay, or undefined when it is too long for a link. */
export async function replayRoute(replay: Replay): Promise<string | undefined> {
  const packed = new Blob([JSON.stringify(replay)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  if (bytes.length > (LONGEST_LINK * 3) / 4) return undefined;
  const r = btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
  return addressOf('replay', { r });
}

/** The replay's JSON text. Rejects with the cause, which is a `RangeError` for one that is too large. */
export async function unpackReplay(packed: string): Promise<string> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > LARGEST_REPLAY) output.error(new RangeError('too large'));
      else output.enqueue(chunk);
    },
  });
  try {
    const base64 = packed.replace(CLOSING_PUNCTUATION, '').replaceAll('-', '+').replaceAll('_', '/');
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).pipeThrough(limit);
    return await new Response(unpacked).text();
  } catch {
    throw size > LARGEST_REPLAY
      ? new RangeError('the replay in this link is too large')
      : new Error('this link is cut short or mistyped');
  }
}

/** The route in a pasted link, from whichever site or app it came and whatever words stand around it. */
export async function routeInLink(pasted: string): Promise<string | undefined> {
  const start = pasted.search(/#\s*\//);
  if (start < 0) return undefined;
  const pieces = pasted.slice(start, start + 2 * LONGEST_LINK).split(/\s+/, MOST_LINES);
  const joined = (count: number) => pieces.slice(0, count).join('').replace(CLOSING_PUNCTUATION, '');
  // A mail program may have wrapped a replay's link over many lines. Its checksum tells where it ends.
  for (let count = 1; count <= pieces.length; count++) {
    const { r } = parseRoute(joined(count)).query;
    if (r && (await unpackReplay(r).catch(() => false))) return joined(count);
  }
  return joined(1);
}
