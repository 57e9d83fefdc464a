import { parseName } from '@tiletrio/leaderboard/names';
import { createStore, derive, together, type Store } from '../../base/store.ts';
import type { Club } from '../../features/clubs/clubs.ts';
import type { MemberRow } from '../../features/clubs/tables.ts';
import { createServer, type Answer } from '../../features/scores/server.ts';
import { CLOSING_PUNCTUATION } from '../../features/sharing/links.ts';
import { club as section } from '../../messages/en/club.ts';
import { ranking } from '../../messages/en/ranking.ts';
import { clubsOf } from '../services.ts';
import type { DialogBase, DialogNeeds } from '../dialog.ts';

export type { Club } from '../../features/clubs/clubs.ts';
export type { ClubTables, DayMark } from '../../features/clubs/tables.ts';

export type ClubQuestion =
  | { readonly about: 'leave' | 'replace'; readonly member?: undefined }
  | { readonly about: 'remove'; readonly member: Pick<MemberRow, 'id' | 'name'> };

/** `form` joins the club that it names, or else founds one. */
type Step =
  | { readonly kind: 'waiting' }
  | { readonly kind: 'noServer' }
  | { readonly kind: 'form'; readonly invitedTo?: string }
  | { readonly kind: 'club'; readonly club: Club }
  | { readonly kind: 'question'; readonly question: ClubQuestion };

/** Its address may have an `invite`, or the `id` of the club on show, which is `new` for the form. */
export interface ClubDialog extends DialogBase {
  readonly kind: 'club';
  /** The clubs to choose among, if any is not on show. */
  readonly tabs: Store<readonly Club[]>;
  readonly step: Store<Step>;
  /** Why the last thing asked for was not done. */
  readonly problem: Store<string | undefined>;
  readonly isBusy: Store<boolean>;
  /** What the field for the nickname begins with. */
  readonly nickname: string;
  /** By its id, or with none, the form for a new one. */
  choose(id?: string): void;
  enter(nickname: string, name?: string): void;
  /** Undefined withdraws the question. */
  ask(question: ClubQuestion | undefined): void;
  agree(): void;
}

const LONGEST_INVITE = 200;

export function openClubDialog(needs: DialogNeeds): ClubDialog {
  const { facts, platform, query, navigation, settings, translate, report } = needs;
  const clubs = clubsOf(needs);
  const server = createServer(facts, platform.request);
  const problems: Record<string, string> = { ...translate(ranking).problems, ...translate(section).problems };
  const problem = createStore<string | undefined>(undefined);
  const isBusy = createStore(false);
  const question = createStore<ClubQuestion | undefined>(undefined);
  const invitedTo = createStore<string | undefined>(undefined);
  const invite = derive(() => query.get().invite?.slice(0, LONGEST_INVITE).replace(CLOSING_PUNCTUATION, ''));
  const chosen = derive(() => {
    const { id } = query.get();
    return id === 'new' ? undefined : (clubs.all.get().find((club) => club.id === id) ?? clubs.all.get()[0]);
  });
  /** Kept for a second try, since the first may have arrived. */
  let secrets: { key: string; invite: string } | undefined;
  let isClosed = false;

  function choose(id = 'new'): void {
    problem.set(undefined);
    question.set(undefined);
    navigation.amendDialog({ id, invite: undefined });
  }

  async function run<T>(work: Promise<Answer<T>>, onDone: (value: T) => void): Promise<void> {
    problem.set(undefined);
    isBusy.set(true);
    const answer = await work.catch(report);
    isBusy.set(false);
    if (!answer || isClosed) return;
    if (answer.ok) onDone(answer.value);
    else problem.set(problems[answer.code] ?? problems.unreachable);
  }

  function readInvitation(): void {
    const opened = invite.get();
    invitedTo.set(undefined);
    if (opened === undefined) return;
    void run(clubs.invitation(opened), ({ name, own }) => {
      if (invite.get() !== opened) return;
      if (own) choose(own);
      else invitedTo.set(name);
    });
  }

  readInvitation();
  server.look().catch(report);

  return {
    kind: 'club',
    tabs: derive(() => (clubs.all.get().length > 1 || !chosen.get() || invite.get() ? clubs.all.get() : [])),
    problem: derive(() => (server.presence.get() === 'absent' ? undefined : problem.get())),
    isBusy,
    nickname: settings.get().nickname || settings.get().name,
    choose,
    step: derive((): Step => {
      const [club, asked] = [chosen.get(), question.get()];
      if (server.presence.get() === 'absent') return { kind: 'noServer' };
      if (invite.get() !== undefined)
        return invitedTo.get() ? { kind: 'form', invitedTo: invitedTo.get() } : { kind: 'waiting' };
      if (!club) return { kind: 'form' };
      return asked ? { kind: 'question', question: asked } : { kind: 'club', club };
    }),
    enter(typed, name) {
      if (isBusy.get()) return;
      const nickname = parseName(typed);
      if (!nickname.ok) return problem.set(problems[nickname.error.code]);
      secrets ??= { key: clubs.newSecret(), invite: clubs.newSecret() };
      void run(
        clubs.enter({ key: secrets.key, invite: invite.get() ?? secrets.invite, nickname: nickname.name, name }),
        (id) => {
          secrets = undefined;
          settings.change({ nickname: nickname.name });
          choose(id);
        },
      );
    },
    ask(asked) {
      problem.set(undefined);
      question.set(asked);
    },
    agree() {
      const [club, asked] = [chosen.get(), question.get()];
      if (!club || !asked || isBusy.get()) return;
      const work = asked.about === 'leave' ? clubs.leave(club.id) : clubs.replace(club.id, asked.member?.id);
      void run(work, () => question.set(undefined));
    },
    close: together(clubs.show(), invite.subscribe(readInvitation), () => (isClosed = true)),
  };
}
