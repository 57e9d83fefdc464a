/** Samples thrown away at full length before any is kept, so that every side runs compiled code. */
export const WARM_UPS = 3;

/** One side at a time, and each round begins with the next, so that none always goes first. */
export async function alternate<Side, Sample>(
  sides: readonly Side[],
  rounds: number,
  sample: (side: Side) => Promise<Sample>,
): Promise<Sample[][]> {
  const turns = sides.map((side) => ({ side, samples: [] as Sample[] }));
  for (let round = 0; round < rounds; round++) {
    const first = round % turns.length;
    for (const { side, samples } of [...turns.slice(first), ...turns.slice(0, first)]) samples.push(await sample(side));
  }
  return turns.map(({ samples }) => samples);
}

/** Warms every side up, and finds how many repeats keep even the quickest busy for `length` milliseconds. */
export async function warmUp<Side>(
  sides: readonly Side[],
  length: number,
  time: (side: Side, count: number) => Promise<number>,
): Promise<number> {
  let count = 1;
  for (let passes = 0; passes < WARM_UPS;) {
    let quickest = Infinity;
    for (const side of sides) quickest = Math.min(quickest, await time(side, count));
    if (quickest >= length) passes++;
    else count = Math.ceil(count * Math.min(8, (1.25 * length) / quickest));
  }
  return count;
}
