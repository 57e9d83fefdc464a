import type { Replay } from '@tiletrio/engine/core';
import { eligibility } from '@tiletrio/leaderboard/eligibility';
import { formatQuery } from '../../base/routes.ts';
import { createStore, derive, type Store } from '../../base/store.ts';
import type { AssistQuestion, Assists } from '../../features/assists/assists.ts';
import type { GameRecord } from '../../features/history/record.ts';
import { isInProgress, SAVE, type Save } from '../../features/saves/schema.ts';
import type { Features } from '../features.ts';

/** Advice on a replay is a hint for any game of the player's that has its deal and can still go on. */
export interface ReplayAssists extends Assists {
  /** False when there is such a game, and assists are switched off. */
  readonly isAllowed: Store<boolean>;
  close(): void;
}

type Needs = Pick<Features, 'platform' | 'records' | 'saves' | 'settings' | 'history' | 'report'>;

export function createReplayAssists(needs: Needs, replay: Replay, record: GameRecord | undefined): ReplayAssists {
  const { platform, records, saves, settings, history } = needs;
  const question = createStore<AssistQuestion | undefined>(undefined);
  let putAside = record?.state === 'putAside' && !record.facts.hinted ? record : undefined;
  let isClosed = false;
  let waiting: (() => void) | undefined;

  function canRank({ facts }: Pick<Save, 'facts'>): boolean {
    const standing = eligibility({ ...facts, ...replay, won: false, over: false, score: 0 }, platform.clock.now());
    return !standing.ranked && standing.reason === 'unfinished';
  }

  // A link or a file does not say whose game it is, so a ranked game is known by its deal.
  const isHelped = (save: Save) =>
    save.facts.id === record?.id ||
    (save.game === replay.game && formatQuery(save.options) === formatQuery(replay.options) && canRank(save));
  const inSlots = () => saves.current().filter((save) => isInProgress(save) && !save.facts.hinted && isHelped(save));
  const helped = () => [...inSlots(), ...(putAside ? [putAside] : [])];
  const isAllowed = derive(() => settings.get().allowsAssists || helped().length === 0);

  function markAndRun(run: () => void): void {
    for (const save of inSlots()) {
      records.write(SAVE, { ...save, facts: { ...save.facts, assisted: true, hinted: true } }, save.facts.slot);
    }
    if (!putAside) return run();
    // The advice waits for the mark, which has to go to the database.
    history.annotate(putAside.id, { hinted: true }).then(() => {
      putAside = undefined;
      return isClosed || run();
    }, needs.report);
  }

  return {
    question,
    isAllowed,
    request(assist, run) {
      if (!isAllowed.get()) return;
      if (!settings.get().asksBeforeAssists || !helped().some(canRank)) return markAndRun(run);
      waiting = run;
      question.set({ assist, costsRanking: true, costsStreak: false, costsBest: false });
    },
    agree(isForGood) {
      if (!question.get() || !waiting) return;
      question.set(undefined);
      if (isForGood) settings.change({ asksBeforeAssists: false });
      markAndRun(waiting);
    },
    close: () => void (isClosed = true),
    decline: () => question.set(undefined),
  };
}
