import { isIPv6 } from 'node:net';

const WINDOW_MS = 60_000;

/** One subscriber holds a whole IPv6 /64, so that is what counts as one address. */
function subscriberOf(address: string): string {
  const mapped = /^::ffff:(\d+\.\d+\.\d+\.\d+)$/i.exec(address)?.[1];
  if (mapped !== undefined || !isIPv6(address)) return mapped ?? address;
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(':');
}

/** Counts from the right of X-Forwarded-For, because a client can write whatever it likes on the left. */
export function clientAddress(peer: string, forwardedFor: string | undefined, trustedProxies: number): string {
  const hops = [...(trustedProxies > 0 && forwardedFor ? forwardedFor.split(',') : []), peer];
  const hop = (hops[Math.max(0, hops.length - 1 - trustedProxies)] ?? peer).trim();
  // Some proxies add the client's port.
  return subscriberOf(/^\[(.+)\](?::\d+)?$/.exec(hop)?.[1] ?? /^([\d.]+):\d+$/.exec(hop)?.[1] ?? hop);
}

/** Returns a function that counts one request, and gives the seconds its address has to wait: 0 if it may pass. */
export function createRateLimit(perMinute: number): (address: string, now: number) => number {
  const windows = new Map<string, { count: number; readonly ends: number }>();

  return (address, now) => {
    if (perMinute === 0) return 0;
    // A Map keeps insertion order, so the windows that have ended are at its front.
    for (const [oldest, { ends }] of windows) {
      if (ends > now) break;
      windows.delete(oldest);
    }
    const window = windows.get(address) ?? { count: 0, ends: now + WINDOW_MS };
    windows.set(address, window);
    window.count += 1;
    return window.count > perMinute ? Math.ceil((window.ends - now) / 1000) : 0;
  };
}
