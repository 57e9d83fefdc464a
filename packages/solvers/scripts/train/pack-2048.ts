import { coreOf, TUPLE_ENTRIES } from '../../src/2048/tuples.ts';
import type { CoherentTable } from './learner.ts';
import { packWeights } from './pack.ts';

/** Points. A board's value sums forty roundings, which is then off by about twice this. */
const UNIT = 32;

/** A correction is dropped when its size times the error that it has met is under this: it is small, rare or both. */
const NEGLIGIBLE = 3e5;

export function pack2048({ weights, errors }: CoherentTable) {
  const rounded = Int16Array.from(weights, (weight) => Math.round(weight / UNIT));
  for (let entry = 0; entry < TUPLE_ENTRIES; entry++) {
    const core = TUPLE_ENTRIES + coreOf(entry);
    // Making up for the core's rounding keeps the error of the pair to that of one.
    const correction = weights[entry]! + weights[core]! - UNIT * rounded[core]!;
    const matters = Math.abs(correction) * errors[2 * entry + 1]! >= NEGLIGIBLE;
    rounded[entry] = matters ? Math.round(correction / UNIT) : 0;
  }
  return packWeights(rounded, UNIT);
}
