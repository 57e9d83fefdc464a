import { analysePosition, createAdvisor, findHint, reviewGame, type Advisors } from '@tiletrio/solvers';
import { readPosition } from '@tiletrio/solvers/position';
import { parFinders } from '../../games/pars.ts';
import type { Envelope, Question, Reply } from './protocol.ts';

/** The worker's side of the conversation. */
export function createAnswerer(send: (reply: Reply) => void): (envelope: Envelope) => Promise<void> {
  const open = new Map<number, AbortController>();

  async function work(id: number, question: Question, signal: AbortSignal): Promise<unknown> {
    if (question.kind === 'review') {
      const onProgress = (done: number, total: number) => send({ id, kind: 'progress', share: done / total });
      const reviewed = await reviewGame(question.replay, { signal, onProgress });
      if (!reviewed.ok) throw new Error(reviewed.error.message);
      return reviewed.review;
    }
    const game = question.game as keyof Advisors;
    if (question.kind === 'analyse') {
      const { position, ...rules } = question.options;
      // A large board takes a while, which the page must not take for a slow download. A hint loads what it needs.
      const read = readPosition(position, { ...rules, game });
      if (read.ok) await findHint(game, read.state);
      send({ id, kind: 'progress', share: 0 });
      const analysed = await analysePosition(position, { ...rules, game });
      if (!analysed.ok) throw new Error(analysed.error.message);
      return analysed.analysis;
    }
    const { kind, state } = question;
    if (kind === 'par') return parFinders.get(game)?.(state);
    return (kind === 'hint' ? await findHint(game, state) : (await createAdvisor(game)).rank(state)[0]) ?? {};
  }

  return async ({ id, question }) => {
    if (!question) return open.get(id)?.abort();
    const controller = new AbortController();
    open.set(id, controller);
    try {
      send({ id, kind: 'answer', value: await work(id, question, controller.signal) });
    } catch (error) {
      if (controller.signal.aborted) return;
      send({ id, kind: 'failure', error });
    } finally {
      open.delete(id);
    }
  };
}
