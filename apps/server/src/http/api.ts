import type { HttpBindings } from '@hono/node-server';
import { dailyWindow, parseBoard } from '@tiletrio/leaderboard/boards';
import { nameKey, parseName } from '@tiletrio/leaderboard/names';
import type { ApiError, Submitted } from '@tiletrio/leaderboard/wire';
import { Hono, type Context } from 'hono';
import { compress } from 'hono/compress';
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { resolveBoard } from '../periods.ts';
import { printable } from '../printable.ts';
import type { Refusal } from '../store/claims.ts';
import { DatabaseAwayError } from '../store/connection.ts';
import { hashWithName, isScoreId, MOST_BYTES_A_SUBMISSION, type Verdict } from '../submissions/verify.ts';
import { createBackupApi, type BackupParts } from './backup-api.ts';
import { createClubApi } from './club-api.ts';
import { isFromAnotherOrigin, PREFLIGHT_HEADERS, shareWith } from './origins.ts';
import { playerOf } from './player.ts';
import { createLimits, readBytes, refuse } from './requests.ts';

const NO_OWNER = 'A score needs a "key": a secret of 16 to 128 characters, which then owns the name.';

const REFUSALS: Record<Refusal, [status: ContentfulStatusCode, code: string, message: string]> = {
  'name-taken': [403, 'name-taken', 'This name belongs to another player. Choose another.'],
  'looks-taken': [403, 'name-taken', 'This name looks like one that is in use. Choose another.'],
  'deal-taken': [409, 'deal-taken', 'Another name has entered this seed. Play a new one.'],
  'attempt-used': [409, 'attempt-used', 'This name has entered this deal, and these moves do not go on from those.'],
  removed: [409, 'attempt-used', "The server's owner removed this game, or this name's attempt at its deal."],
};

export interface ApiParts extends BackupParts {
  readonly verify: (body: Uint8Array, now: number) => Verdict | Promise<Verdict>;
  readonly scoresPerMinute: number;
  readonly apiOrigins: readonly string[];
}

const unknownScore = (c: Context) => refuse(c, 404, 'unknown-score', 'There is no score with this id.');
const unknownBoard = (c: Context) =>
  refuse(
    c,
    404,
    'unknown-board',
    'There is no such board. One looks like 2048-classic, 2048-classic-week or 2048-daily-2027-01-31.',
  );

function databaseAway(c: Context): Response {
  c.header('Retry-After', '5');
  return refuse(c, 503, 'database-away', 'The server cannot use its database. Try again soon.');
}

export function createApi(parts: ApiParts) {
  const { store, verify, now, scoresPerMinute, trustedProxies, apiOrigins } = parts;
  const api = new Hono<{ Bindings: HttpBindings }>();
  const { limit, addressOf } = createLimits({ scores: scoresPerMinute }, trustedProxies);

  api.use(async (c, next) => {
    c.env.outgoing.setHeader('Cache-Control', 'no-store');
    const isShared = shareWith(c, apiOrigins);
    if (isShared && c.req.method === 'OPTIONS') return c.body(null, 204, PREFLIGHT_HEADERS);
    if (!isShared && c.req.method === 'POST' && isFromAnotherOrigin(c)) {
      return refuse(c, 403, 'origin-refused', 'This server takes nothing from pages of that origin.');
    }
    return next();
  });

  api.post('/scores', async (c) => {
    limit(c, 'scores', addressOf(c));
    const verdict = await verify(await readBytes(c, MOST_BYTES_A_SUBMISSION), now());
    if (!verdict.ok) {
      if (verdict.status === 429) c.header('Retry-After', '5');
      return c.json({ error: verdict.error } satisfies ApiError, verdict.status);
    }

    const { id, board, score, keyHash } = verdict.score;
    const player = await playerOf(c, store);
    if (!keyHash && !player) return refuse(c, 422, 'key-invalid', NO_OWNER);
    const playerHash = player && hashWithName(verdict.score.nameKey, `player ${player}`);
    const added = await store.add({ ...verdict.score, playerHash });
    if (typeof added === 'string') return refuse(c, ...REFUSALS[added]);
    const { created, rank } = added;
    return c.json({ id, board, score, rank } satisfies Submitted, created ? 201 : 200);
  });

  api.get('/boards/:board', async (c) => {
    const board = resolveBoard(c.req.param('board'), now());
    if (!board) return unknownBoard(c);
    // What is not a name has no entry, which is no reason to withhold the board.
    const own = parseName(c.req.query('name'));
    return c.json(await store.page(board, own.ok ? nameKey(own.name) : undefined));
  });

  api.get('/scores/:id/standing', async (c) => {
    const id = c.req.param('id');
    const wanted = c.req.query('board');
    const board = wanted && resolveBoard(wanted, now());
    if (wanted && !board) return unknownBoard(c);

    const standing = isScoreId(id) ? await store.standing(id, board || undefined) : 'unknown-score';
    if (standing === 'unknown-score') return unknownScore(c);
    if (standing === 'unknown-board') return refuse(c, 404, standing, 'This score does not count on that board.');
    return c.json(standing);
  });

  api.get('/scores/:id/replay', compress(), async (c) => {
    const id = c.req.param('id');
    const found = isScoreId(id) ? await store.replay(id) : undefined;
    if (!found) return unknownScore(c);

    const date = parseBoard(found.board)?.date;
    const hiddenUntil = date === undefined ? 0 : dailyWindow(date).closes;
    if (now() < hiddenUntil) {
      const message = `This daily is still open. Its replays can be watched from ${new Date(hiddenUntil).toISOString()}.`;
      return refuse(c, 403, 'daily-open', message);
    }
    return c.body(found.replay, 200, { 'Content-Type': 'application/json' });
  });

  api.route('/', createBackupApi(parts));
  api.route('/clubs', createClubApi(parts));

  api.get('/health', async (c) => {
    await store.ping();
    return c.json({ ok: true });
  });

  api.all('*', (c) => refuse(c, 404, 'unknown-route', `The API has no such ${c.req.method} route.`));

  api.onError((error, c) => {
    if (error instanceof HTTPException) return error.getResponse();
    if (error instanceof DatabaseAwayError) return databaseAway(c);
    console.error(printable(error.stack ?? error.message));
    return refuse(c, 500, 'internal', 'The server failed. Its log has the cause.');
  });

  return api;
}
