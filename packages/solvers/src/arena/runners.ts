import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { Game, GameState } from '@tiletrio/engine';
import { playJob, type Job } from './play.ts';

/** Plays one job at a time. */
export interface Runner {
  play(job: Job): Promise<GameState>;
  stop(): Promise<unknown>;
}

export function runHere(game: Game, signal: AbortSignal | undefined): Runner {
  return {
    // The pause lets timers run, such as a signal's.
    play: (job) => setImmediate().then(() => playJob(game, job, signal)),
    stop: () => Promise.resolve(),
  };
}

export function runInThread(game: Game): Runner {
  const script = new URL('./arena-thread.js', import.meta.url).href;
  // A thread inherits Node's flags, and with `--input-type` among them it cannot start from a file.
  const worker = new Worker(`import(${JSON.stringify(script)})`, { eval: true, workerData: game.id });
  let current: { name: string; resolve(state: GameState): void; reject(error: unknown): void } | undefined;
  worker.on('message', (state: GameState) => current?.resolve(state));
  worker.on('error', (error) => current?.reject(error));
  worker.on('exit', (code) => current?.reject(new Error(`${current.name}: its thread exited with code ${code}`)));
  return {
    play: (job) =>
      new Promise((resolve, reject) => {
        current = { name: job.name, resolve, reject };
        worker.postMessage(job);
      }),
    stop: () => worker.terminate(),
  };
}
