import { unpackWeights, type PackedWeights } from '../weights-format.ts';
import { CORE_ENTRIES, coreOf, FEATURES, TUPLE_ENTRIES, writeFeatures } from './tuples.ts';

/** The points still to come from a board that a move has left, before its new tile. */
export type Network = (top: number, bottom: number) => number;

export async function loadNetwork(packed: PackedWeights): Promise<Network> {
  const table = await unpackWeights(packed, TUPLE_ENTRIES + CORE_ENTRIES);
  // A shape is stored as a correction to its core, mostly zero. Adding the two up now halves the look-ups in play.
  for (let entry = 0; entry < TUPLE_ENTRIES; entry++) table[entry]! += table[TUPLE_ENTRIES + coreOf(entry)]!;
  const features = new Int32Array(FEATURES);
  const { unit } = packed;

  return (top, bottom) => {
    writeFeatures(top, bottom, features);
    let sum = 0;
    for (let i = 0; i < features.length; i++) sum += table[features[i]!]!;
    return Math.max(1, unit * sum);
  };
}
