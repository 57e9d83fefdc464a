/** Gives a number from 0 up to 1. */
export type Random = () => number;

/** A xorshift128 generator whose whole state is the four words in `words`, so that a checkpoint can hold it. */
export function createRandom(words: Int32Array): Random {
  return () => {
    const oldest = words[0]! ^ (words[0]! << 11);
    const newest = words[3]!;
    words[0] = words[1]!;
    words[1] = words[2]!;
    words[2] = newest;
    words[3] = newest ^ (newest >>> 19) ^ oldest ^ (oldest >>> 8);
    return (words[3] >>> 0) / 2 ** 32;
  };
}
