import { constants, deflateSync } from 'node:zlib';
import { WEIGHTS_FORMAT, type PackedWeights } from '../../src/weights-format.ts';

/** The reverse of `unpackWeights`. */
export function packWeights(table: Int16Array, unit: number): PackedWeights {
  const bytes = new Uint8Array(3 * table.length);
  let length = 0;
  for (const weight of table) {
    let zigzag = (weight << 1) ^ (weight >> 31);
    for (; zigzag >= 0x80; zigzag >>>= 7) bytes[length++] = 0x80 | (zigzag & 0x7f);
    bytes[length++] = zigzag;
  }
  // Runs of zeros are the only repeats, and looking for others costs more than it saves.
  const deflated = deflateSync(bytes.subarray(0, length), { strategy: constants.Z_RLE, memLevel: 6 });
  return { format: WEIGHTS_FORMAT, unit, data: deflated.toString('base64') };
}

export function weightsModule({ format, unit, data }: PackedWeights, command: string): string {
  return `// Written by \`${command}\`.
import type { PackedWeights } from '../weights-format.ts';

export const weights: PackedWeights = {
  format: ${format},
  unit: ${unit},
  data: '${data}',
};
`;
}
