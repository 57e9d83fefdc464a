import { createRng, randomInt } from '@tiletrio/engine';

/** Draws a whole number below its argument. */
export type Random = (bound: number) => number;

/** A seeded xorshift. Rollouts draw too often for the engine's generator, which allocates. */
export function createRandom(seed: string): Random {
  let bits = 1 + randomInt(createRng(seed), 2 ** 30).value;
  return (bound) => {
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
    return Math.floor(((bits >>> 0) / 2 ** 32) * bound);
  };
}
