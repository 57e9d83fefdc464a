import { together, type Unsubscribe } from '../../base/store.ts';
import type { Match } from '../../play/match.ts';
import type { Notices } from '../notices/notices.ts';
import type { SolverClient } from './solver-client.ts';

interface Needs {
  readonly solver: SolverClient;
  readonly notices: Notices;
  changeLimit(): void;
}

/** Has the solver find a match's par, and says so when the move limit that the player chose is under it. */
export function findPar(match: Match, { solver, notices, changeLimit }: Needs): Unsubscribe {
  const { definition, mode, session } = match;
  const { par } = match;
  const limit = definition.view.moveLimit?.(session.state);
  let withdraw: Unsubscribe | undefined;
  let isWanted = definition.scoring.hasPar && !par.get();

  function ask(): void {
    if (!isWanted) return;
    const question = { kind: 'par', game: definition.id, state: definition.game.start(session.options) } as const;
    withdraw = solver.ask(question, { answer: (found) => match.note({ par: found }), retry: ask });
  }

  function checkLimit(): void {
    const known = par.get();
    if (!limit || !mode.setup || !known?.proven || known.moves <= limit || session.state.over) return;
    notices.show('hopelessLimit', { values: { par: known.moves, limit }, act: changeLimit });
  }

  ask();
  checkLimit();
  return together(par.subscribe(checkLimit), () => {
    isWanted = false;
    withdraw?.();
    notices.hide('hopelessLimit', 'solverFailed');
  });
}
