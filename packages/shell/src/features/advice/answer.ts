import type { GameId } from '@tiletrio/engine/core';
import { createAdvisor, reviewGame } from '@tiletrio/solvers';

import { parFinders } from '../../games/pars.ts';
import type { Envelope, Par, Question, Reply } from './protocol.ts';

/** The worker's side of the conversation. */
export function createAnswerer(send: (reply: Reply) => void): (envelope: Envelope) => Promise<void> {
  // A tab that follows another asks for the same par after every move.
  const pars = new Map<string, Par | undefined>();
  const open = new Map<number, AbortController>();

  async function work(id: number, question: Question, signal: AbortSignal): Promise<unknown> {
    if (question.kind === 'review') {
      const onProgress = (done: number, total: number) => send({ id, kind: 'progress', share: done / total });
      const reviewed = await reviewGame(question.replay, { signal, onProgress });
      if (!reviewed.ok) throw new Error(reviewed.error.message);
      return reviewed.review;
    }
    const { game, state } = question;
    if (question.kind === 'move') return (await createAdvisor(game as GameId)).rank(state)[0]?.move;
    const key = JSON.stringify(state);
    if (!pars.has(key)) pars.set(key, parFinders.get(game)?.(state));
    return pars.get(key);
  }

  return async ({ id, question }) => {
    if (!question) return open.get(id)?.abort();
    const controller = new AbortController();
    open.set(id, controller);
    try {
      send({ id, kind: 'answer', value: await work(id, question, controller.signal) });
    } catch (error) {
      if (controller.signal.aborted) return;
      console.warn(error);
      send({ id, kind: 'failure' });
    } finally {
      open.delete(id);
    }
  };
}
