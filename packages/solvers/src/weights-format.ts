/** Rises when the packing, or the meaning of any table's entries, changes. */
export const WEIGHTS_FORMAT = 1;

/** A learned table, as a module holds it. A module loads everywhere that code does, with no file or URL to find. */
export interface PackedWeights {
  readonly format: number;
  /** What 1 in the table is worth. */
  readonly unit: number;
  /** How many weights are not zero. */
  readonly count: number;
  /** Varints, deflated, in base64: the zeros before each of those weights, then each weight in zigzag form. */
  readonly data: string;
}

async function inflate(base64: string): Promise<Uint8Array> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** The weights that are not zero, in order of entry. */
export interface SparseTable {
  readonly entries: Int32Array;
  readonly values: Int32Array;
}

export async function unpackWeights({ format, count, data }: PackedWeights): Promise<SparseTable> {
  if (format !== WEIGHTS_FORMAT) throw new Error(`the weights are in format ${format}, not ${WEIGHTS_FORMAT}`);
  const bytes = await inflate(data);
  const numbers = new Int32Array(2 * count);
  let filled = 0;
  for (let at = 0, shift = 0; at < bytes.length; at++) {
    numbers[filled]! |= (bytes[at]! & 0x7f) << shift;
    shift += 7;
    if (bytes[at]! >= 0x80) continue;
    filled++;
    shift = 0;
  }
  if (filled !== numbers.length) throw new Error(`there are ${filled / 2} weights, not ${count}`);

  const entries = numbers.subarray(0, count);
  const values = numbers.subarray(count);
  for (let at = 0, entry = -1; at < count; at++) {
    entries[at] = entry += entries[at]! + 1;
    values[at] = (values[at]! >>> 1) ^ -(values[at]! & 1);
  }
  return { entries, values };
}
