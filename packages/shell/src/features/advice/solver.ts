import type { Unsubscribe } from '../../base/store.ts';
import type { Needs, SolverClient } from './solver-client.ts';

/** The solvers' client, whose own code is fetched at the first question. */
export function createSolver(needs: Needs): SolverClient {
  let client: SolverClient | undefined;
  return {
    ask(question, listener) {
      if (client) return client.ask(question, listener);
      let withdraw: Unsubscribe | undefined;
      let isWanted = true;
      import('./solver-client.ts').then(
        ({ createSolverClient }) => {
          client ??= createSolverClient(needs);
          if (isWanted) withdraw = client.ask(question, listener);
        },
        (error) => {
          listener.fail?.();
          needs.report(error);
        },
      );
      return () => {
        isWanted = false;
        withdraw?.();
      };
    },
  };
}
