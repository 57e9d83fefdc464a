import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { createApi, type ApiParts } from './api.ts';
import { logRequests } from './request-log.ts';
import { serveSite, type Site } from './site.ts';

export type App = Hono<{ Bindings: HttpBindings }>;

const securityHeaders = (frameOrigins: readonly string[]) =>
  new Map([
    [
      'Content-Security-Policy',
      "default-src 'self'; script-src 'self'; style-src 'self'; img-src 'self' data:; object-src 'none'; " +
        `base-uri 'none'; form-action 'self'; frame-ancestors ${["'self'", ...frameOrigins].join(' ')}`,
    ],
    ['Cross-Origin-Opener-Policy', 'same-origin'],
    ['Referrer-Policy', 'no-referrer'],
    ['X-Content-Type-Options', 'nosniff'],
  ]);

interface AppParts extends ApiParts {
  readonly site: Site;
  readonly frameOrigins: readonly string[];
  readonly logRequest?: (line: string) => void;
}

/** The leaderboard under /api/, and the site everywhere else. */
export function createApp(parts: AppParts): App {
  const app: App = new Hono();
  const headers = securityHeaders(parts.frameOrigins);
  if (parts.logRequest) app.use(logRequests(parts.site, parts.logRequest));
  app.use((c, next) => {
    // Set on Node's response: changing Hono's takes each answer off the adapter's fast path.
    for (const [name, value] of headers) c.env.outgoing.setHeader(name, value);
    return next();
  });
  app.route('/api', createApi(parts));
  // The site's own copy says false. By this the apps tell a static host from a proxy that keeps /api/ from them.
  app.get('/host.json', (c) => c.json({ leaderboard: true }, 200, { 'Cache-Control': 'no-cache' }));
  app.get('*', serveSite(parts.site));
  return app;
}
