import { addScores } from './adding.ts';
import { inBatches } from './batches.ts';
import { openDatabase, type DatabaseLocation } from './database.ts';
import { listScores, removeScores, type ScoreFilter } from './moderation.ts';
import { readPage } from './ranks.ts';
import type { NewScore } from './schema.ts';
import { readStanding } from './standing.ts';

const MOST_SCORES_A_COMMIT = 32;

export type Store = ReturnType<typeof openStore>;

/** The leaderboard's storage. Every method but `close` rejects with a DatabaseAwayError when the database fails. */
export function openStore(location: DatabaseLocation, log: (news: string) => void = () => {}) {
  const { use, close } = openDatabase(location, log);
  // A board has one writer at a time, so scores that arrive together share one wait for the disk.
  const addToBoard = inBatches(MOST_SCORES_A_COMMIT, (board, scores: NewScore[]) =>
    use((db) => addScores(db, board, scores)),
  );

  return {
    /** Resolves once the score is on disk. */
    add: (score: NewScore) => addToBoard(score.board, score),
    page: (board: string, nameKey?: string) => use((db) => readPage(db, board, nameKey)),
    standing: (id: string, board?: string) => use((db) => readStanding(db, id, board)),
    replay: (id: string) =>
      use((db) => db.selectFrom('scores').select(['board', 'replay']).where('id', '=', id).executeTakeFirst()),
    list: (filter: ScoreFilter, limit?: number) => use((db) => listScores(db, filter, limit)),
    remove: (filter: ScoreFilter) => use((db) => removeScores(db, filter)),
    ping: () => use((db) => db.selectFrom('tallies').select('board').limit(1).execute()),
    close,
  };
}
