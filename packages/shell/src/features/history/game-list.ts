import type { Query } from '../../base/routes.ts';
import { createStore, derive, inOneStep, type Store } from '../../base/store.ts';
import type { Games } from '../../games/list.ts';
import type { Clock } from '../../platform/platform.ts';
import type { Dealer } from '../dealing/dealer.ts';
import type { Notices } from '../notices/notices.ts';
import type { History } from './history.ts';
import { GAME_STATES, newestFirst, type GameRecord } from './record.ts';

export const ORDERS = ['score'] as const;

/** As it stands in the address. */
export interface GameFilter {
  readonly game: string | undefined;
  readonly state: GameRecord['state'] | undefined;
  /** Without one, the newest comes first. */
  readonly order?: (typeof ORDERS)[number];
}

export const filterIn = (games: Games, { game, state, order }: Query = {}): GameFilter => ({
  game: games.find(game)?.id,
  state: GAME_STATES.find((each) => each === state),
  order: ORDERS.find((each) => each === order),
});

/** A game that was won and then left counts as finished too. */
export function filterGames(all: readonly GameRecord[], { game, state, order }: GameFilter): GameRecord[] {
  const shown = all.filter(
    (record) =>
      (!game || record.game === game) &&
      (!state || record.state === state || (state === 'finished' && record.result?.won)),
  );
  return order ? shown.toSorted((a, b) => b.score - a.score) : shown;
}

/** The player's games, for a screen on which they can be deleted. */
export interface GameList {
  /** Newest first. A deleted game keeps its place until the screen closes, so that no other slides under the finger. */
  readonly all: Store<readonly GameRecord[] | undefined>;
  readonly deleted: Store<ReadonlyMap<string, unknown>>;
  /** Loads the games. Returns what closes the screen, after which a notice offers the last chance to undo. */
  show(): () => void;
  delete(record: GameRecord): void;
  undo(id: string): void;
  bringBack(id: string): void;
}

interface Needs {
  readonly platform: { readonly clock: Clock };
  readonly history: History;
  readonly notices: Notices;
  readonly dealer: Pick<Dealer, 'bringBack'>;
  readonly navigation: { closeDialog(): void };
  report(error: unknown): void;
}

/** Longer than a notice is shown. */
const PURGE_AFTER = 10_000;

export function createGameList({ platform, history, notices, dealer, navigation, report }: Needs): GameList {
  const deleted = createStore<ReadonlyMap<string, { record: GameRecord; undo(): Promise<void> }>>(new Map());

  function close(): void {
    const gone = deleted.get();
    if (gone.size === 0) return;
    deleted.set(new Map());
    const cancel = platform.clock.after(PURGE_AFTER, () =>
      history
        .collection()
        .then(({ purge }) => purge([...gone.keys()]))
        .catch(report),
    );
    notices.show('deleted', {
      act() {
        cancel();
        for (const { undo } of gone.values()) undo().catch(report);
      },
    });
  }

  async function remove(record: GameRecord): Promise<void> {
    const collection = await history.collection();
    if (deleted.get().has(record.id)) return;
    inOneStep(() => deleted.set(new Map(deleted.get()).set(record.id, { record, undo: collection.delete(record.id) })));
  }

  return {
    deleted,
    all: derive(() => {
      const kept = history.games.get();
      if (!kept || deleted.get().size === 0) return kept;
      const gone = [...deleted.get().values()].map(({ record }) => record);
      return [...kept.filter(({ id }) => !deleted.get().has(id)), ...gone].toSorted(newestFirst);
    }),
    show() {
      history.load().catch(report);
      return close;
    },
    bringBack: (id) => void dealer.bringBack(id).then(navigation.closeDialog, report),
    delete: (record) => void remove(record).catch(report),
    undo: (id) =>
      void deleted
        .get()
        .get(id)
        ?.undo()
        .then(() => deleted.set(new Map([...deleted.get()].filter(([other]) => other !== id))), report),
  };
}
