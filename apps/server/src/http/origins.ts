import type { NodeContext } from './requests.ts';

/** Lets a page of one of these origins read the answer. Returns whether the request came from one. */
export function shareWith(c: NodeContext, origins: readonly string[]): boolean {
  if (origins.length === 0) return false;
  const { outgoing } = c.env;
  outgoing.setHeader('Vary', 'Origin');
  const allowed = origins.find((origin) => origin === '*' || origin === c.req.header('Origin'));
  if (allowed === undefined) return false;
  outgoing.setHeader('Access-Control-Allow-Origin', allowed);
  outgoing.setHeader('Access-Control-Expose-Headers', 'Retry-After');
  return true;
}

/**
 * Whether a browser says that another origin's page sent this. A form can post without asking first, so leaving out
 * the CORS headers is not enough. Origin and Host cannot be compared, since a proxy may rewrite Host.
 */
export const isFromAnotherOrigin = (c: NodeContext): boolean =>
  ['cross-site', 'same-site'].includes(c.req.header('Sec-Fetch-Site') ?? '');

export const PREFLIGHT_HEADERS = {
  'Access-Control-Allow-Methods': 'GET, POST',
  'Access-Control-Allow-Headers': 'Content-Type',
  'Access-Control-Max-Age': '7200',
};
