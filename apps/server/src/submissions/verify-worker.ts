import { parentPort } from 'node:worker_threads';
import { verifySubmission } from './verify.ts';

parentPort?.on('message', ({ body, now }: { body: Uint8Array; now: number }) => {
  parentPort?.postMessage(verifySubmission(body, now));
});
