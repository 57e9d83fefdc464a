/*
 * The finish is the last 1024 before a 32768, when every tile from 1024 to 16384 is on the board at once. No tile can be
 * halved to make its end a board that the main network knows, so it has a network of its own.
 */

/** The points that a 32768 is taken to be worth, which turn its chance into a value. */
export const FINISH_POINTS = 200_000;

/** The rank of 512. */
const LEAST = 9;

/** Whether the tiles from 512 up lack no more than 1024 to make 32768. */
export function isFinish(ranks: readonly number[]): boolean {
  const sum = ranks.reduce((total, rank) => total + (rank >= LEAST ? 2 ** rank : 0), 0);
  return Math.max(...ranks) === 14 && sum >= 32768 - 1024;
}

const has32768 = (half: number) => (half & (half >>> 1) & (half >>> 2) & (half >>> 3) & 0x11111111) !== 0;

export const isFinished = (top: number, bottom: number) => has32768(top) || has32768(bottom);
