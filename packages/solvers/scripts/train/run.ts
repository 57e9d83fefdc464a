import { appendFileSync, existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Learner } from './learner.ts';

const REPORT_EVERY = 10_000_000;

const bytesOf = (array: ArrayBufferView) => new Uint8Array(array.buffer, array.byteOffset, array.byteLength);

function save(file: string, arrays: readonly ArrayBufferView[]): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.part`, '');
  for (const array of arrays) appendFileSync(`${file}.part`, bytesOf(array));
  renameSync(`${file}.part`, file);
}

function restore(file: string, arrays: readonly ArrayBufferView[]): void {
  let saved = readFileSync(file);
  if (saved.length !== arrays.reduce((sum, array) => sum + array.byteLength, 0)) {
    throw new Error(`${file} is the checkpoint of another network. Delete it to start again.`);
  }
  for (const array of arrays) {
    bytesOf(array).set(saved.subarray(0, array.byteLength));
    saved = saved.subarray(array.byteLength);
  }
}

/**
 * Plays whole games until at least `moves` are made, and returns how many were. It resumes from `checkpoint`, and
 * stopping and resuming changes no weight.
 */
export function train(learner: Learner, moves: number, checkpoint: string, report: (line: string) => void): number {
  const played = new Float64Array(1);
  const memory = [played, ...learner.memory];
  if (existsSync(checkpoint)) restore(checkpoint, memory);

  while (played[0]! < moves) {
    const from = played[0]!;
    const until = Math.min(moves, (Math.floor(from / REPORT_EVERY) + 1) * REPORT_EVERY);
    const cpuBefore = process.cpuUsage();
    let games = 0;
    let results = 0;
    for (; played[0]! < until; games++) {
      const game = learner.playGame(played[0]!);
      played[0]! += game.moves;
      results += game.result;
    }
    const speed = (1e6 * (played[0]! - from)) / process.cpuUsage(cpuBefore).user;
    save(checkpoint, memory);
    report(
      `${((100 * until) / moves).toFixed(0).padStart(3)}%  ${(until / 1e6).toFixed(0)}M moves  ` +
        `mean result ${Number((results / games).toPrecision(4))} over ${games} games  ${speed.toFixed(0)} moves/s`,
    );
  }
  return played[0]!;
}
