import { constants, deflateSync } from 'node:zlib';
import { WEIGHTS_FORMAT, type PackedWeights } from '../../src/weights-format.ts';

/** The reverse of `unpackWeights`. */
export function packWeights(table: Int16Array, unit: number): PackedWeights {
  const gaps: number[] = [];
  const zigzags: number[] = [];
  for (let entry = 0, previous = -1; entry < table.length; entry++) {
    const weight = table[entry]!;
    if (weight === 0) continue;
    gaps.push(entry - previous - 1);
    zigzags.push((weight << 1) ^ (weight >> 31));
    previous = entry;
  }
  const bytes: number[] = [];
  for (let number of gaps.concat(zigzags)) {
    for (; number >= 0x80; number >>>= 7) bytes.push(0x80 | (number & 0x7f));
    bytes.push(number);
  }
  // Short repeats here are chance, and cost more to point at than to spell out.
  const deflated = deflateSync(Uint8Array.from(bytes), { strategy: constants.Z_FILTERED, level: 9, memLevel: 7 });
  return { format: WEIGHTS_FORMAT, unit, count: gaps.length, data: deflated.toString('base64') };
}

export function weightsModule({ format, unit, count, data }: PackedWeights, command: string): string {
  return `// Written by \`${command}\`.
import type { PackedWeights } from '../weights-format.ts';

export const weights: PackedWeights = {
  format: ${format},
  unit: ${unit},
  count: ${count},
  data: '${data}',
};
`;
}
