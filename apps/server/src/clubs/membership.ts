// Who is in which club. Whatever changes it runs alone, since it decides by what it has read.
import { MOST_MEMBERS, type Invitation } from '@tiletrio/leaderboard/clubs';
import { nameKey } from '@tiletrio/leaderboard/names';
import { DAY, utcDay } from '../periods.ts';
import type { Db, Tables } from '../store/schema.ts';
import { digestOf } from '../submissions/digest.ts';
import { looksOf } from '../submissions/looks.ts';

/** About 150 MB, if every one of them plays every day. */
const MOST_MEMBERS_IN_ALL = 200_000;
const KEPT_DAYS = 400;
/** For a club that nobody else has joined, so that making clubs in bulk does not fill the server for long. */
const KEPT_DAYS_ALONE = 30;

export type ClubRefusal =
  'not-member' | 'not-founder' | 'unknown-invite' | 'already-used' | 'name-taken' | 'club-full' | 'server-full';

export class ClubError extends Error {
  readonly code: ClubRefusal;

  constructor(code: ClubRefusal) {
    super(code);
    this.code = code;
  }
}

export interface Membership {
  readonly club: Tables['clubs'];
  readonly own: Tables['members'];
  /** In the order of joining. The first has the founder's rights, which so pass on when the founder leaves. */
  readonly members: readonly Tables['members'][];
}

const membersOf = (db: Db, club: string) =>
  db.selectFrom('members').selectAll().where('club', '=', club).orderBy('turn').execute();

const memberWith = (db: Db, key: string) =>
  db.selectFrom('members').selectAll().where('id', '=', digestOf(key)).executeTakeFirst();

const clubWith = (db: Db, invite: string) =>
  db.selectFrom('clubs').select(['id', 'name']).where('invite_hash', '=', digestOf(invite)).executeTakeFirst();

export async function membershipOf(db: Db, key: string): Promise<Membership> {
  const own = await memberWith(db, key);
  if (!own) throw new ClubError('not-member');
  const club = await db.selectFrom('clubs').selectAll().where('id', '=', own.club).executeTakeFirstOrThrow();
  return { club, own, members: await membersOf(db, club.id) };
}

export async function invitationOf(db: Db, invite: string): Promise<Invitation> {
  const club = await clubWith(db, invite);
  if (!club) throw new ClubError('unknown-invite');
  return club;
}

const likenessesOf = (name: string) => [nameKey(name), ...looksOf(name)];

/** A repeat changes nothing, so a browser that missed the answer can ask again. */
export async function joinClub(db: Db, key: string, invite: string, name: string): Promise<Invitation> {
  const club = await invitationOf(db, invite);
  const known = await memberWith(db, key);
  if (known?.club === club.id) return club;
  if (known) throw new ClubError('already-used');

  const members = await membersOf(db, club.id);
  if (members.length >= MOST_MEMBERS) throw new ClubError('club-full');
  const taken = new Set(members.flatMap((member) => likenessesOf(member.name)));
  if (likenessesOf(name).some((likeness) => taken.has(likeness))) throw new ClubError('name-taken');
  const all = await db.selectFrom('members').select(db.fn.countAll().as('count')).executeTakeFirstOrThrow();
  if (Number(all.count) >= MOST_MEMBERS_IN_ALL) throw new ClubError('server-full');

  const turn = (members.at(-1)?.turn ?? 0) + 1;
  await db
    .insertInto('members')
    .values({ id: digestOf(key), club: club.id, turn, name, days: '{}', bests: '{}' })
    .execute();
  return club;
}

interface Founding {
  readonly key: string;
  readonly invite: string;
  readonly name: string;
  readonly nickname: string;
}

export async function foundClub(db: Db, { key, invite, name, nickname }: Founding, now: number): Promise<Invitation> {
  const id = digestOf(`club ${key}`);
  await db
    .insertInto('clubs')
    .values({ id, name, invite_hash: digestOf(invite), seen: utcDay(now) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  if ((await clubWith(db, invite))?.id !== id) throw new ClubError('already-used');
  return joinClub(db, key, invite, nickname);
}

/** A member's results go with them, and the last to leave takes the club along. */
export async function leaveClub(db: Db, key: string): Promise<void> {
  const { club, own, members } = await membershipOf(db, key);
  await db.deleteFrom('members').where('id', '=', own.id).execute();
  if (members.length === 1) await db.deleteFrom('clubs').where('id', '=', club.id).execute();
}

/** Removing a member always comes with a new link, since they could come back by the old one. */
export async function replaceInvite(db: Db, key: string, invite: string, removed?: string): Promise<void> {
  const { club, own, members } = await membershipOf(db, key);
  if (members[0]?.id !== own.id) throw new ClubError('not-founder');
  if (((await clubWith(db, invite)) ?? club).id !== club.id) throw new ClubError('already-used');
  await db
    .updateTable('clubs')
    .set({ invite_hash: digestOf(invite) })
    .where('id', '=', club.id)
    .execute();
  const other = members.slice(1).find(({ id }) => id === removed);
  if (other) await db.deleteFrom('members').where('id', '=', other.id).execute();
}

export async function deleteIdleClubs(db: Db, now: number): Promise<void> {
  const daysAgo = (days: number) => utcDay(now - days * DAY);
  await db
    .deleteFrom('clubs')
    .where('seen', '<', daysAgo(KEPT_DAYS_ALONE))
    .where((where) => {
      const size = where.selectFrom('members').select(db.fn.countAll().as('count')).whereRef('club', '=', 'clubs.id');
      return where.or([where('seen', '<', daysAgo(KEPT_DAYS)), where(size, '=', 1)]);
    })
    .execute();
  await db
    .deleteFrom('members')
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('clubs').select('clubs.id').whereRef('clubs.id', '=', 'members.club'))),
    )
    .execute();
}
