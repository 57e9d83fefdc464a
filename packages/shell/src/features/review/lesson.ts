import type { ReviewedMove } from '@tiletrio/solvers';
import { createStore, type Store } from '../../base/store.ts';
import { isFound, type Exercise } from './exercise.ts';

/** Where "Learn from your mistakes" has got to. */
export interface Lesson {
  /** Counted from 1. */
  readonly step: number;
  readonly count: number;
  readonly exercise: Exercise;
  /** After the last mistake: how many the player put right, of those that they were shown. */
  readonly tally?: { readonly found: number; readonly seen: number };
}

export interface Lessons {
  readonly current: Store<Lesson | undefined>;
  begin(mistakes: readonly ReviewedMove[], step: number): void;
  next(): void;
  end(): void;
}

export function createLessons(exerciseFor: (mistake: ReviewedMove) => Exercise): Lessons {
  const current = createStore<Lesson | undefined>(undefined);
  let mistakes: readonly ReviewedMove[] = [];
  let tally = { found: 0, seen: 0 };

  function show(step: number): void {
    current.get()?.exercise.close();
    const mistake = mistakes[step - 1];
    current.set(mistake && { step, count: mistakes.length, exercise: exerciseFor(mistake) });
  }

  return {
    current,
    begin(chosen, step) {
      mistakes = chosen;
      tally = { found: 0, seen: 0 };
      show(step);
    },
    next() {
      const lesson = current.get();
      if (!lesson || lesson.tally) return;
      tally = { found: tally.found + Number(isFound(lesson.exercise.feedback.get())), seen: tally.seen + 1 };
      if (lesson.step < lesson.count) show(lesson.step + 1);
      else current.set({ ...lesson, tally });
    },
    end: () => show(0),
  };
}
