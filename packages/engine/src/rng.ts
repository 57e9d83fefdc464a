/** A random number generator's state (sfc32). It is plain JSON, and drawing from it gives a new one. */
export type Rng = readonly [number, number, number, number];

function advance(rng: Rng): Rng {
  const b = rng[1];
  const c = rng[2];
  return [b ^ (b >>> 9), (c + (c << 3)) | 0, (((c << 21) | (c >>> 11)) + output(rng)) | 0, (rng[3] + 1) | 0];
}

function output(rng: Rng): number {
  return (rng[0] + rng[1] + rng[3]) | 0;
}

function stir(rng: Rng, rounds: number): Rng {
  for (let round = 0; round < rounds; round++) rng = advance(rng);
  return rng;
}

/**
 * The generator for a seed. A number stands for its text, and seeds that differ at all give unrelated numbers.
 *
 * @example
 * const first = randomInt(createRng('hello'), 6);
 * const second = randomInt(first.rng, 6);
 */
export function createRng(seed: string | number): Rng {
  const text = String(seed);
  // The first hexadecimal digits of pi: any mix of bits would do.
  let rng: Rng = [0x243f6a88, 0x85a308d3 | 0, 0x13198a2e, text.length];
  for (let index = 0; index < text.length; index++) {
    rng = stir([rng[0] ^ Math.imul(text.charCodeAt(index), 0x9e3779b1), rng[1], rng[2], rng[3]], 3);
  }
  return stir(rng, 12);
}

/**
 * Draws a whole number from 0 to `bound - 1`, each equally likely, and gives the generator to draw from next.
 * Throws a `RangeError` unless `bound` is a whole number from 1 to 2³².
 */
export function randomInt(rng: Rng, bound: number): { value: number; rng: Rng } {
  if (!(Number.isInteger(bound) && bound >= 1 && bound <= 2 ** 32)) {
    throw new RangeError('bound must be a whole number from 1 to 2^32');
  }
  for (;;) {
    const bits = output(rng) >>> 0;
    // The shifts keep the division in integers, which is several times quicker.
    const value = bound === 2 ** 32 ? bits : (bits % (bound >>> 0)) >>> 0;
    rng = advance(rng);
    // The last, incomplete run of `bound` numbers would favour the low values.
    if (bits - value <= 2 ** 32 - bound) return { value, rng };
  }
}
