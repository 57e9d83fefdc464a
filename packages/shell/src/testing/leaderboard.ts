import { restoreSession } from '@tiletrio/engine/core';
import { solitaire } from '@tiletrio/engine/solitaire';
import { rankingOf } from '../app/play/ranking.ts';
import { scoresOf } from '../app/services.ts';
import { createDevice } from './device.ts';

export const refusal = (status, code, headers?) =>
  Response.json({ error: { code, message: code } }, { status, headers });

/** Keeps Solitaire scores, and owns names, as the server does. `proxy` answers in its place under /api/. */
export function createServer() {
  const server = {
    owners: new Map(),
    taken: [],
    requests: [],
    proxy: undefined,
    async request(path, body) {
      server.requests.push(path);
      if (path === '../host.json') return Response.json({ leaderboard: true });
      if (server.proxy) return server.proxy();
      if (path === 'health') return Response.json({ ok: true });
      if (path.startsWith('boards/')) return Response.json({ entries: [], total: 0 });
      if (path !== 'scores') return refusal(404, 'unknown-route');
      const { name, key, replay } = body;
      if (!server.owners.has(name)) server.owners.set(name, key);
      if (server.owners.get(name) && server.owners.get(name) !== key) return refusal(403, 'name-taken');
      const { score } = restoreSession(solitaire, replay).session.state;
      server.taken.push({ name, score });
      return Response.json(
        { id: `s${server.taken.length}`, board: 'solitaire-classic', score, rank: 3 },
        { status: 201 },
      );
    },
  };
  return server;
}

export function deviceWith(server, stored?, now?) {
  return Object.assign(createDevice(stored, now), { request: server.request });
}

/** Finishes a game, and shows its result. */
export async function finish(tab) {
  if (tab.session().length > 0) tab.page().newGame();
  await tab.until(() => tab.session().length === 0);
  tab.play();
  const ranking = rankingOf(tab.shell, tab.page());
  const leave = ranking.show();
  await scoresOf(tab.shell).server.look();
  const step = () => ranking.state.get().step;
  return { ...ranking, leave, step, reaches: (wanted) => tab.until(() => step() === wanted) };
}
