import type { HttpBindings } from '@hono/node-server';
import { parseBoard } from '@tiletrio/leaderboard/boards';
import {
  BestRequestSchema,
  FoundRequestSchema,
  InvitationRequestSchema,
  JoinRequestSchema,
  MemberRequestSchema,
  MOST_MEMBERS,
  ReplaceRequestSchema,
  VisitRequestSchema,
} from '@tiletrio/leaderboard/clubs';
import { parseName } from '@tiletrio/leaderboard/names';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type * as v from 'valibot';
import {
  ClubError,
  foundClub,
  invitationOf,
  joinClub,
  leaveClub,
  membershipOf,
  replaceInvite,
  type ClubRefusal,
} from '../clubs/membership.ts';
import { raiseBest, visitClub } from '../clubs/results.ts';
import { MOST_BYTES_A_SUBMISSION } from '../submissions/verify.ts';
import type { ApiParts } from './api.ts';
import { createLimits, readJson, refuse, stop, type NodeContext } from './requests.ts';

/** For each minute and each address. A club on show asks once a minute. */
const RATES = { requests: 600, changes: 60, bests: 60 };
const MOST_BYTES = 4096;

const REFUSALS: Record<ClubRefusal, [status: ContentfulStatusCode, message: string]> = {
  'not-member': [403, 'This key belongs to no member of a club.'],
  'not-founder': [403, 'Only the founder can do this.'],
  'unknown-invite': [404, 'This invitation is wrong, or has been replaced.'],
  'already-used': [409, 'This key or invitation is in use in another club.'],
  'name-taken': [403, 'A member has this nickname, or one that looks like it.'],
  'club-full': [409, `A club can have at most ${MOST_MEMBERS} members.`],
  'server-full': [507, 'This server has no room for more members.'],
};

function nameIn(c: NodeContext, input: unknown): string {
  const parsed = parseName(input);
  return parsed.ok ? parsed.name : stop(c, 422, parsed.error.code, parsed.error.message);
}

export function createClubApi({ store, now, verify, trustedProxies }: ApiParts) {
  const api = new Hono<{ Bindings: HttpBindings }>();
  const { read, writeAlone } = store;
  const { limit, addressOf } = createLimits(RATES, trustedProxies);

  function route<T>(
    path: string,
    rate: keyof typeof RATES,
    schema: v.GenericSchema<unknown, T>,
    answer: (body: T, c: NodeContext) => Promise<object | void>,
  ) {
    api.post(path, compress(), async (c) => {
      limit(c, rate, addressOf(c));
      const body = await readJson(c, schema, rate === 'bests' ? MOST_BYTES_A_SUBMISSION : MOST_BYTES);
      try {
        return c.json((await answer(body, c)) ?? {});
      } catch (error) {
        if (!(error instanceof ClubError)) throw error;
        const [status, message] = REFUSALS[error.code];
        return refuse(c, status, error.code, message);
      }
    });
  }

  route('/found', 'changes', FoundRequestSchema, (body, c) => {
    const names = { name: nameIn(c, body.name), nickname: nameIn(c, body.nickname) };
    return writeAlone((db) => foundClub(db, { ...body, ...names }, now()));
  });

  route('/invitation', 'requests', InvitationRequestSchema, ({ invite }) => read((db) => invitationOf(db, invite)));

  route('/join', 'changes', JoinRequestSchema, ({ key, invite, nickname }, c) => {
    const name = nameIn(c, nickname);
    return writeAlone((db) => joinClub(db, key, invite, name));
  });

  route('/visit', 'requests', VisitRequestSchema, (visit) => visitClub(store, visit, now()));

  route('/best', 'bests', BestRequestSchema, async ({ key, replay }, c) => {
    const { own } = await read((db) => membershipOf(db, key));
    const verdict = await verify(Buffer.from(JSON.stringify({ name: own.name, replay })), now());
    if (!verdict.ok) stop(c, verdict.status, verdict.error.code, verdict.error.message);
    const { game, date } = parseBoard(verdict.score.board)!;
    if (date) stop(c, 422, 'no-board', 'A club takes only Classic games.');
    await writeAlone((db) => raiseBest(db, key, game, verdict.score.score));
  });

  route('/leave', 'changes', MemberRequestSchema, ({ key }) => writeAlone((db) => leaveClub(db, key)));

  route('/replace', 'changes', ReplaceRequestSchema, ({ key, invite, remove }) =>
    writeAlone((db) => replaceInvite(db, key, invite, remove)),
  );

  return api;
}
