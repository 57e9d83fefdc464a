export interface Plan {
  readonly boards: number;
  readonly rounds: number;
  /** For painted frames and the heap, whose samples take far longer. */
  readonly slowRounds: number;
  /** The least that a timed sample lasts, in milliseconds. */
  readonly sampleLength: number;
  /** A painted sample has as many moves as fit in this many milliseconds, and at least two. */
  readonly paintedLength: number;
  /** The length of the replay that is scrubbed. */
  readonly reviewedMoves: number;
}

export const FULL: Plan = {
  boards: 100,
  rounds: 25,
  slowRounds: 9,
  sampleLength: 40,
  paintedLength: 200,
  reviewedMoves: 100,
};
export const SHORT: Plan = {
  boards: 9,
  rounds: 6,
  slowRounds: 6,
  sampleLength: 8,
  paintedLength: 60,
  reviewedMoves: 20,
};

export const LISTED_GAMES = 2000;
