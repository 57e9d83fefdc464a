import type { GameId } from '@tiletrio/engine';
import { checkGameId, checkState } from './check-input.ts';
import type { Advisor, AdvisorFor, Advisors, Coach, KnownId } from './types.ts';

const loaders: Record<keyof Advisors, () => Promise<Coach>> = {
  '2048': async () => (await import('./2048/coach.ts')).load2048Coach(),
  'colour-sort': async () => (await import('./colour-sort/coach.ts')).createColourSortCoach(),
  solitaire: async () => (await import('./solitaire/coach.ts')).loadSolitaireCoach(),
};

const coaches = new Map<string, Promise<Coach>>();

/** A game's data is unpacked once. A load that failed is forgotten, so that it can be tried again. */
export async function loadCoach(id: string): Promise<Coach> {
  checkGameId(id);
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
export function createAdvisor<Id extends string>(id: KnownId<Id>): Promise<AdvisorFor<Id>>;
export function createAdvisor<Id extends GameId>(
  id: Id,
): Promise<GameId extends Id ? Advisor : Advisors[Id & keyof Advisors]>;
export async function createAdvisor(id: string): Promise<Advisor> {
  checkGameId(id);
  const { rank } = await loadCoach(id);
  return {
    rank(state) {
      checkState(id, state);
      return rank(state);
    },
  };
}
