import type { Replay } from '@tiletrio/engine/core';
import type { Review } from '@tiletrio/solvers';
import { createStore, type Store, type Unsubscribe } from '../../base/store.ts';
import type { SolverClient } from '../advice/solver-client.ts';

export type ReviewState =
  | { readonly kind: 'idle' | 'failed' }
  | { readonly kind: 'running'; readonly share: number }
  | { readonly kind: 'done'; readonly review: Review };

/** Has the solver review one replay. */
export interface Reviewer {
  readonly state: Store<ReviewState>;
  start(): void;
  cancel(): void;
}

/** A long game takes a while, so coming Back from the analysis board finds its review still there. */
const latest = new WeakMap<SolverClient, { readonly text: string; readonly review: Review }>();

export function createReviewer(replay: Replay, solver: SolverClient, onDone: (review: Review) => void): Reviewer {
  const state = createStore<ReviewState>({ kind: 'idle' });
  let withdraw: Unsubscribe | undefined;
  let isWanted = false;

  function start(): void {
    withdraw?.();
    isWanted = true;
    const text = JSON.stringify(replay);
    function answer(review: Review): void {
      latest.set(solver, { text, review });
      state.set({ kind: 'done', review });
      onDone(review);
    }
    const known = latest.get(solver);
    if (known?.text === text) return answer(known.review);
    state.set({ kind: 'running', share: 0 });
    withdraw = solver.ask(
      { kind: 'review', replay },
      {
        answer,
        progress: (share) => state.set({ kind: 'running', share }),
        fail: () => state.set({ kind: 'failed' }),
        retry: () => isWanted && start(),
      },
    );
  }

  return {
    state,
    start,
    cancel() {
      isWanted = false;
      withdraw?.();
      state.set({ kind: 'idle' });
    },
  };
}
