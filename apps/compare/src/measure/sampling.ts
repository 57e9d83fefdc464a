export type Pair<T> = readonly [T, T];

/** Samples thrown away at full length before any is kept, so that both sides run compiled code. */
const WARM_UPS = 3;

/** One side at a time, in the order A B, B A, A B, so that neither always follows the other. */
export async function alternate<Side, Sample>(
  [first, second]: Pair<Side>,
  rounds: number,
  sample: (side: Side) => Promise<Sample>,
): Promise<Pair<Sample[]>> {
  const samples: Pair<Sample[]> = [[], []];
  const turns = [async () => samples[0].push(await sample(first)), async () => samples[1].push(await sample(second))];
  for (let round = 0; round < rounds; round++) for (const turn of round % 2 ? turns.toReversed() : turns) await turn();
  return samples;
}

/** Warms both sides up, and finds how many repeats keep even the quicker one busy for `length` milliseconds. */
export async function warmUp<Side>(
  sides: Pair<Side>,
  length: number,
  time: (side: Side, count: number) => Promise<number>,
): Promise<number> {
  let count = 1;
  for (let passes = 0; passes < WARM_UPS;) {
    const quickest = Math.min(await time(sides[0], count), await time(sides[1], count));
    if (quickest >= length) passes++;
    else count = Math.ceil(count * Math.min(8, (1.25 * length) / quickest));
  }
  return count;
}
