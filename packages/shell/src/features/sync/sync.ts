import { DevicesSchema, JoinedSchema, PairingSchema, type Devices } from '@tiletrio/leaderboard/backup';
import * as v from 'valibot';
import type { DialogName } from '../../base/routes.ts';
import { createStore, derive, type Store, type Unsubscribe } from '../../base/store.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Fact } from '../../storage/fact-schemas.ts';
import { LOSS, type Facts } from '../../storage/facts.ts';
import { keyOf } from '../../storage/merge.ts';
import type { Notices } from '../notices/notices.ts';
import { ask, askHost, type Answer, type Failure } from '../scores/server.ts';
import { SERVER } from '../scores/stored.ts';
import { exchange, hasUnsent, sendAtParting } from './exchange.ts';
import { SWITCH, isSwitchedOff, BOOKMARK, bookmarkOf, TOLD_OF_BACKUP, TOLD_OF_ERASING, type Switch } from './stored.ts';

/** Each situation, and what it comes to. */
export const STATES = {
  saved: 'saved',
  sending: 'waiting',
  nothingYet: 'waiting',
  unreachable: 'waiting',
  tooLarge: 'waiting',
  playerFull: 'waiting',
  serverFull: 'waiting',
  newer: 'waiting',
  notSaving: 'waiting',
  switchedOff: 'off',
  noCookies: 'off',
  notOffered: 'off',
  noServer: 'off',
} as const;

export type Situation = keyof typeof STATES;

/** The backup on the site's server, and the devices that share it. */
export interface Sync {
  readonly situation: Store<Situation>;
  readonly deviceCount: Store<number>;
  /** Syncs at once, and often until it is stopped. */
  hurry(): Unsubscribe;
  switchTo(isOn: boolean): void;
  /** Lists the devices, after removing this one of them. */
  devices(remove?: string): Promise<Answer<Devices>>;
  offerCode(): Promise<Answer<{ code: string }>>;
  /** By a pairing code, or the secret of a recovery link. */
  join(code: string): Promise<Answer<{ isNew: boolean }>>;
  /** Deletes the server's copy, which turns backup off on all its devices. */
  erase(): Promise<Answer<unknown>>;
}

interface Needs {
  readonly platform: Pick<Platform, 'clock' | 'request' | 'visible' | 'onOnline' | 'disk'>;
  readonly facts: Facts;
  readonly notices: Notices;
  readonly navigation: { openDialog(name: DialogName): void };
  report(error: unknown): void;
}

/** In seconds. */
const WAITS = { afterChange: 10, forOtherDevices: 20, afterFailure: 15, whenFull: 300, inAHurry: 2 };

const FAILURES: Readonly<Record<string, Situation>> = {
  'player-full': 'playerFull',
  'server-full': 'serverFull',
  newer: 'newer',
};

/** Settings and an untouched deal are not yet something to lose. */
async function hasSomethingToLose(facts: Facts): Promise<boolean> {
  const some = await facts.changedSince(0, 200);
  return some.length === 200 || some.some(({ fact }) => !['local', 'choice', 'slot'].includes(fact.kind));
}

export function startSync({ platform, facts, notices, navigation, report }: Needs): Sync {
  const { clock, request, visible } = platform;
  const choice = () => facts.local<Switch>(SWITCH);
  const choose = (isOn: boolean, isInCookie: boolean) => facts.setLocal(SWITCH, { isOn, isInCookie });
  const found = createStore<Situation>('sending');
  const situation = derive(() => (isSwitchedOff(facts) ? 'switchedOff' : found.get()));
  const deviceCount = derive(() => bookmarkOf(facts)?.devices ?? 0);
  const open = (name: DialogName) => () => navigation.openDialog(name);
  /** What has changed since the server last had everything, by key. */
  const changed = new Map<string, Fact>();
  let queue: Promise<unknown> = Promise.resolve();
  let next: { readonly at: number; readonly cancel: Unsubscribe } | undefined;
  let isServerKnown = bookmarkOf(facts) !== undefined || facts.local(SERVER) === 'present';
  let isInAHurry = false;
  let isSyncing = false;

  /** One thing at a time, since each may change the cookie. */
  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = queue.then(work);
    queue = done.catch(() => {});
    return done;
  }

  function syncWithin(seconds: number): void {
    const at = clock.now() + seconds * 1000;
    if (next && next.at <= at) return;
    next?.cancel();
    next = { at, cancel: clock.after(seconds * 1000, () => void inTurn(sync).catch(report)) };
  }

  const doubt = () => found.get() === 'saved' && found.set('sending');
  const setCookie = (isOn: boolean) => ask(request, 'backup', v.unknown(), { isOn });

  function failed({ code, status, retryAfter }: Failure): Situation {
    if (code === 'not-offered') return 'notOffered';
    const isFull = status === 413 || status === 507;
    const wait = isFull ? WAITS.whenFull : isInAHurry ? WAITS.inAHurry : WAITS.afterFailure;
    if (visible.get()) syncWithin(retryAfter || wait);
    return FAILURES[code] ?? 'unreachable';
  }

  async function round(isWanted: boolean): Promise<Situation> {
    if (isSwitchedOff(facts) && choice()?.isInCookie) return 'sending';
    if (!isServerKnown) {
      const answer = await askHost(request);
      if (!answer.ok) return failed(answer);
      if (!answer.value.leaderboard) return 'noServer';
      isServerKnown = true;
    }
    const chosen = choice();
    if (chosen && !chosen.isInCookie) {
      const answer = await setCookie(chosen.isOn);
      if (!answer.ok) return failed(answer);
      if (choice()?.isOn === chosen.isOn) choose(chosen.isOn, true);
    }
    if (isSwitchedOff(facts)) return 'sending';
    if (!(await facts.flush()) || facts.state.get() !== 'saving') return 'notSaving';

    const before = bookmarkOf(facts);
    let result = await exchange({ facts, request });
    if (result.ok && result.state === 'no-player') {
      if (!isWanted && !(await hasSomethingToLose(facts))) return 'nothingYet';
      const answer = await setCookie(true);
      result = answer.ok ? await exchange({ facts, request }) : answer;
      const isAlone = result.ok && result.state === 'on' && (before?.devices ?? 0) > 1;
      if (isAlone) notices.show('devicesLost', { isLasting: true, act: open('devices') });
    }
    if (!result.ok) return failed(result);
    // The player has used the switch meanwhile.
    if (choice()?.isInCookie === false) return 'sending';

    switch (result.state) {
      case 'no-player':
        return 'noCookies';
      case 'not-offered':
        return 'notOffered';
      case 'removed':
        notices.show('backupEnded', { isLasting: true, act: open('devices') });
        choose(false, true);
        return 'sending';
      case 'off':
        choose(false, true);
        return 'sending';
      case 'on':
        tellOfBackup(result.received > 0);
        if (await hasUnsent(facts)) return 'sending';
        return bookmarkOf(facts)?.tooLarge.length ? 'tooLarge' : 'saved';
    }
  }

  function tellOfBackup(hasReceived: boolean): void {
    if (hasReceived && facts.local(LOSS)) {
      facts.setLocal(LOSS, undefined);
      notices.hide('emptied');
    }
    if (facts.local(TOLD_OF_BACKUP)) return;
    facts.setLocal(TOLD_OF_BACKUP, true);
    // The screen says so itself.
    if (isInAHurry) return;
    if (hasReceived) notices.show('gamesRestored');
    else notices.show('backupStarted', { act: open('devices') });
  }

  /** Where Safari will erase the games and no server has them, only the player can save them. */
  async function tellOfErasing(): Promise<void> {
    if (!platform.disk?.dropsUnusedData || facts.local(TOLD_OF_ERASING) || !(await hasSomethingToLose(facts))) return;
    facts.setLocal(TOLD_OF_ERASING, true);
    notices.show('mayBeDropped', { isLasting: true, act: open('data') });
  }

  async function sync(isWanted = false): Promise<void> {
    next?.cancel();
    next = undefined;
    // No request will get another answer before the page loads again.
    const isSettled = STATES[found.get()] === 'off' || found.get() === 'newer';
    isSyncing = true;
    const now = await (isSettled ? Promise.resolve(found.get()) : round(isWanted)).finally(() => (isSyncing = false));
    if (now === 'saved') changed.clear();
    if (now !== found.get() && (now === 'playerFull' || now === 'serverFull')) {
      notices.show('backupFull', { act: open('devices') });
    }
    found.set(now);
    if (STATES[now] === 'off' || now === 'serverFull') await tellOfErasing();
    if (!visible.get() || (situation.get() !== 'saved' && situation.get() !== 'sending')) return;
    if (isInAHurry) syncWithin(WAITS.inAHurry);
    else if (now === 'sending') syncWithin(WAITS.afterChange);
    else if (deviceCount.get() > 1) syncWithin(WAITS.forOtherDevices);
  }

  facts.onChange((all) => {
    const shared = all.filter(({ kind }) => kind !== 'local');
    if (shared.length === 0) return;
    for (const fact of shared) changed.set(keyOf(fact), fact);
    doubt();
    // A round looks again at its end, and a hidden tab leaves it to the one in which the player is.
    if (!isSyncing && visible.get()) syncWithin(isInAHurry ? WAITS.inAHurry : WAITS.afterChange);
  });

  visible.subscribe(() => {
    if (visible.get()) return syncWithin(0);
    // The last moves are only in memory. Of other kinds it may have just a part, which must not replace the whole.
    for (const [key, fact] of facts.unconfirmed)
      if (fact.kind === 'game' || fact.kind === 'slot') changed.set(key, fact);
    if (changed.size === 0 || STATES[situation.get()] === 'off') return;
    const latest = Array.from(changed.values(), (fact) => facts.get(fact.kind, fact.id) ?? fact);
    // The server refuses them if it has news for this browser, so a page that lives on makes sure.
    void sendAtParting({ facts, request }, latest).then(() => syncWithin(0));
  });
  // A round under way when the browser emptied the database may have put its bookmark back.
  derive(() => facts.local(LOSS)).subscribe(() => {
    if (!facts.local(LOSS)) return;
    void inTurn(async () => facts.setLocal(BOOKMARK, undefined));
    syncWithin(0);
  });
  derive(() => bookmarkOf(facts)?.cursor.reader).subscribe(doubt);
  platform.onOnline(() => syncWithin(0));
  syncWithin(0);

  return {
    situation,
    deviceCount,
    hurry() {
      isInAHurry = true;
      notices.hide('backupStarted');
      doubt();
      syncWithin(0);
      return () => (isInAHurry = false);
    },
    switchTo(isOn) {
      choose(isOn, false);
      notices.hide('backupEnded');
      found.set('sending');
      syncWithin(0);
    },
    devices: (remove) => inTurn(() => ask(request, 'devices', DevicesSchema, { remove })),
    offerCode: () =>
      inTurn(async () => {
        await sync(true);
        return ask(request, 'pair', PairingSchema, {});
      }),
    join: (code) =>
      inTurn(async () => {
        const answer = await ask(request, 'join', JoinedSchema, { code, cursor: bookmarkOf(facts)?.cursor });
        if (!answer.ok) return answer;
        choose(true, true);
        notices.hide('backupEnded', 'devicesLost');
        found.set('sending');
        syncWithin(0);
        return answer;
      }),
    erase: () =>
      inTurn(async () => {
        const answer = await ask(request, 'erase', v.unknown(), {});
        if (!answer.ok) return answer;
        choose(false, true);
        facts.setLocal(BOOKMARK, undefined);
        return answer;
      }),
  };
}
