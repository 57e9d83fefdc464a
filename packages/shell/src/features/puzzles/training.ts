import type { Puzzle } from '@tiletrio/solvers/puzzles';
import type { Records } from '../../storage/records.ts';
import { TRAINING, UNTRIED, type Progress, type TrainingRecord } from './records.ts';

/** One game's puzzles, served by a rating that is kept on the device. */
export interface Training {
  /** A derived store can read it. */
  record(): TrainingRecord;
  /** The puzzle in hand, or else the unseen one nearest to the rating, which then is in hand. */
  serve(): Puzzle;
  /** The first mistake, or the end, settles what the puzzle does to the rating. */
  note(puzzle: Puzzle, change: Partial<Progress>): void;
}

const FIRST_RATING = 1000;
/** Elo's K: large while little is known of the player. */
const stepFor = (rated: number) => (rated < 10 ? 64 : 32);

/** `reserved` is today's puzzle, which training must not give away. */
export function createTraining(records: Records, game: string, puzzles: readonly Puzzle[], reserved: Puzzle): Training {
  const record = () => records.read(TRAINING, game) ?? { rating: FIRST_RATING, rated: [], solved: 0 };

  return {
    record,
    serve() {
      const known = record();
      const { current, rating } = known;
      const inHand = !current?.progress.outcome && puzzles.find(({ id }) => id === current?.id);
      if (inHand) return inHand;
      const unseen = puzzles.filter((puzzle) => puzzle !== reserved && !known.rated.includes(puzzle.id));
      const distance = (puzzle: Puzzle) => Math.abs(puzzle.rating - rating);
      const next = (unseen.length > 0 ? unseen : puzzles).reduce((a, b) => (distance(b) < distance(a) ? b : a));
      const rated = unseen.length > 0 ? known.rated : [];
      records.write(TRAINING, { ...known, rated, current: { id: next.id, progress: UNTRIED } }, game);
      return next;
    },
    note(puzzle, change) {
      const known = record();
      // Another tab may have gone on to the next puzzle.
      if (known.current?.id !== puzzle.id || known.current.progress.outcome) return;
      const current = { ...known.current, progress: { ...known.current.progress, ...change } };
      const { mistakes, outcome } = current.progress;
      if (current.change !== undefined || (mistakes === 0 && !outcome))
        return records.write(TRAINING, { ...known, current }, game);
      const score = outcome === 'solved' ? 1 : 0;
      const expected = 1 / (1 + 10 ** ((puzzle.rating - known.rating) / 400));
      current.change = Math.round(stepFor(known.rated.length) * (score - expected));
      const rated = [...known.rated, puzzle.id];
      records.write(
        TRAINING,
        { rating: known.rating + current.change, rated, solved: known.solved + score, current },
        game,
      );
    },
  };
}
