/** Rises when the packing, or the meaning of any table's entries, changes. */
export const WEIGHTS_FORMAT = 1;

/** A learned table, as a module holds it. A module loads everywhere that code does, with no file or URL to find. */
export interface PackedWeights {
  readonly format: number;
  /** What 1 in the table is worth. */
  readonly unit: number;
  /** Whole numbers as zigzag varints, deflated, in base64. */
  readonly data: string;
}

async function inflate(base64: string): Promise<Uint8Array> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

export async function unpackWeights({ format, data }: PackedWeights, entries: number): Promise<Int16Array> {
  if (format !== WEIGHTS_FORMAT) throw new Error(`the weights are in format ${format}, not ${WEIGHTS_FORMAT}`);
  const bytes = await inflate(data);
  const table = new Int16Array(entries);
  let filled = 0;
  for (let at = 0, zigzag = 0, shift = 0; at < bytes.length; at++) {
    zigzag |= (bytes[at]! & 0x7f) << shift;
    shift += 7;
    if (bytes[at]! >= 0x80) continue;
    table[filled++] = (zigzag >>> 1) ^ -(zigzag & 1);
    zigzag = shift = 0;
  }
  if (filled !== entries) throw new Error(`the weights have ${filled} entries, not ${entries}`);
  return table;
}
