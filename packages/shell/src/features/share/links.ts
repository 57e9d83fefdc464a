import type { Replay } from '@tiletrio/engine/core';
import { linkRoute } from '../../core/routes.ts';

/** Messengers and mail programs begin to cut links at about this length. */
const LONGEST_LINK = 4000;
/** The engine's own limit on a replay's text. A small link could otherwise inflate without end. */
const LARGEST_REPLAY = 16_000_000;

/** The route that holds a whole replay, or undefined when it is too long for a link. */
export async function replayRoute(replay: Replay): Promise<string | undefined> {
  const packed = new Blob([JSON.stringify(replay)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  if (bytes.length > (LONGEST_LINK * 3) / 4) return undefined;
  const r = btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
  return linkRoute('replay', { r });
}

/** The replay's JSON text. Rejects with the cause. */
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
    // Punctuation that a sentence put after the link is not part of it.
    const base64 = packed
      .replace(/[.,;:!?)\]>"']+$/, '')
      .replaceAll('-', '+')
      .replaceAll('_', '/');
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).pipeThrough(limit);
    return await new Response(unpacked).text();
  } catch {
    throw new Error(
      size > LARGEST_REPLAY ? 'the replay in this link is too large' : 'this link is cut short or mistyped',
    );
  }
}

/** The route in a pasted link, from whichever site or app it came and however a mail program wrapped it. */
export const routeInLink = (pasted: string): string | undefined => /#\/[^>"]+/.exec(pasted.replaceAll(/\s/g, ''))?.[0];
