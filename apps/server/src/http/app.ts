import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { createApi, type ApiParts } from './api.ts';
import { serveSite, type Site } from './site.ts';

export type App = Hono<{ Bindings: HttpBindings }>;

const SECURITY_HEADERS = new Map([
  [
    'Content-Security-Policy',
    "default-src 'self'; script-src 'self'; style-src 'self'; img-src 'self' data:; object-src 'none'; " +
      "base-uri 'none'; form-action 'self'; frame-ancestors 'self'",
  ],
  ['Cross-Origin-Opener-Policy', 'same-origin'],
  ['Referrer-Policy', 'no-referrer'],
  ['X-Content-Type-Options', 'nosniff'],
]);

/** The leaderboard under /api/, and the site everywhere else. */
export function createApp(parts: ApiParts & { readonly site: Site }): App {
  const app: App = new Hono();
  app.use((c, next) => {
    // Set on Node's response: changing Hono's takes each answer off the adapter's fast path.
    for (const [name, value] of SECURITY_HEADERS) c.env.outgoing.setHeader(name, value);
    return next();
  });
  app.route('/api', createApi(parts));
  // The site's own copy says false. By this the apps tell a static host from a proxy that keeps /api/ from them.
  app.get('/host.json', (c) => c.json({ leaderboard: true }, 200, { 'Cache-Control': 'no-cache' }));
  app.get('*', serveSite(parts.site));
  return app;
}
