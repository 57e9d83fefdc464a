import { createHash } from 'node:crypto';
import type { PackedWeights } from '../../src/weights-format.ts';

/** Learns one game's evaluation by playing it. */
export interface Learner {
  /** Every array that changes as it learns: all that a checkpoint has to hold. */
  readonly memory: readonly (Float32Array | Int32Array)[];
  /** Plays one game and learns from it. `result` is its score, or 1 for a win and 0 for a loss. */
  playGame(movesPlayed: number): { moves: number; result: number };
  /** What has been learned so far, rounded for shipping. */
  pack(): PackedWeights;
}

/** The state of a generator for this seed. */
export const seedWords = (seed: string) =>
  Int32Array.from({ length: 4 }, (_, word) =>
    createHash('sha256')
      .update(seed)
      .digest()
      .readInt32LE(4 * word),
  );

/** A table of weights, each with a learning rate of its own. */
export interface CoherentTable {
  readonly weights: Float32Array;
  /** For each weight, the sum of its errors and then the sum of their sizes. */
  readonly errors: Float32Array;
  /** Moves a weight by up to `step`, and returns how far it went. */
  readonly nudge: (entry: number, step: number) => number;
}

/** Temporal coherence: a weight learns fast while its errors agree in sign, and settles once they cancel. */
export function createCoherentTable(entries: number): CoherentTable {
  const weights = new Float32Array(entries);
  const errors = new Float32Array(2 * entries);
  function nudge(entry: number, step: number): number {
    const signed = errors[2 * entry]! + step;
    const absolute = errors[2 * entry + 1]! + Math.abs(step) + 1e-20;
    const change = (step * Math.abs(signed)) / absolute;
    errors[2 * entry] = signed;
    errors[2 * entry + 1] = absolute;
    weights[entry]! += change;
    return change;
  }
  return { weights, errors, nudge };
}
