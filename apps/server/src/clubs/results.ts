// What members have done, and who may see it.
import type { ClubView, DayScore } from '@tiletrio/leaderboard/clubs';
import { DAY, utcDay } from '../periods.ts';
import type { Db, Tables } from '../store/schema.ts';
import type { Store } from '../store/store.ts';
import { digestOf } from '../submissions/digest.ts';
import { membershipOf, type Membership } from './membership.ts';

const HOUR = 3_600_000;

type Days = Record<string, DayScore>;

/** Those of the days that are in this week somewhere on Earth. */
const recent = (days: Days, now: number): Days =>
  Object.fromEntries(
    Object.entries(days)
      .filter(([day]) => day >= utcDay(now - 7 * DAY) && day <= utcDay(now + 14 * HOUR))
      .toSorted(([a], [b]) => a.localeCompare(b)),
  );

const daysOf = (member: Tables['members'], now: number) => recent(JSON.parse(member.days) as Days, now);
const bestsOf = (member: Tables['members']) => JSON.parse(member.bests) as Record<string, number>;

/** A day's results are hidden from a member until they have played it, or it has ended in every time zone. */
function viewOf({ club, own, members }: Membership, invite: string, now: number): ClubView {
  const played = daysOf(own, now);
  const isShown = (day: string) => day in played || day < utcDay(now - 12 * HOUR);
  return {
    isInviteCurrent: club.invite_hash === digestOf(invite),
    members: members.map((member) => ({
      id: member.id,
      name: member.name,
      isYou: member.id === own.id,
      days: Object.fromEntries(
        Object.entries(daysOf(member, now)).map(([day, score]) => [day, isShown(day) ? score : null]),
      ),
      bests: bestsOf(member),
    })),
  };
}

interface Visit {
  readonly key: string;
  readonly invite: string;
  readonly days: Days;
}

/** Takes a member's days, of which the first result stands, and shows them the club. Most visits only read. */
export async function visitClub(
  { read, writeAlone }: Store,
  { key, invite, days }: Visit,
  now: number,
): Promise<ClubView> {
  const withDays = ({ own }: Membership) => JSON.stringify(recent({ ...days, ...daysOf(own, now) }, now));
  const known = await read((db) => membershipOf(db, key));
  if (known.own.days === withDays(known) && known.club.seen === utcDay(now)) return viewOf(known, invite, now);

  return writeAlone(async (db) => {
    const found = await membershipOf(db, key);
    await db
      .updateTable('members')
      .set({ days: withDays(found) })
      .where('id', '=', found.own.id)
      .execute();
    await db
      .updateTable('clubs')
      .set({ seen: utcDay(now) })
      .where('id', '=', found.club.id)
      .execute();
    return viewOf(await membershipOf(db, key), invite, now);
  });
}

export async function raiseBest(db: Db, key: string, game: string, score: number): Promise<void> {
  const { own } = await membershipOf(db, key);
  const bests = bestsOf(own);
  bests[game] = Math.max(score, bests[game] ?? 0);
  await db
    .updateTable('members')
    .set({ bests: JSON.stringify(bests) })
    .where('id', '=', own.id)
    .execute();
}
