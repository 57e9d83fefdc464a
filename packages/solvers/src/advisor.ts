import { EngineError, type GameState, type State2048 } from '@tiletrio/engine';
import { isStandard } from './2048/grid.ts';
import { checkGameId, checkOptions, checkState, describe } from './check-input.ts';
import type { Advisor, AdvisorFor, AdvisorOptions, Advisors, Coach, KnownId } from './types.ts';

const loaders: Record<keyof Advisors, () => Promise<Coach>> = {
  '2048': async () => (await import('./2048/coach.ts')).load2048Coach(),
  'colour-sort': async () => (await import('./colour-sort/coach.ts')).createColourSortCoach(),
  solitaire: async () => (await import('./solitaire/coach.ts')).loadSolitaireCoach(),
};

const coaches = new Map<string, Promise<Coach>>();

/**
 * A game's data is unpacked once, and not at all for a `state` whose rules have no use for it. A load that failed is
 * forgotten, so that it can be tried again.
 */
export async function loadCoach(id: string, state?: GameState): Promise<Coach> {
  checkGameId(id);
  if (id === '2048' && state && !isStandard(state as State2048)) {
    return (await import('./2048/coach.ts')).createAnyBoardCoach();
  }
  const loading = coaches.get(id) ?? loaders[id]();
  coaches.set(id, loading);
  try {
    return await loading;
  } catch (error) {
    coaches.delete(id);
    throw error;
  }
}

/**
 * Loads one game's advisor, and only now that game's code and data. Rejects with an `EngineError` for an unknown id.
 *
 * @example
 * const advisor = await createAdvisor('2048');
 * const [best] = advisor.rank(session.state);
 * if (best) session.play(best.move);
 */
export function createAdvisor<Id extends string>(id: KnownId<Id>, options?: AdvisorOptions): Promise<AdvisorFor<Id>>;
export async function createAdvisor(id: string, options?: AdvisorOptions): Promise<Advisor> {
  checkGameId(id);
  if (options !== undefined) checkOptions(options);
  const effort = options?.effort ?? 'normal';
  if (effort !== 'normal' && effort !== 'high') {
    throw new EngineError('bad-option', `effort must be "normal" or "high", not ${describe(effort)}`);
  }
  const coach = await loadCoach(id);
  const rank = effort === 'high' && coach.loadHighEffort ? await coach.loadHighEffort() : coach.rank;
  return {
    rank(state) {
      checkState(id, state);
      return rank(state);
    },
  };
}
