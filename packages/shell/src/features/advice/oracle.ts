import type { Unsubscribe } from '../../core/store.ts';
import type { BackgroundWorker, Platform } from '../../platform/platform.ts';
import type { Answers, Envelope, Question, Reply } from './protocol.ts';

interface Listener<Answer> {
  answer(value: Answer): void;
  fail(): void;
  progress?(share: number): void;
}

/** The page's side of the conversation with the solvers, whose worker starts at the first question. */
export interface Oracle {
  /** Returns the function that withdraws the question; nothing is heard of it after that. */
  ask<Asked extends Question>(question: Asked, listener: Listener<Answers[Asked['kind']]>): Unsubscribe;
}

export function createOracle(platform: Pick<Platform, 'startAdviceWorker'>): Oracle {
  const listeners = new Map<number, Listener<unknown>>();
  let worker: BackgroundWorker | undefined;
  let lastId = 0;

  // A worker remembers an import that failed, so trying again needs a new one.
  function failAll(): void {
    worker?.terminate();
    worker = undefined;
    const waiting = [...listeners.values()];
    listeners.clear();
    for (const listener of waiting) listener.fail();
  }

  function receive(reply: Reply): void {
    if (reply.kind === 'failure') return failAll();
    const listener = listeners.get(reply.id);
    if (reply.kind === 'progress') return listener?.progress?.(reply.share);
    listeners.delete(reply.id);
    listener?.answer(reply.value);
  }

  const post = (envelope: Envelope) => worker?.post(envelope);

  return {
    ask(question, listener) {
      const id = ++lastId;
      worker ??= platform.startAdviceWorker((message) => receive(message as Reply), failAll);
      listeners.set(id, listener);
      post({ id, question });
      return () => {
        if (listeners.delete(id)) post({ id });
      };
    },
  };
}
