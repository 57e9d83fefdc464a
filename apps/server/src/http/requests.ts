// What the API's routes share.
import { isUtf8 } from 'node:buffer';
import type { HttpBindings } from '@hono/node-server';
import type { ApiError } from '@tiletrio/leaderboard/wire';
import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import * as v from 'valibot';
import { readBody } from './body.ts';
import { clientAddress, createRateLimit } from './rate-limit.ts';

export type NodeContext = Context<{ Bindings: HttpBindings }>;

export function refuse(c: Context, status: ContentfulStatusCode, code: string, message: string): Response {
  return c.json({ error: { code, message } } satisfies ApiError, status);
}

/** Refuses from any depth, by throwing the answer. */
export function stop(...refusal: Parameters<typeof refuse>): never {
  throw new HTTPException(refusal[1], { res: refuse(...refusal) });
}

export async function readBytes(c: NodeContext, mostBytes: number): Promise<Buffer> {
  const body = await readBody(c.env.incoming, mostBytes);
  if (body === 'too-large') stop(c, 413, 'too-large', `A request can be at most ${mostBytes} bytes.`);
  if (body === 'cut-off') stop(c, 400, 'bad-request', 'The connection closed before the body ended.');
  if (!isUtf8(body)) stop(c, 400, 'bad-request', 'The body is not in UTF-8.');
  return body;
}

export async function readJson<T>(c: NodeContext, schema: v.GenericSchema<unknown, T>, mostBytes: number): Promise<T> {
  const text = (await readBytes(c, mostBytes)).toString();
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const place = v.getDotPath(parsed.issues[0]) ?? 'its top';
  stop(c, 400, 'bad-request', `The body is not what this route takes, at ${place}.`);
}

/** `rates` has the most requests a minute, by name. */
export function createLimits<Rate extends string>(rates: Record<Rate, number>, trustedProxies: number) {
  const counters = new Map(Object.entries<number>(rates).map(([name, most]) => [name, createRateLimit(most)]));
  return {
    limit(c: NodeContext, rate: Rate, who = ''): void {
      const wait = counters.get(rate)?.(who, performance.now());
      if (!wait) return;
      c.header('Retry-After', String(wait));
      stop(c, 429, 'rate-limited', `There were too many such requests. Try again in ${wait} s.`);
    },
    addressOf: (c: NodeContext) =>
      clientAddress(c.env.incoming.socket.remoteAddress ?? '', c.req.header('X-Forwarded-For'), trustedProxies),
  };
}
