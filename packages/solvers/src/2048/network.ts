import { unpackWeights, type PackedWeights, type SparseTable } from '../weights-format.ts';
import { CORE_ENTRIES, coreOf, FEATURES, TUPLE_ENTRIES, writeFeatures } from './tuples.ts';

/** The points still to come from a board that a move has left, before its new tile. */
export type Network = (top: number, bottom: number) => number;

/** The entries that differ only in their last cell. */
const ROW = 16;
const rowOf = (entry: number) => entry >>> 4;

/**
 * A shape's weight is its core's plus a correction, and the cores are stored after the corrections. Few entries have
 * one, so the table is kept as rows: those with no correction share one row for each value that a core has.
 */
function toRows({ entries, values }: SparseTable): { rowStarts: Int32Array; rows: Int16Array } {
  const cores = new Int16Array(CORE_ENTRIES);
  let corrections = entries.length;
  while (entries[corrections - 1]! >= TUPLE_ENTRIES) {
    corrections--;
    cores[entries[corrections]! - TUPLE_ENTRIES] = values[corrections]!;
  }
  const opensRow = (at: number) => at === 0 || rowOf(entries[at]!) !== rowOf(entries[at - 1]!);
  const shared = new Map([...new Set(cores)].map((value, index) => [value, index * ROW]));
  let rowCount = shared.size;
  for (let at = 0; at < corrections; at++) if (opensRow(at)) rowCount++;

  const rows = new Int16Array(rowCount * ROW);
  const rowStarts = new Int32Array(TUPLE_ENTRIES / ROW);
  const rowsPerCore = rowStarts.length / CORE_ENTRIES;
  for (const [value, start] of shared) rows.fill(value, start, start + ROW);
  cores.forEach((value, core) => rowStarts.fill(shared.get(value)!, core * rowsPerCore, (core + 1) * rowsPerCore));
  for (let at = 0, start = (shared.size - 1) * ROW; at < corrections; at++) {
    const entry = entries[at]!;
    if (opensRow(at)) {
      rowStarts[rowOf(entry)] = start += ROW;
      rows.fill(cores[coreOf(entry)]!, start, start + ROW);
    }
    rows[start + (entry % ROW)]! += values[at]!;
  }
  return { rowStarts, rows };
}

export async function loadNetwork(packed: PackedWeights): Promise<Network> {
  const { rowStarts, rows } = toRows(await unpackWeights(packed));
  const features = new Int32Array(FEATURES);
  const { unit } = packed;

  return (top, bottom) => {
    writeFeatures(top, bottom, features);
    let sum = 0;
    for (let i = 0; i < features.length; i++) sum += rows[rowStarts[features[i]! >>> 4]! + (features[i]! & 0xf)]!;
    // Any board that can still be played is better than a lost one, which is worth 0.
    return Math.max(1, unit * sum);
  };
}
