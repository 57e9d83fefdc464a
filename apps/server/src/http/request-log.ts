import type { MiddlewareHandler } from 'hono';
import { routePath } from 'hono/route';
import type { Site } from './site.ts';

/** Only what the server itself has a name for is logged: anything else that a client wrote could hold a name. */
export function logRequests(site: Site, log: (line: string) => void): MiddlewareHandler {
  return async (c, next) => {
    const start = performance.now();
    await next();
    const { method, path } = c.req;
    const isFile = site.has(path) || site.has(`${path}index.html`);
    const route = isFile ? path : routePath(c);
    const ms = Math.round(performance.now() - start);
    log(JSON.stringify({ time: new Date().toISOString(), method, route, status: c.res.status, ms }));
  };
}
