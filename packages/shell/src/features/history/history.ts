import type { Replay } from '@tiletrio/engine/core';
import { isLoadFailure } from '../../base/errors.ts';
import { createStore, derive, watch, type Store, type Unsubscribe } from '../../base/store.ts';
import type { MatchStart } from '../../play/match.ts';
import { REPLACED, SAVE } from '../saves/schema.ts';
import type { Annotation, Collection, Needs } from './collection.ts';
import type { GameRecord } from './record.ts';
import { RESULT } from './results.ts';

/** Every game with a move in it. This part is in the first load, and fetches the rest when it is needed. */
export interface History {
  /** Newest first, those in their slots too. Undefined until `load` has finished. */
  readonly games: Store<readonly GameRecord[] | undefined>;
  load(): Promise<void>;
  /** A game as it stands. Once finished and out of its slot, a game that ended twice gives its better ending. */
  replayOf(id: string): Promise<{ record: GameRecord; replay: Replay } | undefined>;
  annotate(id: string, annotation: Annotation): Promise<void>;
  /** A replaced game, ready to be placed again. */
  recall(id: string): Promise<MatchStart | undefined>;
  /** A replay that was too long for a link, by the id in its address. */
  openedFile(id: string): Promise<Replay | undefined>;
  /** The rest, for the screens that delete, export and import. */
  collection(): Promise<Collection>;
}

/** Games move to the database once the screen has had time to settle. */
const MOVE_AFTER = 1000;

export function createHistory(needs: Needs): History {
  const { records, platform, report } = needs;
  const opened = createStore<Collection | undefined>(undefined);
  let opening: Promise<Collection> | undefined;
  let cancelMove: Unsubscribe | undefined;

  async function open(): Promise<Collection> {
    try {
      opened.set(await (await import('./collection.ts')).openCollection(needs));
      return opened.get()!;
    } catch (error) {
      opening = undefined;
      throw error;
    }
  }

  const collection = () => (opening ??= open());

  function moveSoon(): void {
    cancelMove?.();
    cancelMove = platform.clock.after(MOVE_AFTER, () =>
      collection()
        .then(({ move }) => move())
        // Without a connection the games wait where they are, and the player has asked for nothing.
        .catch((error) => isLoadFailure(error) || report(error)),
    );
  }

  if (records.ids(SAVE).length + records.ids(RESULT).length > 0) moveSoon();
  watch(() => {
    if (records.ids(REPLACED).length > 0) moveSoon();
  });

  return {
    collection,
    games: derive(() => opened.get()?.games.get()),
    load: async () => (await collection()).load(),
    replayOf: async (id) => (await collection()).replayOf(id),
    annotate: async (id, annotation) => (await collection()).annotate(id, annotation),
    recall: async (id) => (await collection()).recall(id),
    openedFile: async (id) => (await collection()).files.find(id),
  };
}
