import type { Replay } from '@tiletrio/engine/core';
import { nameKey, parseName } from '@tiletrio/leaderboard/names';
import { derive, inOneStep, type Store, type Unsubscribe } from '../../base/store.ts';
import type { Platform } from '../../platform/platform.ts';
import type { ScoreEntry } from '../../storage/fact-schemas.ts';
import type { Facts } from '../../storage/facts.ts';
import { originalId } from '../../storage/merge.ts';
import type { Notices } from '../notices/notices.ts';
import type { Saves } from '../saves/saves.ts';
import type { Settings } from '../settings/settings.ts';
import { createOutbox, type Outcome } from './outbox.ts';
import { createServer, type Server } from './server.ts';
import { OUTBOX, pendingScores, type PendingSubmission } from './stored.ts';

/** Why what was typed is no name. */
export type NameProblem = Extract<ReturnType<typeof parseName>, { ok: false }>['error']['code'];

/** The name under which a score has gone to the server, or is on its way. */
export const enteredName = (entry: ScoreEntry | undefined): string | undefined =>
  entry?.delivery && !entry.refusal ? entry.name : undefined;

/** The player's name, each game's entry, and the scores on their way to the server. */
export interface Scores {
  readonly server: Server;
  /** The name last given. */
  readonly name: Store<string>;
  readonly isSending: Store<boolean>;
  /** How many scores wait for the server. */
  readonly waiting: Store<number>;
  /** A name that turned out to be another player's, while scores wait under it. */
  readonly takenName: Store<string | undefined>;
  /** Of a game that is loaded. A derived store can read it. */
  entry(id: string): ScoreEntry | undefined;
  /** Whether the game was played on in two places, and the other copy has been entered since. A derived store can read it. */
  isCopyEntered(id: string): boolean;
  /** Whether a score has gone to the server under this name, or waits to go. */
  hasUsed(name: string): boolean;
  setName(name: string): void;
  /** Stores an entry. With a replay, its score also goes to the server: now, or when that can be reached. */
  enter(entry: Omit<ScoreEntry, 'at'> & { readonly id: string }, replay?: Replay): void;
  /** Sends the scores that wait under a taken name under another. */
  rename(taken: string, typed: string): NameProblem | undefined;
  /** Gives up sending the scores that wait under a taken name. They stay on this device. */
  keepOnDevice(taken: string): void;
  /** Tries every pending score again. A taken name may have been released since, or its key imported. */
  sendPending(): void;
  /** While a screen shows what becomes of a game's score, no notice tells of it. */
  showing(id: string): Unsubscribe;
}

interface Needs {
  readonly platform: Pick<Platform, 'clock' | 'request' | 'randomText'>;
  readonly facts: Facts;
  readonly saves: Saves;
  readonly settings: Settings;
  readonly notices: Notices;
  readonly navigation: { openDialog(name: 'scores'): void };
  report(error: unknown): void;
}

export function createScores(needs: Needs): Scores {
  const { platform, facts, saves, settings, notices, navigation } = needs;
  const server = createServer(facts, platform.request);
  const outbox = createOutbox({ ...platform, facts, server, amendEntry, onOutcome: tell });
  const send = (triesTakenNames = false) => void outbox.send(triesTakenNames).catch(needs.report);
  const entry = (id: string) => facts.get('game', id)?.entry;
  const setEntry = (id: string, given: Omit<ScoreEntry, 'at'>) =>
    saves.amend(id, { entry: { ...given, at: facts.timeAfter(entry(id)) } });
  const setName = (name: string) => settings.change({ name });
  const shown = new Set<string>();
  /** Games whose score has not had its first try. */
  const untried = new Set<string>();

  const allPending = () => pendingScores(facts);
  const heldUnder = (name: string) =>
    allPending().filter(({ pending }) => pending.isNameTaken && pending.name === name);

  function tell({ id, name }: PendingSubmission, outcome: Outcome): void {
    const isFirstTry = untried.delete(id);
    if (shown.has(id)) return;
    if (outcome.kind === 'sent') notices.show('scoreSent', { values: { name, rank: outcome.rank } });
    if (outcome.kind === 'delayed' && isFirstTry) notices.show('scoreWaiting');
    if (outcome.kind === 'refused') notices.show('scoreRefused', { values: outcome, isLasting: true });
    if (outcome.kind === 'nameTaken')
      notices.show('nameTaken', { values: { name }, act: () => navigation.openDialog('scores'), isLasting: true });
  }

  function amendEntry({ id, name, score }: PendingSubmission, change: Partial<ScoreEntry>): void {
    const known = entry(id);
    // A game that was sent at its win and again at its end has one entry, which tells of the later score.
    if (known?.name === name && known.score === score) setEntry(id, { ...known, ...change });
  }

  return {
    server,
    entry,
    isCopyEntered: (id) =>
      facts
        .all('game')
        .some(
          (other) =>
            enteredName(other.entry) &&
            originalId(other.id) === originalId(id) &&
            other.entry?.score !== entry(id)?.score,
        ),
    setName,
    hasUsed: (name) =>
      facts.all('key').some(({ names }) => names.includes(nameKey(name))) ||
      allPending().some(({ pending }) => pending.name === name && !pending.isNameTaken),
    isSending: outbox.isSending,
    name: derive(() => settings.get().name),
    waiting: derive(() => allPending().filter(({ pending }) => !pending.isNameTaken).length),
    takenName: derive(() => allPending().find(({ pending }) => pending.isNameTaken)?.pending.name),
    enter: ({ id, ...given }, replay) =>
      inOneStep(() => {
        const { name, score } = given;
        setEntry(id, replay ? { ...given, delivery: 'waiting' } : given);
        if (name === undefined || !replay) return;
        // The game's earlier score may still wait for another name, and could no longer follow this one.
        for (const { key, pending } of allPending())
          if (pending.id === id && pending.isNameTaken) facts.setLocal(key, undefined);
        facts.setLocal(`${OUTBOX}${id}:${replay.moves.length}`, { id, name, score, replay });
        untried.add(id);
        send();
      }),
    rename: (taken, typed) =>
      inOneStep(() => {
        const parsed = parseName(typed);
        if (!parsed.ok) return parsed.error.code;
        const { name } = parsed;
        for (const { key, pending } of heldUnder(taken)) {
          amendEntry(pending, { name, refusal: undefined });
          facts.setLocal(key, { ...pending, name, isNameTaken: undefined });
        }
        setName(name);
        notices.hide('nameTaken');
        send();
        return undefined;
      }),
    keepOnDevice: (taken) =>
      inOneStep(() => {
        for (const { key, pending } of heldUnder(taken)) {
          amendEntry(pending, { delivery: 'refused' });
          facts.setLocal(key, undefined);
        }
        notices.hide('nameTaken');
      }),
    sendPending: () => send(true),
    showing(id) {
      shown.add(id);
      facts.loadAll(`game:${originalId(id)}`).catch(needs.report);
      return () => shown.delete(id);
    },
  };
}
