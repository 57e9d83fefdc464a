import { isLoadFailure } from '../../base/errors.ts';
import type { Unsubscribe } from '../../base/store.ts';
import type { BackgroundWorker, Platform } from '../../platform/platform.ts';
import type { Notices } from '../notices/notices.ts';
import { offerUpdate } from '../updates/updates.ts';
import type { Answers, Envelope, Question, Reply } from './protocol.ts';

interface Listener<Answer> {
  answer(value: Answer): void;
  /** The player has been told why. */
  fail?(): void;
  /** What the notice of a failed download offers. */
  retry(): void;
  progress?(share: number): void;
}

/** The page's side of the conversation with the solvers, whose worker starts at the first question. */
export interface SolverClient {
  /** Returns the function that withdraws the question; nothing is heard of it after that. */
  ask<Asked extends Question>(question: Asked, listener: Listener<Answers[Asked['kind']]>): Unsubscribe;
}

/** After this long with no word of a question, the player is told that the solver is on its way. */
const SLOW_AFTER = 3000;

export interface Needs {
  readonly platform: Platform;
  readonly notices: Notices;
  report(error: unknown): void;
}

export function createSolverClient({ platform, notices, report }: Needs): SolverClient {
  const { clock, startSolverWorker } = platform;
  const open = new Map<number, { question: Question; listener: Listener<unknown>; cancelNotice: Unsubscribe }>();
  let worker: BackgroundWorker | undefined;
  let lastId = 0;

  function post(envelope: Envelope): void {
    worker ??= startSolverWorker((message) => receive(message as Reply), failAll);
    worker.post(envelope);
  }

  function endWorker(): void {
    worker?.terminate();
    worker = undefined;
  }

  function forget(id: number): boolean {
    open.get(id)?.cancelNotice();
    return open.delete(id);
  }

  // A worker remembers an import that failed, so trying again needs a new one.
  function failAll(error?: unknown): void {
    endWorker();
    const waiting = Array.from(open.values(), ({ listener }) => listener);
    for (const id of open.keys()) forget(id);
    for (const listener of waiting) listener.fail?.();
    if (error !== undefined && !isLoadFailure(error)) return report(error);
    // After an update this page's files may be gone, and only a reload finds the new ones.
    const act = () => waiting.forEach((listener) => listener.retry());
    void offerUpdate(platform, notices).then(
      (isOffered) => isOffered || notices.show('solverFailed', { isLasting: true, act }),
    );
  }

  function receive(reply: Reply): void {
    if (reply.kind === 'failure') return failAll(reply.error);
    const asked = open.get(reply.id);
    asked?.cancelNotice();
    if (reply.kind === 'progress') return asked?.listener.progress?.(reply.share);
    forget(reply.id);
    asked?.listener.answer(reply.value);
  }

  function warnIfSlow(): Unsubscribe {
    const cancel = clock.after(SLOW_AFTER, () => notices.show('solverSlow', { isLasting: true }));
    return () => {
      cancel();
      notices.hide('solverSlow');
    };
  }

  return {
    ask(question, listener) {
      const id = ++lastId;
      const isPar = question.kind === 'par';
      if (!isPar) notices.hide('solverFailed');
      // Nobody waits for par.
      open.set(id, { question, listener, cancelNotice: isPar ? () => undefined : warnIfSlow() });
      post({ id, question });
      return () => {
        if (!forget(id)) return;
        if (!isPar) return post({ id });
        // A search for par hears nothing until it is done, so only the end of its worker stops it.
        endWorker();
        for (const [other, asked] of open) post({ id: other, question: asked.question });
      };
    },
  };
}
