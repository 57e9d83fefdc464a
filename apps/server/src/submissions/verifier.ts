import { Worker } from 'node:worker_threads';
import { verifySubmission, type Verdict } from './verify.ts';

/** A body this small plays in a few milliseconds, so it need not queue behind long ones. */
const MOST_INLINE_BYTES = 4096;
/** Bounds the memory that waiting bodies take. */
const MOST_WAITING = 256;

const BUSY: Verdict = {
  ok: false,
  status: 429,
  error: { code: 'rate-limited', message: 'Too many long games are waiting to be verified. Try again soon.' },
};

/** Verifies long submissions on a thread of their own, so that they never hold up other requests. */
export function createVerifier(workerScript: URL) {
  // The worker answers in the order it was asked.
  const waiting: { resolve(verdict: Verdict): void; reject(error: unknown): void }[] = [];
  let worker: Worker | undefined;

  function startWorker(): Worker {
    let failure: unknown = new Error('The verifying thread stopped.');
    return new Worker(workerScript)
      .on('message', (verdict: Verdict) => waiting.shift()?.resolve(verdict))
      .on('error', (error) => (failure = error))
      .on('exit', () => {
        worker = undefined;
        for (const { reject } of waiting.splice(0)) reject(failure);
      });
  }

  return {
    verify(body: Uint8Array, now: number): Verdict | Promise<Verdict> {
      if (body.length <= MOST_INLINE_BYTES) return verifySubmission(body, now);
      if (waiting.length >= MOST_WAITING) return BUSY;
      return new Promise((resolve, reject) => {
        (worker ??= startWorker()).postMessage({ body, now });
        waiting.push({ resolve, reject });
      });
    },
    async close(): Promise<void> {
      await worker?.terminate();
    },
  };
}
