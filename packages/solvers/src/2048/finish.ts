/*
 * Most games are lost while five or six large tiles stand on the board and wait for one more 512. That is the finish,
 * and it has a network of its own, which learned the last two 512s before a 32768.
 */

/** The points that a 32768 is taken to be worth, which turn its chance into a value. */
export const FINISH_POINTS = 200_000;

/** The rank of 512. */
const LEAST = 9;
/** The rank of 16384. */
const MOST = 14;

/**
 * The board as the finish's network is to see it, if it is a finish. Any five different large tiles are as much in the
 * way as the five from 1024 to 16384, so they are shown as those.
 */
export function forFinish(ranks: readonly number[]): readonly number[] | undefined {
  const large = ranks.filter((rank) => rank >= LEAST).sort((a, b) => b - a);
  if (large[0] === MOST && large.reduce((sum, rank) => sum + 2 ** rank, 0) >= 32768 - 2 ** LEAST) return ranks;
  if (large.length !== 5 || new Set(large).size !== 5) return undefined;
  return ranks.map((rank) => (rank >= LEAST ? MOST - large.indexOf(rank) : rank));
}

const has32768 = (half: number) => (half & (half >>> 1) & (half >>> 2) & (half >>> 3) & 0x11111111) !== 0;

export const isFinished = (top: number, bottom: number) => has32768(top) || has32768(bottom);
